#include "ui/view/table/pile_view.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/draw/pictures.h"
#include "ui/view/table/pile_header.h"

#include <QMouseEvent>

namespace coin {
namespace {

constexpr qreal pileMargin = 14;

} // namespace

PileView::PileView(ViewContext context, Pile pile, QWidget* parent)
    : View(context, parent), pile_(pile), header_(new PileHeader(context, pile, this)) {
    setFocusPolicy(Qt::TabFocus);
}

qreal PileView::headerHeight() const {
    return look().row(strongType) + px(22);
}

qreal PileView::headerWidth() const {
    return header_->fittingWidth() + 2 * px(pileMargin);
}

QRectF PileView::headerArea() const {
    return inset({0, 0, bounds().width(), headerHeight()}, px(pileMargin), px(9));
}

QString PileView::note() const {
    const Count perTurn = rules().ways().front()[pile_];
    if (!prompt().showsTurns || !reveals().working || match().over() || !rules().forced() ||
        perTurn == 0) {
        return {};
    }
    return fill(tr("enough for %1 turn(s)", nullptr, plural(count() / perTurn)), count() / perTurn);
}

bool PileView::noteFitsHeader() const {
    return headerWidth() + px(6) + widthOf(note(), look().type(smallType)) <= width();
}

QRectF PileView::coinArea() const {
    const qreal foot =
        note().isEmpty() || !noteBelow_ ? px(pileMargin) : look().row(smallType) + px(6);
    return bounds().adjusted(px(pileMargin), headerHeight(), -px(pileMargin), -foot);
}

CoinGrid PileView::grid() const {
    const Count perTurn = rules().ways().front()[pile_];
    // Rows in groups of a turn would give the way away.
    const Count plain = perTurn == 5 ? 3 : 5;
    const Count group =
        rules().forced() && reveals().ways && perTurn >= 1 && perTurn <= 10 ? perTurn : plain;
    // Laid out for the starting pile, so that coins keep their places as the game goes on.
    return {coinArea(), std::min(match().start()[pile_], mostDrawn), largest_, group};
}

QRectF PileView::spot(Count index) const {
    return index < mostDrawn && count() <= mostDrawn
               ? grid().spot(index)
               : squareAt(coinArea().center(), largest_ * silverShare);
}

std::vector<QRectF> PileView::spots() const {
    const CoinGrid coins = grid();
    std::vector<QRectF> all;
    for (Count index = 0; index < std::min(count(), mostDrawn); ++index) {
        all.push_back(count() > mostDrawn ? spot(index) : coins.spot(index));
    }
    return all;
}

void PileView::readState() {
    QRectF header = headerArea();
    header.setWidth(std::min(header.width(), header_->fittingWidth() + 2));
    place(header_, header);
    liftHand();

    QStringList value{Sentences::pileSize(count(), rules().values()[pile_]), note()};
    if (const Count held = hand()[pile_]; held > 0) {
        value << fill(tr("%1 in the hand"), held);
    }
    value.removeAll({});
    describe(fill(tr("Pile of %1"), Sentences::pileName(rules(), pile_)), value.join(tr(", ")));
}

void PileView::liftHand() {
    const Count held = count() > mostDrawn ? 0 : hand()[pile_];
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

std::optional<Count> PileView::coinAt(QPointF point) const {
    const CoinGrid coins = grid();
    for (Count index = 0; count() <= mostDrawn && index < count(); ++index) {
        if (coins.spot(index).contains(point)) {
            return index;
        }
    }
    return std::nullopt;
}

void PileView::mousePressEvent(QMouseEvent* event) {
    returnFocus();
    if (coinArea().isEmpty() || !coinArea().contains(event->position())) {
        return;
    }
    clicked_ = coinAt(event->position());
    const bool lifted = clicked_ && std::ranges::count(lifted_, *clicked_) > 0;
    if (lifted || event->button() == Qt::RightButton) {
        activity().send(intent::PutBack{oneOf(pile_)});
    } else if (event->button() == Qt::LeftButton && (clicked_ || count() > mostDrawn)) {
        activity().send(intent::Pick{pile_});
    }
    clicked_.reset();
}

/// Quick clicks go on picking. They neither put back the coin just lifted nor begin another turn.
void PileView::mouseDoubleClickEvent(QMouseEvent* event) {
    const std::optional<Count> coin = coinAt(event->position());
    if (hand() != Coins{} && (!coin || std::ranges::count(lifted_, *coin) == 0)) {
        mousePressEvent(event);
    }
}

void PileView::paint(Canvas& canvas) {
    canvas.card(bounds(), look().card);
    if (showsFocus()) {
        canvas.focusRing(bounds());
    }
    const bool coinsShown = coinArea().height() > px(pileMargin);
    if (!noteBelow_) {
        canvas.text(headerArea(), note(), {smallType, look().muted, false, flushRight});
    } else if (coinsShown) {
        QRectF area = inset(bounds(), px(pileMargin), px(5));
        canvas.text(cut(area, Qt::BottomEdge, look().row(smallType)), note(),
                    {smallType, look().muted});
    }
    if (coinsShown && count() > mostDrawn) {
        paintStacks(canvas);
    } else if (coinsShown) {
        const CoinGrid coins = grid();
        const QPixmap picture =
            coinPicture({rules(), pile_}, coins.diameter(), canvas.pixelRatio(), look());
        for (Count index = 0; index < count(); ++index) {
            if (std::ranges::count(lifted_, index) > 0) {
                drawGap(canvas, coins.spot(index));
            } else if (canvas.shows(coins.spot(index))) {
                stamp(canvas, coins.spot(index).topLeft(), picture);
            }
        }
    }
}

void PileView::paintStacks(Canvas& canvas) const {
    constexpr int mostLayers = 16;
    constexpr Count mostStacks = 4;
    constexpr std::array<Count, 6> stackSizes{50, 100, 250, 500, 1000, 2500};
    const Count left = std::max<Count>(count() - hand()[pile_], 0);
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
