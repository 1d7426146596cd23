#include "ui/insight/why_text.h"

#include "ui/paint/coin_line.h"
#include "ui/text/fill.h"
#include "ui/text/sentences.h"

namespace coin {

WhyText::WhyText(const Activity& activity) {
    const Game& game = activity.game();
    const Match& match = game.match;
    if (!activity.reveals().working) {
        recap(game, activity.reveals().map ? 2 : 6);
        if (activity.grants(Right::Hint) && !match.rules().forced()) {
            conclusion = tr("Stuck? Hint gives a nudge, and then the plan.");
        }
        if (!activity.reveals().map) {
            conclusion = (Sentences::rule(match.rules()) + "\n\n" + conclusion).trimmed();
        }
    } else if (match.over() && match.played() > 0) {
        // The coins that are left explain nothing, so the start is worked instead.
        work(game.restarted(match.first()), activity.preferences().method);
        const QString start = fill(tr("The game began with %1."), Sentences::piles(match.start()));
        lead = match.rules().forced() ? start + u'\n' + lead : lead;
        if (!rows.empty()) {
            rows.front().label = tr("At the start");
        }
        if (const std::optional<Count> turn = match.losingTurn();
            turn && match.winner() != match.winnerAt(0)) {
            conclusion =
                Sentences::join({tr("That was the plan."), Sentences::mistake(game, *turn)});
        }
        spoken = Sentences::join({start, spoken});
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
        sum = explanation.sum;
        return;
    }
    lead = tr("Two partners always take the same round:");
    for (const auto& [way, partner] : Explanation::partners(rules)) {
        coinLines << fill(tr("%1 & %2"), CoinLine::way(way), CoinLine::way(partner));
    }
    coinLines << "= " + CoinLine::way(rules.round());
    rows = explanation.rows;
}

void WhyText::recap(const Game& game, Count mostTurns) {
    constexpr Count mostWays = 4;
    const Match& match = game.match;
    const Rules& rules = match.rules();
    const Ways& ways = rules.ways();
    title = tr("This game");
    lead = Sentences::waysHeading(rules, ways.size() <= mostWays);
    for (Count index = 0; index < std::min(ways.size(), mostWays); ++index) {
        coinLines << CoinLine::way(ways[index]);
    }
    const Count from = std::max<Count>(match.played() - mostTurns, 0);
    rows = {{from == 0 ? tr("At the start") : tr("Earlier"), match.pilesAt(from)}};
    for (Count turn = from; turn < match.played(); ++turn) {
        rows.push_back({fill(tr("%1 took"), game.name(match.moverAt(turn))), match.moveAt(turn)});
    }
    if (match.played() > 0) {
        rows.push_back({tr("On the table"), match.piles()});
    }
    spoken = Sentences::ways(rules);
}

} // namespace coin
