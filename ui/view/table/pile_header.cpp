#include "ui/view/table/pile_header.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/button.h"
#include "ui/view/controls/count_edit.h"

namespace coin {
namespace {

constexpr qreal stepperGap = 3;

} // namespace

PileHeader::PileHeader(ViewContext context, Pile pile, QWidget* parent)
    : View(context, parent), pile_(pile), fewer_(new Button(look(), this)),
      size_(new CountEdit(look(), maxTablePile, this)), more_(new Button(look(), this)) {
    fewer_->setLabel("–"); // A dash: fonts that lack the minus sign would start a slow search.
    more_->setLabel("+");
    for (Button* button : {fewer_, more_}) {
        button->setFocusPolicy(Qt::NoFocus); // Up and Down in the field do the same.
        button->setAutoRepeat(true);
        connect(button, &Button::clicked, this, [this, button] {
            size_->step(button == more_ ? 1 : -1, std::exchange(held_, button->isDown()));
        });
        // A button that is let go elsewhere gives no last click. One that repeats stays down.
        connect(button, &Button::released, this, [this, button] {
            QTimer::singleShot(0, this, [this, button] { held_ = held_ && button->isDown(); });
        });
    }
    connect(size_, &CountEdit::counted, this, [this](Count count, bool amends) {
        Coins piles = match().piles();
        piles[pile_] = count;
        activity().send(intent::SetPiles{piles, amends});
    });
    connect(size_, &CountEdit::refused, this, [this](const QString& reason) {
        if (!reason.isEmpty() || activity().notice().warns) {
            activity().tell({reason, true});
        }
    });
    connect(size_, &CountEdit::done, this, [this] { returnFocus(); });
}

qreal PileHeader::fieldWidth() const {
    // Room for two digits at least, so that the + button stays under the pointer.
    const int type = look().type(strongType);
    return widthOf(asText(std::max<Count>(match().piles()[pile_], 88)), type, true) + 0.8 * type;
}

qreal PileHeader::controlsWidth() const {
    return editable() ? fieldWidth() + 2 * (look().row(strongType) + px(stepperGap)) + px(8) : 0;
}

qreal PileHeader::fittingWidth() const {
    return controlsWidth() + widthOf(title(), look().type(strongType), true);
}

QString PileHeader::title() const {
    const Count count = match().piles()[pile_];
    const Count value = rules().values()[pile_];
    //: Follows the field that holds the number of coins.
    return editable() ? fill(tr("coin(s) of %1", nullptr, plural(count)), value)
                      : Sentences::pileSize(count, value);
}

void PileHeader::readState() {
    QRectF area = bounds();
    size_->display(match().piles()[pile_], strongType);
    place(fewer_, cut(area, Qt::LeftEdge, look().row(strongType), px(stepperGap)), editable());
    place(size_, cut(area, Qt::LeftEdge, fieldWidth(), px(stepperGap)), editable());
    place(more_, cut(area, Qt::LeftEdge, look().row(strongType)), editable());

    const QString name = Sentences::pileName(rules(), pile_);
    size_->setAccessibleName(fill(tr("Number of %1"), name));
    fewer_->setAccessibleName(fill(tr("Fewer %1"), name));
    more_->setAccessibleName(fill(tr("More %1"), name));
    describe(size_->accessibleName(), asText(size_->count()));
}

void PileHeader::paint(Canvas& canvas) {
    canvas.text(bounds().adjusted(controlsWidth(), 0, 0, 0), title(),
                {strongType, look().text, true, flushLeft});
}

} // namespace coin
