#include "ui/view/table/player_menu.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/background.h"
#include "ui/view/controls/button.h"

#include <QActionGroup>

namespace coin {

PlayerMenu::PlayerMenu(Activity& activity, Player player, QWidget* parent)
    : QMenu(withoutMnemonics(activity.game().name(player)), parent) {
    const Look& look = lookOf(parent);
    setFont(fontOf(look.type(bodyType), true));
    setStyleSheet(
        QString("QMenu { background: %1; color: %2; border: 1px solid %3; padding: %5px; }"
                "QMenu::item { padding: %5px %6px; border-radius: %5px; }"
                "QMenu::item:selected { background: %2; color: %4; }"
                "QMenu::separator { height: 1px; background: %3; margin: %5px; }")
            .arg(look.card.name(), look.text.name(), look.line.name(), look.ground.name())
            .arg(look.space(smallGap))
            .arg(look.space(largeGap)));
    const auto offer = [&](const QString& text, const Intent& intent) {
        return addAction(text, this, [&activity, intent] { activity.send(intent); });
    };
    const Game& game = activity.game();
    if (game.isHuman(player)) {
        offer(tr("Choose the &player…"), intent::AskWhoPlays{Players::roleOf(player, game)});
        addSeparator();
    }
    const Rules& rules = activity.rules();
    auto* kinds = new QActionGroup(this);
    for (const std::optional<Level> kind : seatKinds(rules)) {
        QAction* action =
            kinds->addAction(offer(Sentences::level(rules, kind), intent::SetSeat{player, kind}));
        action->setCheckable(true);
        action->setChecked(action->text() == Sentences::level(rules, game.seats[player].computer));
    }
    addSeparator();
    offer(fill(tr("Restart with %1 first"), title()), intent::Restart{player});
}

} // namespace coin
