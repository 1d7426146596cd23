#include "ui/view/table/turn_strip.h"

#include "engine/solver.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

#include <QMouseEvent>
#include <QtMath>

namespace coin {
namespace {

QString takings(Coins way) {
    return fill("%1, %2", QString::number(way.first), QString::number(way.second));
}

} // namespace

TurnStrip::TurnStrip(Activity& activity, QWidget* parent) : PaintedView(activity, parent) {
    setOrientation(Qt::Horizontal);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setFocusPolicy(Qt::TabFocus);
    connect(this, &QAbstractSlider::valueChanged, this, [this](int turn) {
        this->activity().send(intent::GoToTurn{turn});
        readState(); // The activity may have refused.
    });
}

QSize TurnStrip::sizeHint() const {
    return {0, 4 * look().space(usualGap) + qCeil(look().row(smallType))};
}

bool TurnStrip::marksMistakeAt(Count turn) const {
    return (reveals().winner || match().over()) && turn >= 0 && turn < match().recorded() &&
           match().mistakeAt(turn);
}

void TurnStrip::readState() {
    const std::optional<TurnCount> toCome = countTurns(rules(), match().piles());
    const bool endKnown = match().over() ? match().played() > 0 : toCome && reveals().winner;
    const Count total = endKnown ? match().played() + (toCome ? toCome->turns : 0)
                                 : std::max(match().recorded(), match().played() + 1);
    ending_ = endKnown && total > 0
                  ? fill(tr("then %1 cannot move"), game().name(match().moverAt(total)))
                  : QString();
    arrange(prompt().tray.showsHand || match().recorded() > 0 ? total : 0);

    const QSignalBlocker quiet(this);
    setRange(0, static_cast<int>(match().recorded()));
    setValue(static_cast<int>(match().played()));
    QString value =
        endKnown
            ? fill(tr("%1 of %2 turn(s) played.", nullptr, plural(total)), match().played(), total)
            : fill(tr("%1 turn(s) played.", nullptr, plural(match().played())), match().played());
    if (marksMistakeAt(match().played() - 1)) {
        value = Sentences::join({value, Sentences::mistake(game(), match().played() - 1)});
    }
    describe(tr("Turns"), value);
}

void TurnStrip::arrange(Count total) {
    QRectF area = inset(bounds(), space(smallGap), 0);
    titleArea_ =
        cut(area, Qt::LeftEdge, widthOf(tr("Turns"), look().type(bodyType)), space(usualGap));
    const qreal endingWidth = std::min(widthOf(ending_, look().type(bodyType)), area.width() * 0.3);
    const qreal pitch = std::max(
        2.5 * space(largeGap), widthOf(rules().forced() ? asText(total)
                                                        : takings({rules().ways().back().first,
                                                                   rules().ways().front().second}),
                                       look().type(smallType)) +
                                   space(usualGap));
    const Count room =
        std::max<Count>(qFloor((area.width() - endingWidth - space(usualGap)) / pitch), 4);

    // A run of turns around the current one, and the last; a gap stands for each run left out.
    std::vector<std::optional<Count>> turns;
    const Count from =
        std::clamp<Count>(match().played() - (room - 2) / 2, 0, std::max<Count>(total - room, 0));
    for (Count turn = from; turn < std::min(from + room, total); ++turn) {
        turns.emplace_back(turn);
    }
    if (from > 0) {
        turns.front().reset();
    }
    if (from + room < total) {
        turns.back() = total - 1;
        turns[turns.size() - 2].reset();
    }

    cells_.clear();
    for (const std::optional<Count>& turn : turns) {
        cells_.push_back({turn, cut(area, Qt::LeftEdge, pitch)});
    }
    endingArea_ = area.adjusted(space(smallGap), 0, 0, 0);
    if (heightOf(ending_, endingArea_.width(), look().type(bodyType)) > endingArea_.height() ||
        endingArea_.width() < 5 * look().type(bodyType)) {
        ending_.clear();
    }
}

QRectF TurnStrip::areaOf(Count turn) const {
    const auto cell = std::ranges::find(cells_, std::optional(turn), &Cell::turn);
    return cell == cells_.end() ? QRectF() : cell->area;
}

void TurnStrip::mousePressEvent(QMouseEvent* event) {
    const auto cell = std::ranges::find_if(
        cells_, [&](const Cell& each) { return each.area.contains(event->position()); });
    if (const std::optional<Count> turn = cell == cells_.end() ? std::nullopt : cell->turn;
        turn && *turn <= match().recorded() && event->button() == Qt::LeftButton) {
        activity().send(intent::GoToTurn{*turn});
    }
}

void TurnStrip::wheelEvent(QWheelEvent* event) {
    event->ignore(); // A stray scroll must not rewind the game.
}

void TurnStrip::paint(Canvas& canvas) {
    const auto besideBadges = [&](const QRectF& area) {
        return area.adjusted(0, 0, 0, -look().row(smallType));
    };
    if (!cells_.empty()) {
        canvas.text(besideBadges(titleArea_), tr("Turns"), {bodyType, look().muted});
    }
    for (const Cell& cell : cells_) {
        if (cell.turn) {
            paintTurn(canvas, cell.area, *cell.turn);
        } else {
            canvas.text(besideBadges(cell.area), "· · ·", {bodyType, look().muted, true});
        }
    }
    const bool oneLine = widthOf(ending_, look().type(bodyType)) <= endingArea_.width();
    canvas.text(oneLine ? besideBadges(endingArea_) : endingArea_, ending_,
                {bodyType, look().muted, false, flushLeft});
    if (hasFocus()) {
        canvas.focusRing(bounds());
    }
}

void TurnStrip::paintTurn(Canvas& canvas, QRectF area, Count turn) const {
    const Player player = match().moverAt(turn);
    // Where every turn takes the same, its number says more.
    const QString took = turn < match().recorded() ? takings(match().moveAt(turn)) : QString();
    canvas.text(cut(area, Qt::BottomEdge, look().row(smallType)),
                rules().forced() ? asText(turn + 1) : took, {smallType, look().muted});
    const QRectF badge = squareAt(area.center(), area.height() - space(usualGap + tinyGap));
    canvas.badge(badge, player, game().name(player), turn < match().played());
    if (turn == match().played()) {
        canvas.badgeShape(inset(badge, -space(smallGap), -space(smallGap)), player, Qt::transparent,
                          canvas.stroke(look().text, plainLine));
    }
    if (marksMistakeAt(turn)) {
        const QRectF flag =
            squareAt(badge.topRight() + QPointF(-space(tinyGap), space(tinyGap)), space(largeGap));
        canvas.setPen(Qt::NoPen);
        canvas.setBrush(look().bad);
        canvas.drawEllipse(flag);
        canvas.mark(inset(flag, space(tinyGap), space(tinyGap)), false, look().ink);
    }
}

} // namespace coin
