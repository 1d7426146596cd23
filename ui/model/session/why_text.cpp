#include "ui/model/session/why_text.h"

#include "ui/model/session/game_review.h"
#include "ui/model/text/coin_marks.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

WhyText::WhyText(const Activity& activity) {
    const Game& game = activity.game();
    const Match& match = game.match;
    if (!activity.reveals().working) {
        recap(game);
        if (activity.rights().testFlag(Right::Hint) && !match.over() && !match.rules().forced()) {
            conclusion = tr("Stuck? Hint gives a nudge, and then the plan.");
        }

    } else if (match.over() && match.played() > 0) {
        review(game, activity.preferences().method, activity.reveals().rounds);
    } else {
        work(game, activity.preferences().method);
    }
}

void WhyText::work(const Game& game, Method method) {
    const Rules& rules = game.match.rules();
    const Explanation explanation(game, method);
    title = tr("Why");
    conclusion = explanation.conclusion;
    spoken = explanation.lines().join(u'\n');
    if (rules.forced()) {
        lead = (QStringList(explanation.premise) + explanation.steps).join(u'\n');
        boxed << explanation.sum;
        offersMethods = true;
        return;
    }
    rows = explanation.rows;
    if (planOf(game.match).rounds == 0) {
        listWays(rules);
        return;
    }
    lead = tr("Ways that add up to one round are partners:");
    for (const auto& [way, partner] : Explanation::partners(rules)) {
        boxed << fill(tr("%1 & %2"), markedWay(rules, way), markedWay(rules, partner));
    }
    boxed << "= " + markedWay(rules, rules.round());
}

/// The coins that are left explain nothing, so the start is worked instead.
void WhyText::review(const Game& game, Method method, bool inRounds) {
    const Match& match = game.match;
    lead = fill(tr("The game began with %1."), Sentences::piles(match.start()));
    if (match.rules().forced()) {
        const QString start = lead;
        work(game.restarted(match.first()), method);
        lead = start + u'\n' + lead;
        conclusion =
            Sentences::join({fill(tr("%1 started, and %2 made the last move."),
                                  game.name(match.first()), game.name(other(match.mover()))),
                             Sentences::ifLastMoveLoses(match.rules())});
    } else {
        const std::optional<Count> slip = match.losingTurn();
        title = tr("Why");
        lead = Sentences::join({lead, GameReview::key(game, inRounds),
                                slip && *slip > 0 && match.winnerAt(0) != match.winner()
                                    ? fill(tr("%1 began well, and went wrong on turn %2."),
                                           game.name(match.winnerAt(0)), *slip + 1)
                                    : QString()});
        rows = GameReview::line(game, inRounds);
        conclusion = fill(tr("%1."), Sentences::reason(game));
    }
    spoken = (QStringList(lead) << boxed << conclusion).join(u'\n');
}

void WhyText::listWays(const Rules& rules) {
    constexpr Count mostWays = 4;
    lead = Sentences::waysHeading(rules, rules.ways().size() <= mostWays);
    for (Count index = 0; index < std::min(rules.ways().size(), mostWays); ++index) {
        boxed << markedWay(rules, rules.ways()[index]);
    }
}

void WhyText::recap(const Game& game) {
    constexpr Count mostTurns = 2;
    const Match& match = game.match;
    title = tr("This game");
    listWays(match.rules());
    const Count from = std::max<Count>(match.played() - mostTurns, 0);
    if (match.played() > 0) {
        rows = {{from == 0 ? tr("At the start") : tr("Earlier"), match.pilesAt(from)}};
    }
    for (Count turn = from; turn < match.played(); ++turn) {
        rows.push_back({fill(tr("%1 took"), game.name(match.moverAt(turn))), match.moveAt(turn)});
    }
    rows.push_back({tr("On the table"), match.piles()});
    spoken = Sentences::ways(match.rules());
}

} // namespace coin
