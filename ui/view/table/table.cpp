#include "ui/view/table/table.h"

#include "ui/view/controls/keys.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"

namespace coin {

Table::Table(Activity& activity, TableStyle style, QWidget* parent)
    : View(activity, parent), style_(style) {
    ribbon_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    ribbon_->setAccessibleName(tr("Upside down: whoever takes the last turn loses"));
    Box* whole =
        stacked(usualGap, {head_, {stacked(smallGap, {reason_, ribbon_, {board_, 1}, tray_}), 1}});
    if (style.margins) {
        whole->padded(largeGap, usualGap);
    }
    setLayout(whole);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(board_);
    connect(tray_, &Tray::pointedAt, board_, &Board::preview);
}

void Table::paintRibbon(Canvas& canvas, const QRectF& area) const {
    canvas.card(area, look().bad);
    canvas.text(area, ribbon_->accessibleName(), {bodyType, look().ink, true});
}

void Table::readState() {
    for (QWidget* part : std::initializer_list<QWidget*>{cards_.alice, banner_, cards_.bob}) {
        part->setHidden(prompt().banner.headline.isEmpty());
    }
    for (const Player seat : bothPlayers) {
        cards_[seat]->setMaximumWidth(18 * look().type(bodyType));
    }
    ribbon_->setVisible(style_.ribbon && rules().ending() == Ending::LastMoveLoses);
    // In type for the back row, the banner's small print needs the whole width.
    const Prompt::Banner& banner = prompt().banner;
    head_->setStretch(1, look().presenting ? 10 : 14);
    QString reason;
    if (banner.winner || banner.decided) {
        reason = banner.detail;
    } else if (prompt().progress.pips.isEmpty()) {
        reason = prompt().progress.words;
    }
    reason_->display(look().presenting ? reason : QString());
    tray_->setHidden(prompt().tray.title.isEmpty());
    describe(
        tr("Table"),
        tr("Left and Right choose a pile, Up picks up a coin, Down puts one back, and Space takes a turn."));
}

bool Table::press(const QKeyEvent& event) {
    const int key = usualKey(event);
    if (key == Qt::Key_Escape && hand() != Coins{}) {
        activity().send(intent::PutBack{hand()});
        return true;
    }
    if (key != Qt::Key_Space) {
        return !tray_->isHidden() && tray_->press(event);
    }
    if (!event.isAutoRepeat()) {
        activity().send(game().computerToMove() ? Intent(intent::Step{}) : intent::TakeOnlyWay{});
    }
    return true;
}

} // namespace coin
