#include "ui/table/player_menu.h"

#include "ui/paint/button.h"
#include "ui/text/failure.h"
#include "ui/text/fill.h"
#include "ui/text/input.h"

#include <QInputDialog>
#include <QLabel>

namespace coin {

PlayerMenu::PlayerMenu(Session& session, Player player, QWidget* parent)
    : QMenu(parent), session_(session), player_(player) {
    connect(this, &QMenu::aboutToShow, this, &PlayerMenu::populate);
}

std::vector<std::optional<Level>> PlayerMenu::kinds(const Rules& rules) {
    if (rules.forced()) {
        return {std::nullopt, Level::Perfect};
    }
    return {std::nullopt, Level::Easy, Level::Medium, Level::Perfect};
}

QString PlayerMenu::kindName(const Rules& rules, std::optional<Level> computer) {
    if (!computer || rules.forced()) {
        return computer ? tr("Computer") : tr("Human");
    }
    switch (*computer) {
    case Level::Easy: return tr("Easy computer");
    case Level::Medium: return tr("Medium computer");
    case Level::Perfect: break;
    }
    return tr("Perfect computer");
}

void PlayerMenu::populate() {
    clear();
    const Rules& rules = session_.rules();
    const Seat seat = session_.game().seats[player_];
    for (const std::optional<Level> kind : kinds(rules)) {
        QAction* action = addAction(kindName(rules, kind), this, [this, seat, kind] {
            session_.setSeat(player_, {seat.name, kind});
        });
        action->setCheckable(true);
        action->setChecked(action->text() == kindName(rules, seat.computer));
        action->setEnabled(!session_.challenge());
    }
    addSeparator();
    addAction(tr("&Rename…"), this, &PlayerMenu::rename);
    addAction(fill(tr("Restart with %1 first"), withoutMnemonics(session_.game().name(player_))),
              this, [this] { session_.restart(player_); })
        ->setEnabled(!session_.challenge());
}

void PlayerMenu::rename() {
    QInputDialog dialog(parentWidget()->window());
    dialog.setFont(font());
    dialog.setWindowTitle(tr("Rename"));
    dialog.setLabelText(tr("Name:"));
    dialog.setTextValue(session_.game().name(player_));
    if (auto* label = dialog.findChild<QLabel*>()) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
    }
    while (dialog.exec() == QDialog::Accepted) {
        try {
            session_.setSeat(player_, {Input::name(dialog.textValue()),
                                       session_.game().seats[player_].computer});
            return;
        } catch (const BadInput& error) {
            dialog.setLabelText(withoutMnemonics(error.message()));
        }
    }
}

} // namespace coin
