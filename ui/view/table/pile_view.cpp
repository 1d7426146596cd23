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

/// With rounds aside, a field would show another number than the coins under it.
bool PileView::hasField() const {
    return activity().allows(Right::EditPiles) && activity().roundsAside() == 0;
}

QString PileView::title() const {
    const Count value = rules().values()[pile_];
    if (!hasField()) {
        return Sentences::pileSize(count(), value);
    }
    //: Follows the field that holds the number of coins.
    const QString words = fill(tr("coin(s) of %1", nullptr, plural(whole())), value);
    const qreal room = width() - size_->sizeHint().width() - 3 * space(usualGap);
    return widthOf(words, look().smallestType, true) <= room ? words : markedCoin(rules(), pile_);
}

QRectF PileView::coinArea() const {
    const qreal margin = space(usualGap);
    const qreal foot = noteIsBelow() ? look().lineHeight(smallType) + space(tinyGap) : margin;
    // The heading has the field's height, so that the coins lie still when the field goes.
    const qreal head = activity().allows(Right::EditPiles) ? size_->sizeHint().height()
                                                           : title_->sizeHint().height();
    return {QPointF(margin, head + 1.5 * margin), QPointF(width() - margin, height() - foot)};
}

qreal PileView::largest() const {
    const qreal gold = space(largestCoin);
    if (isGold(rules(), pile_)) {
        return gold;
    }
    return std::min(gold * silverShare,
                    other_->isStacked() ? gold : other_->gridOf(gold).diameter() * 0.82);
}

/// Blocks of one turn show the division. Where that would give something away, they are fives.
Block PileView::block() const {
    const Count perTurn = rules().ways().front()[pile_];
    const bool showsTurns = rules().forced() && reveals().ways && reveals().blocks;
    if (showsTurns && perTurn >= 1 && perTurn <= mostDrawn) {
        return Block::squareOf(perTurn);
    }
    const bool fivesWouldTell = rules().forced() && perTurn == 5;
    return {fivesWouldTell ? 3 : 5};
}

PilePlaces::Counts PileView::counts() const {
    const Count start = match().start()[pile_];
    const Count aside = whole() - count();
    if (start <= mostDrawn) {
        return {.places = start, .taken = start - whole(), .held = hand()[pile_], .aside = aside};
    }
    // A large pile has places only for its last coins, which begin with a whole block.
    const Count inView = start - aside;
    Count places = std::min(inView, mostDrawn);
    if (rules().forced()) {
        const Count size = block().coins;
        const Count blocksBefore = (inView - places + size - 1) / size;
        places = std::max<Count>(inView - blocksBefore * size, 0);
    }
    const bool stacked = count() > places;
    return {.places = places, .taken = places - count(), .held = stacked ? 0 : hand()[pile_]};
}

CoinGrid PileView::gridOf(qreal largestDiameter) const {
    return {coinArea(), counts().places, largestDiameter, block()};
}

QRectF PileView::spot(Count index) const {
    return isStacked() ? squareAt(coinArea().center(), largest() * silverShare)
                       : grid().spot(index);
}

std::vector<QRectF> PileView::coins() const {
    if (!prompt().showsCoins) {
        return {};
    }
    if (isStacked()) {
        return {spot(0)};
    }
    const CoinGrid all = grid();
    std::vector<QRectF> spots;
    for (const Count place : places_.lying()) {
        spots.push_back(all.spot(place));
    }
    return spots;
}

void PileView::readState() {
    const QString name = Sentences::pileName(rules(), pile_);
    size_->display(whole());
    size_->setNames(fill(tr("Number of %1"), name), fill(tr("Fewer %1"), name),
                    fill(tr("More %1"), name));
    size_->setVisible(hasField());
    title_->display(title());
    note_ = Prompt::noteOn(activity(), pile_);
    const int field = size_->isHidden() ? 0 : size_->sizeHint().width();
    const qreal header =
        field + title_->sizeHint().width() + widthOf(note_, look().type(smallType));
    noteFitsHeader_ = header + 4 * space(usualGap) <= width();
    setSizePolicy(QSizePolicy::Ignored,
                  prompt().showsCoins ? QSizePolicy::Ignored : QSizePolicy::Fixed);
    places_.follow(counts(), clicked_);

    QStringList value{Sentences::pileSize(count(), rules().values()[pile_]), note_};
    if (const Count held = hand()[pile_]; held > 0) {
        value << fill(tr("%1 in the hand"), held);
    }
    value.removeAll({});
    describe(fill(tr("Pile of %1"), name), value.join(tr(", ")));
}

void PileView::preview(std::optional<Coins> way) {
    if (way != previewed_) {
        previewed_ = way;
        update();
    }
}

bool PileView::isLifted(std::optional<Count> place) const {
    return place && std::ranges::count(places_.lifted(), *place) > 0;
}

