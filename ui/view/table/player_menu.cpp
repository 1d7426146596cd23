#include "ui/view/table/player_menu.h"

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
    const SeatMenu menu = activity.prompt().seatMenus.value()[player];
    auto* kinds = new QActionGroup(this);
    for (const Offer& kind : menu.kinds) {
        QAction* action = kinds->addAction(offer(kind.label, kind.intent.value()));
        action->setCheckable(true);
        action->setChecked(&kind == &menu.kinds.at(menu.chosen));
    }
    addSeparator();
    offer(withoutMnemonics(menu.restart.label), menu.restart.intent.value());
}

} // namespace coin
