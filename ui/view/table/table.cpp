#include "ui/view/table/table.h"

#include "ui/view/controls/keys.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"

namespace coin {

/// The line under the row: a notice, or else the prompt's caption.
void Table::showCaption() {
    const int room = width() - 2 * layout()->contentsMargins().left();
    const QString text = prompt().caption;
    const bool stressed = prompt().stressesCaption;
    const qreal line = look().lineHeight(bodyType);
    // Bold letters are wider, and the words matter more than their weight.
    const bool bold = stressed && widthOf(text, look().type(bodyType), true) <= room;
    const Ink ink = stressed ? Ink::Text : Ink::Muted;
    caption_->display(text, {bodyType, ink, bold, Qt::AlignCenter});
    caption_->setFixedHeight(
        qCeil(std::clamp(heightOf(text, room, look().type(bodyType), bold), line, 3 * line)));
}

Table::Table(Activity& activity, QWidget* parent) : View(activity, parent) {
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    Box* whole =
        stacked(usualGap, {head_, {stacked(smallGap, {reason_, {board_, 1}, caption_, tray_}), 1}});
    // In a lesson the table is only a part of the page.
    setLayout(activity.screen() != Screen::Lesson ? whole->padded(largeGap, usualGap) : whole);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(board_);
}

void Table::readState() {
    for (QWidget* part : std::initializer_list<QWidget*>{cards_.alice, banner_, cards_.bob}) {
        part->setHidden(prompt().banner.headline.isEmpty());
    }
    // In type for the back row, the banner's reason needs the whole width, and takes the rule's
    // line.
    const Prompt::Banner& banner = prompt().banner;
    const bool plainRule =
        !prompt().stressesCaption && activity().notice().text.isEmpty() && !match().over();
    head_->setStretch(1, look().presenting ? 10 : 14);
    const Progress& progress = prompt().progress;
    const QString reason = banner.winner || banner.decided ? banner.detail
                           : progress.pips.isEmpty()       ? progress.words
                                                           : QString();
    reason_->display(look().presenting ? reason : QString());
    caption_->setHidden(prompt().caption.isEmpty() || (look().presenting && plainRule));
    showCaption();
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
    if (tray_->isHidden()) {
        return false;
    }
    if (key != Qt::Key_Space) {
        return tray_->press(event);
    }
    if (!event.isAutoRepeat()) {
        activity().send(game().computerToMove() ? Intent(intent::Step{}) : intent::TakeOnlyWay{});
    }
    return true;
}

} // namespace coin
