#include "ui/view/table/player_menu.h"

#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/button.h"

#include <QActionGroup>
#include <QInputDialog>
#include <QLabel>

namespace coin {

PlayerMenu::PlayerMenu(Activity& activity, Player player, QWidget* parent)
    : QMenu(withoutMnemonics(activity.game().name(player)), parent), activity_(activity),
      player_(player) {
    const Rules& rules = activity.rules();
    const Seat seat = activity.game().seats[player];
    auto* group = new QActionGroup(this);
    for (const std::optional<Level> kind : seatKinds(rules)) {
        QAction* action =
            group->addAction(addAction(Sentences::level(rules, kind), this, [this, kind] {
                activity_.send(intent::SetSeat{player_, activity_.game().seatFor(player_, kind)});
            }));
        action->setCheckable(true);
        action->setChecked(action->text() == Sentences::level(rules, seat.computer));
    }
    addSeparator();
    addAction(tr("&Rename…"), this, &PlayerMenu::rename);
    addAction(fill(tr("Restart with %1 first"), title()), this,
              [this] { activity_.send(intent::Restart{player_}); });
}

void PlayerMenu::rename() {
    // Copies, because this menu may be gone by the time the dialog closes.
    Activity& activity = activity_;
    const Player player = player_;
    QInputDialog dialog(parentWidget()->window());
    dialog.setFont(font());
    dialog.setWindowTitle(tr("Rename"));
    dialog.setLabelText(tr("Name:"));
    dialog.setTextValue(activity.game().plainName(player));
    if (auto* label = dialog.findChild<QLabel*>()) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    while (dialog.exec() == QDialog::Accepted) {
        try {
            Game renamed = activity.game();
            renamed.seats[player].name = dialog.textValue();
            activity.send(intent::SetSeat{player, Input::named(renamed).seats[player]});
            return;
        } catch (const BadInput& error) {
            dialog.setLabelText(withoutMnemonics(error.message()));
        }
    }
}

} // namespace coin
