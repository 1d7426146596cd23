#include "ui/model/lessons/set_show.h"

#include "ui/model/lessons/demonstration.h"
#include "ui/model/sets/set_draft.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

Lesson SetShow::lessonOf(const PositionSet& set) {
    Lesson lesson{lessonId, set.title.isEmpty() ? tr("My positions") : set.title};
    for (const Position& position : set.positions) {
        const Count number = lesson.steps.size() + 1;
        lesson.addStep(fill(tr("Position %1 of %2"), number, std::ssize(set.positions)),
                       {{asText(number),
                         Scene::Piles,
                         {Match(set.rules, position.piles), {}},
                         position.question.isEmpty() ? tr("Who wins?") : position.question,
                         [position](const Game& game) { return script(game, position); }}});
    }
    return lesson;
}

/// The teacher's question may be about either of them starting.
Moment SetShow::forEitherStarter(const Game& game) {
    const Match& match = game.match;
    const bool starterWins = match.winner() == match.first();
    Moment row = Demonstration::insight(game);
    row.winner.reset();
    row.headline = starterWins ? tr("With the right moves, whoever starts wins")
                               : tr("With the right moves, whoever goes second wins");
    if (match.rules().forced()) {
        row.headline = Sentences::parityForEitherStarter(match);
    }
    row.detail = Sentences::join(
        {fill(tr("Here Alice starts, and %1 wins. If Bob starts, %2 wins."),
              standardName(match.winner()), standardName(other(match.winner()))),
         match.rules().forced() ? QString() : Sentences::ifLastMoveLoses(match.rules())});
    return row;
}

Moments SetShow::script(const Game& game, const Position& position) {
    const QString rule = Sentences::rule(game.match.rules());
    if (asksWhoWins(position.question)) {
        Moment verdict = Demonstration::insight(game);
        if (!position.answer.isEmpty() && !playerNamed(position.answer)) {
            verdict.detail = position.answer;
        }
        return {{.detail = Sentences::join({rule, tr("Alice starts.")})}, verdict};
    }
    // The game answers only who wins. Any other question gets the teacher's own answer, or none.
    // That stands over the piles, since it may be about another game than the one that was played.
    Moment answer{.detail = rule};
    if (!position.answer.isEmpty()) {
        answer = {.headline = position.answer, .detail = position.question};
    }
    return {{.detail = rule}, forEitherStarter(game), answer};
}

} // namespace coin
