#include "ui/model/session/game_review.h"

#include "ui/model/text/sentences.h"

namespace coin {
namespace {

std::optional<Coins> moveIfMade(const Match& match, Count turn) {
    return turn < match.recorded() ? std::optional(match.moveAt(turn)) : std::nullopt;
}

} // namespace

Note GameReview::turningPoint() const {
    const Match& match = game_.match;
    if (match.rules().forced()) {
        return decider_ && match.winnerAt(0) != decider_ ? wrongStarter() : opening();
    }
    const Player player = game_.loneHuman().value_or(other(match.winner()));
    // The first turn is the opening, unless it answered a decision to let this player start.
    const Count earliest = decider_ == other(match.first()) ? 0 : 1;
    for (Count turn = match.played() - 1; turn >= earliest; --turn) {
        if (match.moverAt(turn) == player && match.mistakeAt(turn)) {
            return Note::of({game_,
                             {.piles = match.pilesAt(turn),
                              .chooser = player,
                              .chosen = Decision(match.moveAt(turn)),
                              .reply = moveIfMade(match, turn + 1),
                              .knowsRounds = inRounds_}});
        }
    }
    return opening();
}

Note GameReview::opening() const {
    const Match& match = game_.match;
    if (match.rules().forced()) {
        return {tr("What decided the game"), Sentences::whoShouldStart(match)};
    }
    PlayedOut::Question question{.piles = match.start(),
                                 .chooser = decider_.value_or(match.first()),
                                 .mayLetStart = decider_.has_value(),
                                 .knowsRounds = inRounds_};
    if (question.chooser != match.first()) {
        question.chosen.emplace(std::nullopt);
        question.reply = moveIfMade(match, 0);
    } else if (match.recorded() > 0) {
        question.chosen.emplace(match.moveAt(0));
        question.reply = moveIfMade(match, 1);
    }
    return Note::of({game_, question});
}

Note GameReview::wrongStarter() const {
    const Match& match = game_.match;
    const Player decider = decider_.value();
    Note note{tr("The wrong player started"), Sentences::whoShouldStart(match)};
    for (const Player starter : {match.first(), other(match.first())}) {
        const QString words = starter == decider ? tr("Go first") : tr("Go second");
        const bool wins = starter != match.first();
        const Bundle card{.kind = Bundle::Kind::Played,
                          .player = decider,
                          .sign = wins ? Bundle::Sign::Wins : Bundle::Sign::Loses,
                          .words = words,
                          .spoken = words};
        note.pictures.push_back(
            {.bundles = {card},
             .label = wins ? tr("this wins") : tr("this loses"),
             .brief = wins ? tr("wins") : tr("loses"),
             .tone = wins ? BundleGroup::Tone::Wins : BundleGroup::Tone::Loses});
    }
    return note;
}

} // namespace coin
