#include "ui/model/sets/worksheet.h"

#include "engine/plan.h"
#include "engine/solver.h"
#include "ui/model/sets/puzzle.h"
#include "ui/model/sets/set_draft.h"
#include "ui/model/text/explanation.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {
namespace {

/// The loser takes the first way that fits.
Match playedByPlan(Match match) {
    while (!match.over()) {
        match.play(planOf(match).opening.value_or(match.legalWays().front()));
    }
    return match;
}

} // namespace

Worksheet Worksheet::of(const QString& stamp, const PositionSet& set) {
    Worksheet sheet{stamp, set.rules, set.task};
    for (const Position& position : set.positions) {
        sheet.problems.push_back({QString::number(sheet.problems.size() + 1), position});
    }
    return sheet;
}

Worksheet Worksheet::dealt(const QString& stamp, const Rules& rules, Count count,
                           std::uint64_t number, Difficulty difficulty) {
    PositionSet set{{}, rules, Task::Call, {}};
    for (const Coins piles : dealProblems(rules, count, number, difficulty)) {
        set.positions.push_back({piles});
    }
    Worksheet sheet = of(stamp, set);
    sheet.isDealt = true;
    // With choices, even the first of the usual problems is too large to try every game.
    if (!rules.forced() && difficulty != Difficulty::Easier) {
        for (const Coins piles : dealProblems(rules, 2, number, Difficulty::Easier)) {
            if (!sheet.asks(piles)) {
                const QChar label(u'A' + static_cast<int>(sheet.warmUps.size()));
                sheet.warmUps.push_back({label, {piles}});
            }
        }
    }
    return sheet;
}

bool Worksheet::asks(Coins piles) const {
    const auto same = [&](const Problem& problem) { return problem.position.piles == piles; };
    return std::ranges::any_of(warmUps, same) || std::ranges::any_of(problems, same);
}

bool Worksheet::asksAboutAnyTurnOf(const Match& game) const {
    for (Count turn = 0; turn <= game.played(); ++turn) {
        if (asks(game.pilesAt(turn))) {
            return true;
        }
    }
    return false;
}

Match Worksheet::example() const {
    // Alice's opening and a round. Where the last move loses, one more turn is left for Bob.
    const Ways games = rules.ways().sums(rules.ending() == Ending::LastMoveWins ? 3 : 4);
    // What makes a good example, the most important first.
    const auto merit = [&](Coins piles) {
        const Plan plan = planFor(rules, piles);
        const bool canErr = !std::ranges::all_of(
            rules.ways().within(piles), [&](Coins way) { return wayWins(rules, piles, way); });
        const bool fresh = !asksAboutAnyTurnOf(playedByPlan({rules, piles}));
        return std::tuple(!asks(piles), plan.moverWins, plan.rounds == 1, fresh, canErr);
    };
    // Totals from along the whole range, each with a few coins to spare.
    std::vector<Coins> candidates;
    for (const Coins spare :
         {Coins{1, 2}, Coins{1, 1}, Coins{2, 1}, Coins{0, 1}, Coins{1, 0}, Coins{}}) {
        for (const Count step : {0, 1, 2}) {
            candidates.push_back(games[(games.size() - 1) * step / 2] + spare);
            candidates.push_back(games[(games.size() - 1) * (step + 1) / 3] + spare);
        }
    }
    return playedByPlan({rules, std::ranges::max(candidates, {}, merit)});
}

QStringList Worksheet::exampleWorking() const {
    Match game(rules, example().start());
    const Plan plan = planOf(game);
    if (rules.forced()) {
        const Explanation worked({game}, Method::Turns);
        return QStringList(premise())
               << worked.onPaper << Sentences::asSentence(Sentences::parity({game}));
    }
    QStringList lines;
    if (plan.opening) {
        game.play(*plan.opening);
        lines << fill(tr("Alice takes %1, which leaves %2."),
                      Sentences::wayInFull(rules, *plan.opening), Sentences::piles(game.piles()));
    }
    if (plan.opening && plan.rounds > 0) {
        constexpr Count mostTried = 4;
        const Ways replies = game.legalWays();
        for (Count index = 0; index < std::min(replies.size(), mostTried); ++index) {
            lines << fill(tr("If Bob takes %1, Alice takes %2."),
                          Sentences::wayInFull(rules, replies[index]),
                          Sentences::wayInFull(rules, rules.mirror(replies[index])));
        }
        game = Match(rules, game.piles() - rules.round(), Player::Bob);
        lines << fill(tr("Whatever Bob takes, Alice can leave him %1."),
                      Sentences::piles(game.piles()));
    }
    return lines << Explanation({game}, Method::Turns).conclusion;
}

