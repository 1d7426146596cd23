#include "ui/view/table/tray_button.h"

#include "engine/solver.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/draw/coin_line.h"

namespace coin {

TrayButton TrayButton::forWay(Activity& activity, Count index) {
    const Rules& rules = activity.rules();
    const Match& match = activity.match();
    const Coins way = rules.ways()[index];
    TrayButton button{
        {.label = fill(tr("Take %1"), Sentences::way(way)),
         .accept = [&activity, way] { activity.send(intent::Take{way}); },
         .enabled = activity.allows(Right::Take) && activity.session().waysForHand().contains(way)},
        {},
        toneOf(match.mover())};
    button.spoken = button.offer.label;
    if (rules.forced()) {
        return button;
    }
    QString sentence = tr("Take %1");
    if (button.offer.enabled && activity.reveals().winningWay) {
        const bool wins = wayWins(rules, match.piles(), way);
        button.tone = wins ? Button::Tone::Wins : Button::Tone::Loses;
        sentence = wins ? tr("Take %1, which wins") : tr("Take %1, which loses");
    }
    button.offer.label = CoinLine::way(way);
    button.spoken = fill(sentence, Sentences::wayInFull(rules, way));
    button.key = index < 9 ? static_cast<int>(index) + 1 : 0;
    button.coins = rules;
    return button;
}

TrayButton TrayButton::forOffer(const Prompt::Tray& tray, std::size_t index) {
    const Offer& offer = tray.buttons.at(index);
    return {offer, offer.label, offer.colour ? toneOf(*offer.colour) : Button::Tone::Quiet,
            tray.numbered && tray.main != index ? static_cast<int>(index) + 1 : 0};
}

void TrayButton::dress(Button& button) const {
    button.setCoins(coins);
    button.setLabel(offer.label, tone, key);
    button.setAccessibleName(spoken);
    button.setRepeats(offer.repeats);
    button.setEnabled(offer.enabled);
}

} // namespace coin
