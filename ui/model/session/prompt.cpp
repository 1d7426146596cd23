#include "ui/model/session/prompt.h"

#include "ui/model/session/activity.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

Prompt::Prompt(Activity& activity) : showsTurns(true) {
    sayStanding(activity);
    const Game& game = activity.game();
    if (game.match.over()) {
        tray = {tr("Game over")};
    } else if (activity.allows(Right::Pause) && (activity.session().paused() || !game.hasHuman())) {
        offerPause(activity);
    } else {
        offerWays(activity);
    }
}

void Prompt::sayStanding(const Activity& activity) {
    const Game& game = activity.game();
    const Match& match = game.match;
    const Reveals reveals = activity.reveals();
    banner = match.over() || reveals.winner
                 ? Banner{Sentences::verdict(game), Sentences::reason(game), match.winner(),
                          match.over()}
                 : Banner{Sentences::toMove(game)};
    actor = match.over() ? match.winner() : match.mover();
    stressesCaption = reveals.bundles == Bundles::Rounds && !match.over();
    caption = stressesCaption ? Explanation::ofBundles(game, Method::Rounds)
                              : Sentences::rule(match.rules());
}

void Prompt::offerPause(Activity& activity) {
    const bool paused = activity.session().paused();
    tray = {Sentences::toMove(activity.game()),
            paused ? tr("The computer is paused.") : tr("The computers are playing."),
            {{paused ? tr("Resume") : tr("Pause"),
              [&activity, paused] { activity.send(intent::Pause{!paused}); }},
             {tr("Step"), [&activity] { activity.send(intent::Step{}); }, activity.match().mover(),
              paused}}};
}

void Prompt::offerWays(const Activity& activity) {
    const Game& game = activity.game();
    const Rules& rules = activity.rules();
    const Coins hand = activity.session().hand();
    tray = {.title = Sentences::handTotal(rules, hand), .showsHand = true};
    if (game.computerToMove()) {
        tray.detail = fill(tr("%1 is choosing coins."), game.name(game.match.mover()));
    } else if (hand != Coins{}) {
        tray.detail = Sentences::handSum(rules, hand);
    } else if (activity.reveals().bundles != Bundles::None) {
        tray.detail = tr("Take the next turn.");
    } else {
        tray.detail = rules.forced() || !activity.reveals().ways
                          ? tr("Click coins to pick them up.")
                          : tr("Click coins, or pick a way.");
    }
}

void Prompt::askWhoStarts(const Game& game, Player chooser,
                          const std::function<void(Player)>& choose) {
    actor = chooser;
    tray = {.title = tr("Who should start?"),
            .detail = fill(tr("Choose so that %1 wins."), game.name(chooser)),
            .numbered = true};
    for (const Player player : bothPlayers) {
        tray.buttons.push_back({fill(tr("%1 starts"), game.name(player)),
                                [choose, player] { choose(player); }, player});
    }
}

} // namespace coin
