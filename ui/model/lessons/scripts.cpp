#include "ui/model/lessons/scripts.h"

#include "engine/solver.h"
#include "ui/model/text/explanation.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

Moment Scripts::searchForWays(const Game& game) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    QStringList found;
    for (Count turn = 0; turn < match.played(); ++turn) {
        found << Sentences::asSentence(Sentences::wayAsSum(rules, match.moveAt(turn)));
    }
    found.removeDuplicates();
    return {.detail = found.isEmpty() ? fill(tr("Pick up coins worth exactly %1."), rules.target())
                                      : Sentences::join(found << tr("Is there another way?")),
            .shows = {.ways = false}};
}

Page Scripts::guessPage(const QString& id, const Game& game, const QString& question) {
    const auto script = [](const Game& guessed) -> Moments {
        Moment played = outcome(guessed);
        const Match& match = guessed.match;
        played.turns = turnsLeft(guessed);
        played.detail = Sentences::join({stuck(guessed, match.moverAt(played.turns)),
                                         Sentences::ifLastMoveLoses(match.rules())});
        return {{.detail = Sentences::join({fill(tr("%1 starts."), guessed.name(match.first())),
                                            Sentences::ifLastMoveLoses(match.rules())})},
                played};
    };
    return {.id = id,
            .scene = Scene::Results,
            .game = game,
            .question = question,
            .script = script,
            .guessed = true};
}

Count Scripts::turnsLeft(const Game& game) {
    Q_ASSERT_X(game.match.rules().forced(), "Scripts", "with choices, turns cannot be counted");
    return timesFits(game.match.rules().ways().front(), game.match.piles());
}

Moment Scripts::outcome(const Game& game) {
    const Match& match = game.match;
    const QString winner = game.name(match.winner());
    const std::optional<TurnCount> count = countTurns(match.rules(), match.start());
    QString headline;
    if (count) {
        headline = fill(tr("%1 wins, after %2 turn(s).", nullptr, plural(count->turns)), winner,
                        count->turns);
    } else {
        headline = fill(match.over() ? tr("%1 wins.") : tr("%1 wins, with best play."), winner);
    }
    return {.headline = headline, .shows = {.winner = true}, .winner = match.winner()};
}

QString Scripts::stuck(const Game& game, Player player) {
    return fill(tr("%1 cannot make %2."), game.name(player), game.match.rules().target());
}

QString Scripts::duration(Count seconds) {
    static constexpr std::array<std::pair<Count, const char*>, 4> units{
        {{31'557'600, QT_TR_N_NOOP("About %1 year(s)")},
         {86'400, QT_TR_N_NOOP("About %1 day(s)")},
         {3'600, QT_TR_N_NOOP("About %1 hour(s)")},
         {60, QT_TR_N_NOOP("About %1 minute(s)")}}};
    for (const auto& [unit, words] : units) {
        if (seconds >= 2 * unit) {
            const Count rounded = (seconds + unit / 2) / unit;
            return fill(tr(words, nullptr, plural(rounded)), rounded);
        }
    }
    return seconds == 0 ? tr("Less than a second")
                        : fill(tr("%1 second(s)", nullptr, plural(seconds)), seconds);
}

QString Scripts::latest(const Game& game) {
    return game.match.played() == 0 ? Sentences::rule(game.match.rules())
                                    : Sentences::lastMoves(game);
}

std::optional<Coins> Scripts::bestWay(const Match& match) {
    const Ways legal = match.legalWays();
    if (legal.empty()) {
        return std::nullopt;
    }
    if (legal.size() == 1) {
        return legal.front();
    }
    const std::optional<Coins> winning = planOf(match).opening;
    return winning ? winning : advise(match.rules(), match.piles()).way;
}

Game Scripts::playedOut(Game game, Count turns) {
    while (game.match.played() < turns && !game.match.over()) {
        game.match.play(bestWay(game.match).value());
    }
    return game;
}

} // namespace coin