/// A coin, or the gap of one in the hand.
std::optional<Count> PileView::coinAt(QPointF point) const {
    if (isStacked()) {
        return std::nullopt;
    }
    const CoinGrid all = grid();
    for (const std::vector<Count>& places : {places_.lying(), places_.lifted()}) {
        for (const Count place : places) {
            if (all.spot(place).contains(point)) {
                return place;
            }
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
    if (isLifted(clicked_) || event->button() == Qt::RightButton) {
        activity().send(intent::PutBack{oneOf(pile_)});
    } else if (event->button() == Qt::LeftButton && (clicked_ || isStacked())) {
        activity().send(intent::Pick{pile_});
    }
    clicked_.reset();
}

/// Quick clicks go on picking. They neither put back the coin just lifted nor begin another turn.
void PileView::mouseDoubleClickEvent(QMouseEvent* event) {
    if (hand() != Coins{} && !isLifted(coinAt(event->position()))) {
        mousePressEvent(event);
    }
}

void PileView::paint(Canvas& canvas) {
    const bool showsCoins = prompt().showsCoins;
    if (showsCoins) {
        canvas.card(bounds(), look().card);
    }
    // Focus is drawn once the keyboard has moved it, as Qt's own styles do.
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        canvas.focusRing(bounds());
    }
    seen_ = coins();
    if (showsCoins && isStacked()) {
        paintStacks(canvas);
    } else if (showsCoins) {
        paintCoins(canvas);
    }
    QRectF inside = inset(bounds(), space(usualGap), space(tinyGap));
    if (previewed_ && showsCoins) {
        paintPreviewNote(canvas);
    } else if (!noteIsBelow()) {
        canvas.text(header_->geometry(), note_, {smallType, look().muted, false, flushRight});
    } else if (showsCoins) {
        canvas.text(cut(inside, Qt::BottomEdge, look().lineHeight(smallType)), note_,
                    {smallType, look().muted});
    }
}

void PileView::paintCoins(Canvas& canvas) const {
    for (const Count place : places_.lifted()) {
        drawGap(canvas, spot(place), look().line);
    }
    // A way takes its coins from the front, after those that are in the hand.
    Count toLift = previewed_ ? (*previewed_)[pile_] - hand()[pile_] : 0;
    QPixmap picture;
    for (QRectF coin : seen_) {
        const bool lifts = toLift-- > 0;
        if (!canvas.shows(coin)) {
            continue;
        }
        if (picture.isNull()) {
            picture = coinPicture({rules(), pile_}, coin.width(), canvas.pixelRatio(), look());
        }
        if (lifts) {
            coin.translate(0, -std::min(0.16 * coin.height(), space(smallGap)));
        }
        stamp(canvas, coin.topLeft(), picture);
        if (lifts) {
            canvas.setPen(canvas.stroke(look().text, boldLine));
            canvas.setBrush(Qt::NoBrush);
            canvas.drawEllipse(inset(coin, -fineLine, -fineLine));
        }
    }
}

/// It takes no room of its own, so that no coin moves when it comes.
void PileView::paintPreviewNote(Canvas& canvas) const {
    const Count taken = previewed_.value()[pile_];
    const bool fitsInView = taken <= count();
    QString note = fitsInView ? fill(tr("this way leaves %1"), count() - taken)
                              : fill(tr("this way uses %1 set aside"), taken - count());
    const Type type{bodyType, look().accent[match().mover()], true, flushRight};
    const auto widthOfNote = [&] { return widthOf(note, look().type(bodyType), true) + 2; };
    QRectF area = header_->geometry();
    area.setLeft(title_->x() + title_->sizeHint().width() + space(usualGap));
    if (widthOfNote() > area.width()) {
        note = fitsInView ? fill(tr("leaves %1"), count() - taken)
                          : fill(tr("uses %1 aside"), taken - count());
    }
    if (widthOfNote() > area.width()) {
        QRectF foot = inset(bounds(), space(tinyGap), space(tinyGap));
        foot = cut(foot, Qt::BottomEdge, look().lineHeight(bodyType));
        area = cut(foot, Qt::RightEdge, widthOfNote() + space(usualGap));
        canvas.card(area, look().card);
        area.setRight(area.right() - space(smallGap));
    }
    canvas.text(area, note, type);
}

void PileView::paintStacks(Canvas& canvas) const {
    constexpr int mostLayers = 16;
    constexpr std::array<Count, 7> stackSizes{50, 100, 250, 500, 1000, 2500, 5000};
    const qreal label = widthOf(asText(count() / 4), look().smallestType, true);
    const Count mostStacks = 4 * label < coinArea().width() ? 4 : 2;
    const Count left = std::max<Count>(count() - hand()[pile_], 0);
    static_assert(2 * stackSizes.back() >= maxTablePile);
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
