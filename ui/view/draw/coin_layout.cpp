#include "ui/view/draw/coin_layout.h"

#include "ui/model/text/fill.h"

#include <cmath>

namespace coin {
namespace {

// In diameters.
constexpr qreal spotPitch = 1.07;
constexpr qreal blockGap = 0.36;

constexpr Count mostInHandful = 20;

} // namespace

Block Block::squareOf(Count coins) {
    return {coins, static_cast<Count>(std::sqrt(static_cast<qreal>(coins)))};
}

CoinGrid::CoinGrid(const QRectF& area, Count count, qreal largest, Block block) : block_(block) {
    Q_ASSERT(block.coins > 0 && block.lines > 0);
    count = std::max<Count>(count, 1);
    const Count blocks = (count + block.coins - 1) / block.coins;
    // Of the layouts that give the largest coins, the one with the fewest and fullest lines.
    for (Count lines = 1; lines <= blocks; ++lines) {
        const Count across = (blocks + lines - 1) / lines;
        const QSizeF size = extent(count, across);
        const qreal fitting = std::floor(
            std::min({area.width() / size.width(), area.height() / size.height(), largest}));
        if (fitting > diameter_) {
            diameter_ = fitting;
            blocksAcross_ = across;
        }
    }
    diameter_ = std::max(diameter_, 1.0);
    const QSizeF size = extent(count, blocksAcross_) * diameter_;
    origin_ = area.center() - QPointF(size.width(), size.height()) / 2;
}

QSizeF CoinGrid::blockPitch() const {
    return {static_cast<qreal>(block_.columns()) * spotPitch + (block_.coins > 1 ? blockGap : 0),
            static_cast<qreal>(block_.lines) * spotPitch + (block_.lines > 1 ? blockGap : 0)};
}

QSizeF CoinGrid::extent(Count count, Count across) const {
    const Count blocks = (count + block_.coins - 1) / block_.coins;
    const Count down = (blocks + across - 1) / across;
    const Count columns = std::min(block_.columns(), count);
    const Count lines = std::min(block_.lines, (count + columns - 1) / columns);
    return {static_cast<qreal>(across - 1) * blockPitch().width() +
                static_cast<qreal>(columns - 1) * spotPitch + 1,
            static_cast<qreal>(down - 1) * blockPitch().height() +
                static_cast<qreal>(lines - 1) * spotPitch + 1};
}

QRectF CoinGrid::spot(Count index) const {
    const Count block = index / block_.coins;
    const Count blocksAbove = block / blocksAcross_;
    const Count blocksLeft = block % blocksAcross_;
    const Count inBlock = index % block_.coins;
    const Count line = inBlock / block_.columns();
    const Count column = inBlock % block_.columns();
    const QPointF offset(static_cast<qreal>(blocksLeft) * blockPitch().width() +
                             static_cast<qreal>(column) * spotPitch,
                         static_cast<qreal>(blocksAbove) * blockPitch().height() +
                             static_cast<qreal>(line) * spotPitch);
    return {origin_ + offset * diameter_, QSizeF(diameter_, diameter_)};
}

Handful::Handful(const QRectF& area, Count count, qreal largest, const Look& look) {
    const CoinGrid grid(area, std::min(count, mostInHandful), largest);
    const bool legible = count <= mostInHandful && grid.diameter() >= look.legibleCoin();
    if (count <= 1 || legible) {
        for (Count index = 0; index < count; ++index) {
            spots_.push_back(grid.spot(index));
        }
        return;
    }
    QRectF room = area;
    const qreal label = widthOf(fill("×%1", count), look.type(bodyType), true);
    // The multiplier goes under the coin or beside it, whichever leaves the coin larger.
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
    for (Count index = 0; index < std::ssize(spots_); ++index) {
        const QRectF& spot = spots_[static_cast<std::size_t>(index)];
        if (index < present) {
            drawCoin(canvas, spot, design);
        } else {
            drawGap(canvas, spot, canvas.look.line);
        }
    }
    if (!multiplier_.isNull() && present > 0) {
        canvas.text(multiplier_, fill("×%1", present), {bodyType, canvas.look.text, true});
    }
}

} // namespace coin
