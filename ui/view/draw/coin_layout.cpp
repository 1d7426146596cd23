#include "ui/view/draw/coin_layout.h"

#include "ui/model/text/fill.h"

namespace coin {
namespace {

// In diameters.
constexpr qreal pitch = 1.1;
constexpr qreal airyPitch = 1.24;
constexpr qreal groupGap = 0.4;

constexpr Count mostInHandful = 20;

} // namespace

CoinGrid::CoinGrid(const QRectF& area, Count count, qreal largest, Count group) : group_(group) {
    count = std::max<Count>(count, 1);
    const auto linesOf = [&](Count columns) -> Count { return (count + columns - 1) / columns; };
    const auto widthOfLine = [&](Count columns) {
        return offsetOf(std::min(columns, count) - 1) + 1;
    };
    for (Count columns = group; columns < count + group; columns += group) {
        const qreal height = static_cast<qreal>(linesOf(columns) - 1) * pitch + 1;
        const qreal fitting = std::min(area.width() / widthOfLine(columns), area.height() / height);
        if (fitting > diameter_) {
            diameter_ = fitting;
            columns_ = columns;
        }
    }
    diameter_ = std::max(std::floor(std::min(diameter_, largest)), 1.0);

    const auto gaps = static_cast<qreal>(linesOf(columns_) - 1);
    linePitch_ = std::min((area.height() - diameter_) / std::max(gaps, 1.0),
                          diameter_ * (group > 1 ? airyPitch : pitch));
    origin_ = area.center() -
              QPointF(widthOfLine(columns_) * diameter_, gaps * linePitch_ + diameter_) / 2;
}

qreal CoinGrid::offsetOf(Count column) const {
    const Count gaps = group_ > 1 ? column / group_ : 0;
    return static_cast<qreal>(column) * pitch + static_cast<qreal>(gaps) * groupGap;
}

QRectF CoinGrid::spot(Count index) const {
    const Count line = index / columns_;
    const QPointF offset(offsetOf(index % columns_) * diameter_,
                         static_cast<qreal>(line) * linePitch_);
    return {origin_ + offset, QSizeF(diameter_, diameter_)};
}

Handful::Handful(const QRectF& area, Count count, qreal largest, const Look& look) {
    const CoinGrid grid(area, std::min(count, mostInHandful), largest);
    if (count <= 1 ||
        (count <= mostInHandful &&
         grid.diameter() >= std::max<qreal>(1.16 * look.smallestType, look.space(strongType)))) {
        for (Count index = 0; index < count; ++index) {
            spots_.push_back(grid.spot(index));
        }
        return;
    }
    QRectF room = area;
    const qreal label = widthOf(fill("×%1", count), look.type(bodyType), true);
    if (area.height() - look.lineHeight(bodyType) > area.width() - label) {
        const qreal coin =
            std::min({largest, area.width(), area.height() - look.lineHeight(bodyType)});
        room = inset(area, 0, (area.height() - coin - look.lineHeight(bodyType)) / 2);
        multiplier_ = cut(room, Qt::BottomEdge, look.lineHeight(bodyType));
    } else {
        const qreal coin =
            std::min({largest, area.height(), area.width() - label - look.space(tinyGap)});
        room = inset(area, (area.width() - coin - label - look.space(tinyGap)) / 2, 0);
        multiplier_ = cut(room, Qt::RightEdge, label, look.space(tinyGap));
    }
    spots_.push_back(CoinGrid(room, 1, largest).spot(0));
}

void Handful::draw(Canvas& canvas, CoinDesign design, Count present) const {
    for (Count index = 0; const QRectF& spot : spots_) {
        if (index++ < present) {
            drawCoin(canvas, spot, design);
        } else {
            drawGap(canvas, spot);
        }
    }
    if (!multiplier_.isNull() && present > 0) {
        canvas.text(multiplier_, fill("×%1", present), {bodyType, canvas.look.text, true});
    }
}

} // namespace coin
