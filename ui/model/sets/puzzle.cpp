#include "ui/model/sets/puzzle.h"

#include "engine/deal.h"
#include "engine/solver.h"
#include "engine/tip.h"
#include "ui/model/session/game_review.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/hints.h"
#include "ui/model/text/sentences.h"

namespace coin {
namespace {

Count coinsIn(Coins coins) {
    return coins.first + coins.second;
}

} // namespace

QStringList Puzzle::requests() {
    return {tr("Choose who starts, and win"), tr("Add the fewest coins to win"),
            tr("Beat the perfect computer")};
}

QString Puzzle::caution(const Rules& rules, Task task, Coins piles) {
    if (task != Task::Tip) {
        return {};
    }
    if (moverWins(rules, piles)) {
        return tr("Alice wins already, so there is nothing to add.");
    }
    // Adding any whole way does it, so only a nearly full table needs the search.
    const bool roomy = !rules.ways().within(Coins{maxTablePile, maxTablePile} - piles).empty();
    if (roomy || fewestToTip(rules, piles)) {
        return {};
    }
    return tr("The table has no room for the coins that Alice needs.");
}

Puzzle::OnPaper Puzzle::onPaper(const Rules& rules, Task task) {
    if (task == Task::Tip) {
        return {.question = tr("Add the fewest coins so that Alice wins"),
                .blanks = {tr("Add:")},
                .asksWhoWins = false};
    }
    if (rules.forced()) {
        return {.question = tr("Who wins?"),
                .blanks = {tr("Turns:"), tr("Winner:")},
                .asksWhoWins = true};
    }
    return {.question = tr("Who wins with best play? If Alice, what should she take first?"),
            .blanks = {tr("Winner:"), tr("First move:")},
            .asksWhoWins = true};
}

QString Puzzle::solution(const Rules& rules, Coins piles, QString (*working)(const Rules&, Coins)) {
    const std::optional<Coins> tip = fewestToTip(rules, piles);
    if (!tip) {
        return tr("The table has no room for the coins that Alice needs.");
    }
    if (*tip == Coins{}) {
        return Sentences::join({tr("Add nothing: Alice wins already."), working(rules, piles)});
    }
    QStringList sentences{fill(tr("Add %1, which makes %2."), Sentences::coins(rules, *tip),
                               Sentences::piles(piles + *tip)),
                          working(rules, piles + *tip)};
    if (!rules.forced()) {
        sentences << tr("Other coins, as few, may do it too.");
    }
    return Sentences::join(sentences);
}

Puzzle::Puzzle(const Rules& its, Task asked, Coins from) : rules(its), task(asked), piles(from) {
    if (task == Task::Tip) {
        if (const std::optional<Coins> tip = fewestToTip(rules, piles)) {
            fewest = *tip;
        } else {
            task = Task::Call; // No coins can tip these piles, but their winner can be called.
        }
    } else if (rules.ways().within(piles).empty()) {
        task = Task::Call; // There is no game to play.
    }
}

Puzzle Puzzle::another(std::span<const Coins> recent, Random& random) const {
    constexpr int mostDeals = 200;
    Coins dealt = dealLike(rules, piles, recent, random);
    // Piles that win already leave nothing to tip.
    for (int deals = 1; task == Task::Tip && moverWins(rules, dealt); ++deals) {
        if (deals == mostDeals) {
            return *this;
        }
        dealt = dealLike(rules, piles, recent, random);
    }
    return {rules, task, dealt};
}

bool Puzzle::owns(const Match& match) const {
    return match.rules() == rules &&
           (task == Task::Tip ? fits(piles, match.start()) : match.start() == piles);
}

QString Puzzle::hint(bool inFull, const QString& opponent) const {
    Q_ASSERT(task != Task::Win);
    if (task == Task::Call) {
        return inFull ? Sentences::whoShouldStart(Match(rules, piles))
                      : Hints::howToPredict(rules, piles, opponent);
    }
    if (!inFull && rules.forced()) {
        return tr("Count the turns that these piles last. What is missing for one more?");
    }
    if (!inFull) {
        return fits(rules.round(), piles)
                   ? tr("Set aside every whole round. Which coins would give you a winning way in what is left?")
                   : tr("Try each way. Which coins would turn one of them into a win?");
    }
    return fewest == Coins{} ? tr("Add nothing: these piles win already.")
                             : fill(tr("Add %1 in all."), Sentences::coins(rules, fewest));
}

bool Puzzle::solvedBy(const Game& answer) const {
    const Match& match = answer.match;
    return match.winner() == Player::Alice &&
           (task != Task::Tip || coinsIn(match.start() - piles) <= coinsIn(fewest));
}

Note Puzzle::review(const Game& answer, bool inRounds) const {
    const Match& match = answer.match;
    if (task != Task::Tip) {
        return GameReview(answer, Player::Alice, inRounds).turningPoint();
    }
    if (solvedBy(answer) || (match.winner() != Player::Alice && !rules.forced())) {
        return GameReview(answer, std::nullopt, inRounds).opening();
    }
    if (match.winner() != Player::Alice) {
        return {tr("These piles still lose"), Sentences::whoShouldStart(match)};
    }
    const Count added = coinsIn(match.start() - piles);
    return {tr("Fewer coins will do"),
            fill(tr("That wins, but you added %1 coin(s). Adding %2 is enough.", nullptr,
                    plural(added)),
                 added, fewest == Coins{} ? tr("nothing") : Sentences::coins(rules, fewest))};
}

} // namespace coin
