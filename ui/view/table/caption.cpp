#include "ui/view/table/caption.h"

#include "ui/model/text/coin_marks.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/layouts.h"

namespace coin {

Caption::Caption(Activity& activity, QWidget* parent)
    : View(activity, parent), move_(new Label({.bold = true, .align = Qt::AlignCenter}, this)),
      text_(new Label({}, this)) {
    setLayout(column(0, {move_, {text_, 1}}));
}

QSize Caption::sizeHint() const {
    return {0, qCeil(2 * look().row(bodyType)) + (rules().forced() ? 0 : look().space(smallGap))};
}

void Caption::readState() {
    const Notice& notice = activity().notice();
    const QString text = notice.text.isEmpty() ? prompt().caption : notice.text;
    const bool stressed = !notice.text.isEmpty() || prompt().stressesCaption;
    const auto fitsIn = [&](int lines, bool bold) {
        return heightOf(text, width(), look().type(bodyType), bold) <= lines * look().row(bodyType);
    };
    const Count turn = match().played() - 1;
    const bool moved = !rules().forced() && turn >= 0;
    // Bold letters are wider, and the words and the last move matter more than weight.
    const Ink ink = stressed ? Ink::Text : Ink::Muted;
    text_->display(text, {bodyType, notice.warns && !notice.text.isEmpty() ? Ink::Warning : ink,
                          stressed && fitsIn(moved ? 1 : 2, true), Qt::AlignCenter});
    if (moved) {
        move_->display(fill(tr("%1 took %2"), game().name(match().moverAt(turn)),
                            markedWay(rules(), match().moveAt(turn))),
                       inkOf(match().moverAt(turn)));
    }
    move_->setVisible(moved && (fitsIn(1, false) || !stressed));
    text_->setVisible(!moved || fitsIn(1, false) || stressed);
    describe(text, moved ? Sentences::move(game(), turn) : QString());
    updateGeometry();
}

} // namespace coin
