#include "ui/view/table/pile_view.h"

#include "ui/model/text/coin_marks.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/keys.h"
#include "ui/view/draw/pixmap_cache.h"

#include <QMouseEvent>

namespace coin {

PileView::PileView(Activity& activity, Pile pile, QWidget* parent)
    : PaintedView(activity, parent), pile_(pile) {
    setLayout(stacked(0, {header_, spareRoom})->padded(usualGap, usualGap - tinyGap));
    setFocusPolicy(Qt::TabFocus);
    size_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    GestureGuard::countEachClick(this);
    connect(size_, &Stepper::counted, this, [this, &activity](Count count, bool amends) {
        Coins piles = match().piles();
        piles[pile_] = count;
        activity.send(intent::SetPiles{piles, amends});
    });
    follow(size_);
}

QString PileView::title() const {
    const Count value = rules().values()[pile_];
    if (!activity().allows(Right::EditPiles)) {
        return Sentences::pileSize(whole(), value);
    }
    //: Follows the field that holds the number of coins.
    const QString words = fill(tr("coin(s) of %1", nullptr, plural(whole())), value);
    const qreal room = width() - size_->sizeHint().width() - 3 * space(usualGap);
    return widthOf(words, look().smallestType, true) <= room ? words : markedCoin(rules(), pile_);
}

QRectF PileView::coinArea() const {
    const qreal margin = space(usualGap);
    return {QPointF(margin, header_->geometry().bottom() + margin),
            QPointF(width() - margin,
                    height() -
                        (noteIsBelow() ? look().lineHeight(smallType) + space(tinyGap) : margin))};
}

qreal PileView::largest() const {
    const qreal gold = space(largestCoin);
    if (isGold(rules(), pile_)) {
        return gold;
    }
    return std::min(gold * silverShare,
                    other_->count() > mostDrawn ? gold : other_->gridOf(gold).diameter() * 0.82);
}

CoinGrid PileView::gridOf(qreal largestDiameter) const {
    const Count perTurn = rules().ways().front()[pile_];
    // Rows in groups of a turn would give the way away.
    const Count plain = perTurn == 5 ? 3 : 5;
    const Count group =
        rules().forced() && reveals().ways && perTurn >= 1 && perTurn <= 10 ? perTurn : plain;
    // Laid out for the starting pile, so that coins keep their places as the game goes on.
    const Count places = activity().roundsAside() > 0 ? count() : match().start()[pile_];
    return {coinArea(), std::min(places, mostDrawn), largestDiameter, group};
}

QRectF PileView::spot(Count index) const {
    return index < mostDrawn && count() <= mostDrawn
               ? grid().spot(index)
               : squareAt(coinArea().center(), largest() * silverShare);
}

std::vector<QRectF> PileView::coins() const {
    if (!prompt().showsCoins || count() > mostDrawn) {
        return prompt().showsCoins ? std::vector{spot(0)} : std::vector<QRectF>();
    }
    const CoinGrid places = grid();
    std::vector<QRectF> all;
    for (Count index = 0; index < count(); ++index) {
        if (std::ranges::count(lifted_, index) == 0) {
            all.push_back(places.spot(index));
        }
    }
    return all;
}

void PileView::readState() {
    const QString name = Sentences::pileName(rules(), pile_);
    size_->display(whole());
    size_->setNames(fill(tr("Number of %1"), name), fill(tr("Fewer %1"), name),
                    fill(tr("More %1"), name));
    size_->setVisible(activity().allows(Right::EditPiles));
    title_->display(title());
    note_ = Prompt::noteOn(activity(), pile_);
    noteFitsHeader_ = (size_->isHidden() ? 0 : size_->sizeHint().width()) +
                          title_->sizeHint().width() + widthOf(note_, look().type(smallType)) +
                          4 * space(usualGap) <=
                      width();
    setSizePolicy(QSizePolicy::Ignored,
                  prompt().showsCoins ? QSizePolicy::Ignored : QSizePolicy::Fixed);
    liftHand();

    QStringList value{Sentences::pileSize(whole(), rules().values()[pile_]), note_};
    if (const Count held = hand()[pile_]; held > 0) {
        value << fill(tr("%1 in the hand"), held);
    }
    value.removeAll({});
    describe(fill(tr("Pile of %1"), name), value.join(tr(", ")));
}

void PileView::liftHand() {
    const Count held = count() > mostDrawn ? 0 : hand()[pile_];
    std::erase_if(lifted_, [this](Count index) { return index >= count(); });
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
    if (!prompt().showsCoins || !coinArea().contains(event->position())) {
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
    // Focus is drawn once the keyboard has moved it, as Qt's own styles do.
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        canvas.focusRing(bounds());
    }
    QRectF inside = inset(bounds(), space(usualGap), space(tinyGap));
    if (!noteIsBelow()) {
        canvas.text(header_->geometry(), note_, {smallType, look().muted, false, flushRight});
    } else if (prompt().showsCoins) {
        canvas.text(cut(inside, Qt::BottomEdge, look().lineHeight(smallType)), note_,
                    {smallType, look().muted});
    }
    seen_ = coins();
    if (prompt().showsCoins && count() > mostDrawn) {
        paintStacks(canvas);
        return;
    }
    for (const Count index : prompt().showsCoins ? lifted_ : std::vector<Count>()) {
        drawGap(canvas, spot(index));
    }
    QPixmap picture;
    for (const QRectF& coin : seen_) {
        if (canvas.shows(coin)) {
            picture = picture.isNull()
                          ? coinPicture({rules(), pile_}, coin.width(), canvas.pixelRatio(), look())
                          : picture;
            stamp(canvas, coin.topLeft(), picture);
        }
    }
}

void PileView::paintStacks(Canvas& canvas) const {
    constexpr int mostLayers = 16;
    constexpr std::array<Count, 7> stackSizes{50, 100, 250, 500, 1000, 2500, 5000};
    const Count mostStacks =
        4 * widthOf(asText(count() / 4), look().smallestType, true) < coinArea().width() ? 4 : 2;
    const Count left = std::max<Count>(count() - hand()[pile_], 0);
    const Count perStack =
        *std::ranges::lower_bound(stackSizes, (count() + mostStacks - 1) / mostStacks);
    const Count stacks = (left + perStack - 1) / perStack;

    const CoinDesign design(rules(), pile_);
    QRectF area = coinArea();
    const qreal column =
        std::min(area.width() / static_cast<qreal>(mostStacks), 1.15 * space(largestCoin));
    const qreal diameter = std::floor(column * (design.gold ? 0.88 : 0.66));
    const qreal tall =
        std::floor(std::min(area.height() - look().lineHeight(bodyType), column * 1.9));
    area = inset(area, (area.width() - column * static_cast<qreal>(stacks)) / 2,
                 (area.height() - tall - look().lineHeight(bodyType)) / 2);
    for (Count stack = 0; stack < stacks; ++stack) {
        const Count coins = std::min(perStack, left - stack * perStack);
        QRectF slot = cut(area, Qt::LeftEdge, column);
        canvas.text(cut(slot, Qt::BottomEdge, look().lineHeight(bodyType)), asText(coins),
                    {bodyType, look().text, true});
        drawStack(canvas, {slot.center().x() - diameter / 2, slot.top(), diameter, tall}, design,
                  static_cast<int>((coins * mostLayers + perStack - 1) / perStack), mostLayers);
    }
}

} // namespace coin
