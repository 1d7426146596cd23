#include "ui/model/lessons/scripts.h"

#include "engine/solver.h"
#include "ui/model/sets/set_file.h"
#include "ui/model/text/explanation.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

Moment Scripts::searchForWays(const Game& game) {
    const Match& match = game.match;
    const Rules& rules = match.rules();
    QStringList found;
    for (Count turn = 0; turn < match.played(); ++turn) {
        found << fill(tr("%1 makes %2."), Sentences::wayInFull(rules, match.moveAt(turn)),
                      rules.target());
    }
    found.removeDuplicates();
    return {.detail = found.isEmpty() ? fill(tr("Pick up coins worth exactly %1."), rules.target())
                                      : Sentences::join(found << tr("Is there another way?")),
            .shows = {.ways = false}};
}

Moments Scripts::workOut(const Game& game) {
    const Rules& rules = game.match.rules();
    Moment winner = outcome(game);
    const std::optional<Coins> opening = rules.forced() ? std::nullopt : planOf(game.match).opening;
    winner.detail =
        Sentences::join({opening ? fill(tr("%1 takes %2."), game.name(game.match.mover()),
                                        Sentences::wayInFull(rules, *opening))
                                 : QString(),
                         game.match.over() ? fill(tr("No way makes %1."), rules.target())
                                           : Explanation::ofBundles(game, Method::Turns)});
    winner.shows = {.winner = true,
                    .working = true,
                    .bundles = rules.forced() ? Bundles::Turns : Bundles::Rounds};
    return {{.detail = Sentences::join(
                 {Sentences::rule(rules), fill(tr("%1 starts."), game.name(game.match.first()))}),
             .shows = {.ways = false}},
            working(game),
            winner};
}

Moment Scripts::working(const Game& game) {
    const Rules& rules = game.match.rules();
    const Coins piles = game.match.piles();
    if (rules.forced()) {
        return {tr("How many turns does the game last?"),
                Sentences::join(Explanation(game, Method::Turns).onPaper)};
    }
    if (game.match.over()) {
        return {tr("Does any way fit?"), Sentences::ways(rules)};
    }
    const Verdict verdict = solve(rules, piles);
    const QString round = fill(tr("A way and its partner make a round: %1."),
                               Sentences::wayInFull(rules, rules.round()));
    if (verdict.rounds == 0) {
        return {tr("Try each way that fits. Does one of them win?"),
                Sentences::join({round, tr("No whole round fits here.")})};
    }
    return {fill(tr("Set the rounds aside. Who wins from %1?"), Sentences::piles(verdict.rest)),
            Sentences::join(
                {round, fill(tr("Without %1 round(s) the piles are %2, and the winner is the same.",
                                nullptr, plural(verdict.rounds)),
                             verdict.rounds, Sentences::piles(verdict.rest))})};
}

Moment Scripts::outcome(const Game& game) {
    const Match& match = game.match;
    const QString winner = game.name(match.winner());
    const std::optional<TurnCount> count = countTurns(match.rules(), match.start());
    const QString headline = match.over() ? tr("%1 wins.") : tr("%1 wins, with best play.");
    return {.headline = count
                            ? fill(tr("%1 wins, after %2 turn(s).", nullptr, plural(count->turns)),
                                   winner, count->turns)
                            : fill(headline, winner),
            .shows = {.winner = true},
            .winner = match.winner()};
}

QString Scripts::latest(const Game& game) {
    const Match& match = game.match;
    return match.played() == 0 ? Sentences::rule(match.rules())
                               : Sentences::move(game, match.played() - 1);
}

std::optional<Coins> Scripts::bestWay(const Match& match) {
    if (match.over()) {
        return std::nullopt;
    }
    return planOf(match).opening.value_or(advise(match.rules(), match.piles()).way);
}

Lesson lessonOf(const PositionSet& set) {
    Lesson lesson{"set", set.title.isEmpty() ? Scripts::tr("My positions") : set.title};
    for (const Position& position : set.positions) {
        lesson.addStep(fill(Scripts::tr("Position %1 of %2"), lesson.steps.size() + 1,
                            std::ssize(set.positions)),
                       {{asText(lesson.steps.size() + 1),
                         Scene::Piles,
                         {Match(set.rules, position.piles), {}},
                         position.question.isEmpty() ? Scripts::tr("Who wins?") : position.question,
                         Scripts::workOut}});
    }
    return lesson;
}

} // namespace coin
