#include "ui/model/lessons/set_show.h"

#include "ui/model/lessons/demonstration.h"
#include "ui/model/lessons/scripts.h"
#include "ui/model/sets/set_draft.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

Lesson SetShow::lessonOf(const PositionSet& set) {
    // The row names neither Alice nor Bob, so it serves a question about either of them starting.
    const PerPlayer<Seat> seats{{tr("First"), std::nullopt}, {tr("Second"), std::nullopt}};
    Lesson lesson{lessonId, set.title.isEmpty() ? tr("My positions") : set.title};
    for (const Position& position : set.positions) {
        const Count number = lesson.steps.size() + 1;
        lesson.addStep(fill(tr("Position %1 of %2"), number, std::ssize(set.positions)),
                       {{asText(number),
                         Scene::Piles,
                         {Match(set.rules, position.piles), seats},
                         position.question.isEmpty() ? tr("Who wins?") : position.question,
                         [position](const Game& game) { return script(game, position); }}});
    }
    return lesson;
}

Moment SetShow::finishedRow(const Game& game) {
    const bool starterWins = game.match.winner() == game.match.first();
    const bool hasChoice = !game.match.rules().forced() && !game.match.over();
    const QString alice = standardName(Player::Alice);
    const QString bob = standardName(Player::Bob);
    const QString either = fill(tr("If %1 starts, %3 wins. If %2 starts, %4 wins."), alice, bob,
                                starterWins ? alice : bob, starterWins ? bob : alice);
    return {.headline = starterWins ? tr("Whoever starts wins") : tr("Whoever goes second wins"),
            .detail =
                Sentences::join({either, hasChoice ? tr("That takes the right moves.") : QString(),
                                 Sentences::ifLastMoveLoses(game.match.rules())}),
            .shows = {.winner = true, .rounds = true},
            .winner = game.match.winner(),
            .turns = Scripts::playedOut(game).match.played()};
}

Moments SetShow::script(const Game& game, const Position& position) {
    const Match& match = game.match;
    const bool ownQuestion = !asksWhoWins(position.question);
    const QString starts = fill(tr("%1 starts."), standardName(match.first()));
    const Moment asked{.detail = Sentences::join(
                           {Sentences::rule(match.rules()), ownQuestion ? QString() : starts})};
    const Moment row = finishedRow(game);

    // The game answers only who wins. Any other question gets the teacher's own answer, or none.
    Moment answer = row;
    answer.winner.reset();
    answer.sum = match.rules().forced() ? Demonstration::division(match) : Sum{};
    if (!position.answer.isEmpty() && (ownQuestion || !playerNamed(position.answer))) {
        answer.headline = position.answer;
        answer.detail = position.question.isEmpty() ? row.detail : position.question;
    } else if (ownQuestion) {
        answer.headline = position.question;
    } else {
        answer.headline = fill(tr("%1 starts, so %2 wins"), standardName(match.first()),
                               standardName(match.winner()));
        answer.winner = match.winner();
    }
    return {asked, row, answer};
}

} // namespace coin
