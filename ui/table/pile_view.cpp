#include "ui/table/pile_view.h"

#include "ui/paint/pictures.h"
#include "ui/table/pile_header.h"
#include "ui/text/fill.h"
#include "ui/text/sentences.h"

#include <QMouseEvent>

namespace coin {
namespace {

constexpr qreal margin = 14;

} // namespace

PileView::PileView(ViewContext context, Pile pile, QWidget* parent)
    : View(context, parent), pile_(pile), header_(new PileHeader(context, pile, this)) {
    setFocusPolicy(Qt::StrongFocus);
}

void PileView::setParts(bool editable, bool noted) {
    noted_ = noted;
    header_->setEditable(editable);
    refresh();
}

qreal PileView::headerHeight() const {
    return look().row(strongType) + px(22);
}

qreal PileView::headerWidth() const {
    return header_->fittingWidth() + 2 * px(margin);
}

QRectF PileView::headerArea() const {
    return inset({0, 0, bounds().width(), headerHeight()}, px(margin), px(9));
}

QString PileView::note() const {
    const Count perTurn = rules().ways().front()[pile_];
    if (!noted_ || !session().showsAnswers() || !rules().forced() || perTurn == 0) {
        return {};
    }
    return fill(tr("enough for %1 turn(s)", nullptr, plural(count() / perTurn)), count() / perTurn);
}

bool PileView::noteFitsHeader() const {
    return headerWidth() + px(6) + widthOf(note(), look().type(smallType)) <= width();
}

QRectF PileView::coinArea() const {
    const qreal foot = note().isEmpty() || !noteBelow_ ? px(margin) : look().row(smallType) + px(6);
    return bounds().adjusted(px(margin), headerHeight(), -px(margin), -foot);
}

CoinGrid PileView::grid() const {
    const Count perTurn = rules().ways().front()[pile_];
    const Count group = rules().forced() && perTurn >= 1 && perTurn <= 10 ? perTurn : 5;
    // Laid out for the starting pile, so that coins keep their places as the game goes on.
    return {coinArea(), std::min(match().start()[pile_], mostDrawn), largest_, group};
}

QRectF PileView::spot(Count index) const {
    return index < mostDrawn && count() <= mostDrawn
               ? grid().spot(index)
               : squareAt(coinArea().center(), largest_ * silverShare);
}

void PileView::readState() {
    QRectF header = headerArea();
    header.setWidth(std::min(header.width(), header_->fittingWidth() + 2));
    place(header_, header);
    followHand();

    QStringList value{Sentences::pileSize(count(), rules().values()[pile_]), note()};
    if (const Count held = session().hand()[pile_]; held > 0) {
        value << fill(tr("%1 in the hand"), held);
    }
    value.removeAll({});
    describe(fill(tr("Pile of %1"), Sentences::pileName(rules(), pile_)), value.join(tr(", ")));
}

void PileView::followHand() {
    const Count held = count() > mostDrawn ? 0 : session().hand()[pile_];
    if (clicked_ && std::ssize(lifted_) < held) {
        lifted_.push_back(*clicked_);
    } else if (clicked_ && std::ssize(lifted_) > held) {
        std::erase(lifted_, *clicked_);
    }
    for (Count index = count() - 1; std::ssize(lifted_) < held; --index) {
        if (std::ranges::count(lifted_, index) == 0) {
            lifted_.push_back(index);
        }
    }
    lifted_.resize(static_cast<std::size_t>(held));
}

void PileView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || coinArea().isEmpty() ||
        !coinArea().contains(event->position())) {
        return;
    }
    const CoinGrid coins = grid();
    for (Count index = 0; count() <= mostDrawn && index < count(); ++index) {
        if (coins.spot(index).contains(event->position())) {
            clicked_ = index;
        }
    }
    if (clicked_ && std::ranges::count(lifted_, *clicked_) > 0) {
        session().putBack(pile_);
    } else if (clicked_ || count() > mostDrawn) {
        emit picked(pile_);
    }
    clicked_.reset();
}

void PileView::paint(Canvas& canvas) {
    canvas.card(bounds(), look().card);
    if (showsFocus()) {
        canvas.focusRing(bounds());
    }
    const bool coinsShown = coinArea().height() > px(margin);
    if (!noteBelow_) {
        canvas.text(headerArea(), note(), {smallType, look().muted, false, flushRight});
    } else if (coinsShown) {
        QRectF area = inset(bounds(), px(margin), px(5));
        canvas.text(cut(area, Qt::BottomEdge, look().row(smallType)), note(),
                    {smallType, look().muted});
    }
    if (coinsShown && count() > mostDrawn) {
        paintStacks(canvas);
    } else if (coinsShown) {
        const CoinGrid coins = grid();
        const QPixmap picture =
            coinPicture({rules(), pile_}, coins.diameter(), devicePixelRatio(), look());
        for (Count index = 0; index < count(); ++index) {
            if (std::ranges::count(lifted_, index) > 0) {
                drawGap(canvas, coins.spot(index));
            } else {
                stamp(canvas, coins.spot(index).topLeft(), picture);
            }
        }
    }
}

void PileView::paintStacks(Canvas& canvas) const {
    constexpr int mostLayers = 16;
    constexpr Count mostStacks = 4;
    constexpr std::array<Count, 6> stackSizes{50, 100, 250, 500, 1000, 2500};
    const Count left = std::max<Count>(count() - session().hand()[pile_], 0);
    const Count perStack =
        *std::ranges::lower_bound(stackSizes, (count() + mostStacks - 1) / mostStacks);
    const Count stacks = (left + perStack - 1) / perStack;

    const CoinDesign design(rules(), pile_);
    QRectF area = coinArea();
    const qreal column = std::min(area.width() / mostStacks, px(96));
    const qreal diameter = std::floor(column * (design.gold ? 0.88 : 0.66));
    const qreal tall = std::floor(std::min(area.height() - look().row(bodyType), column * 1.9));
    area = inset(area, (area.width() - column * static_cast<qreal>(stacks)) / 2,
                 (area.height() - tall - look().row(bodyType)) / 2);
    for (Count stack = 0; stack < stacks; ++stack) {
        const Count coins = std::min(perStack, left - stack * perStack);
        QRectF slot = cut(area, Qt::LeftEdge, column);
        canvas.text(cut(slot, Qt::BottomEdge, look().row(bodyType)), asText(coins),
                    {bodyType, look().text, true});
        drawStack(canvas, {slot.center().x() - diameter / 2, slot.top(), diameter, tall}, design,
                  static_cast<int>((coins * mostLayers + perStack - 1) / perStack), mostLayers);
    }
}

} // namespace coin