QString Worksheet::premise() const {
    const Coins way = rules.ways().front();
    const bool usesBothPiles = rules.forced() && way.first > 0 && way.second > 0;
    QStringList sentences{Explanation({Match(rules, way)}, Method::Turns).premise};
    if (usesBothPiles) {
        sentences << tr(
            "The game stops when one pile runs short, so the smaller number of turns is the one that counts.");
    }
    return Sentences::join(sentences);
}

QString Worksheet::answer(const Position& position) const {
    const bool asksWhoWins = position.question.isEmpty() && position.answer.isEmpty() &&
                             Puzzle::onPaper(rules, task).asksWhoWins;
    if (asksWhoWins || !disputeOf(rules, position).isEmpty()) {
        return standardName(winnerFrom(rules, position.piles));
    }
    return position.answer;
}

QString Worksheet::solution(const Position& position) const {
    const Coins piles = position.piles;
    const bool tips = !Puzzle::onPaper(rules, task).asksWhoWins;
    QString worked = tips ? Puzzle::solution(rules, piles, working)
                          : Sentences::join({winningStarts(piles), working(rules, piles)});
    if (position.question.isEmpty() && position.answer.isEmpty()) {
        return worked;
    }
    const Player winner = winnerFrom(rules, piles);
    const QString verdict = disputeOf(rules, position).isEmpty()
                                ? tr("If Alice starts, %1 wins.")
                                : tr("The set gives the answer %2, but under these rules %1 wins.");
    return Sentences::join({fill(verdict, standardName(winner), standardName(other(winner))),
                            tips ? fill(tr("For Alice to win: %1"), worked) : worked});
}

QString Worksheet::working(const Rules& rules, Coins piles) {
    const Game game{Match(rules, piles)};
    const Explanation worked(game, Method::Turns);
    const QString steps = Sentences::join(worked.onPaper);
    if (rules.forced()) {
        // On one line, "remainder 3. 4 turns is even" would read as 3.4 turns.
        return steps + u'\n' + Sentences::asSentence(Sentences::parity(game));
    }
    return Sentences::join({steps, Sentences::asSentence(worked.sum), worked.conclusion});
}

QString Worksheet::winningStarts(Coins piles) const {
    constexpr int mostStarts = 4;
    QStringList starts;
    for (const Coins way : rules.ways().within(piles)) {
        if (!wayWins(rules, piles, way)) {
            continue;
        }
        if (starts.size() == mostStarts) {
            starts << "…";
            break;
        }
        starts << Sentences::wayInFull(rules, way);
    }
    if (starts.isEmpty() || rules.forced()) {
        return {};
    }
    return fill(tr("Winning first move(s): %1.", nullptr, plural(starts.size())),
                starts.join(tr("; ")));
}

std::vector<Worksheet::OpenQuestion> Worksheet::openQuestions() const {
    std::vector<OpenQuestion> questions;
    if (investigates) {
        questions = investigations();
    }
    if (!rules.forced() || !(isDealt || investigates)) {
        return questions;
    }
    const bool lastWins = rules.ending() == Ending::LastMoveWins;
    questions.push_back(
        {lastWins ? tr("Alice wins whenever the number of turns is odd. Why?")
                  : tr("Alice wins whenever the number of turns is even. Why?"),
         Sentences::join(
             {tr("The turns pair up into rounds, and after each round it is Alice's turn."),
              lastWins
                  ? tr("With an odd number, one turn is left over. Alice takes it, and then Bob is stuck.")
                  : tr("With an even number, no turn is left over. So Bob has taken the last turn, which loses.")})});
    return questions;
}

std::vector<Worksheet::OpenQuestion> Worksheet::investigations() const {
    const QString round = Sentences::coins(rules, rules.round());
    OpenQuestion why;
    if (rules.forced()) {
        why.question =
            fill(tr("Explain why adding %1 to the piles never changes the winner."), round);
        why.answer =
            tr("Those coins make exactly two more turns, one each, so the same player moves last.");
    } else {
        // Naming the round would give away how often the row repeats.
        why.question = tr(
            "Find a handful of coins that can be added to any piles without changing the winner. Explain why it works.");
        why.answer = Sentences::join(
            {fill(tr("Add %1."), round),
             tr("Those coins are one round. A winner who starts opens with the same way as before. Then the winner answers the other player's way with its partner, and the two together take exactly those coins. From there the game goes as it did before.")});
    }
    // Three rounds leave Alice no move or, where the last move loses, they leave her that move.
    const Coins piles = 3 * rules.round() +
                        (rules.ending() == Ending::LastMoveWins ? Coins{} : rules.ways().front());
    const OpenQuestion invent{
        tr("Invent piles of your own where Bob wins, large enough for at least six turns. Show that he wins."),
        Sentences::join({fill(tr("For example, %1."), Sentences::pilesInFull(rules, piles)),
                         working(rules, piles)})};
    return {why, invent};
}

} // namespace coin
