#pragma once

#include <QPainter>

#include <array>
#include <functional>

namespace coin {

/// What a picture is of, and the numbers that tell it from others of that kind.
struct PictureKey {
    enum class Kind { Rounded, Coin, BlankCoin, Gap, Layer, Stack, Heading };

    Kind kind;
    std::array<qint64, 5> numbers;

    friend bool operator==(const PictureKey&, const PictureKey&) = default;
};

/// What `paint` draws, painted once for each key, size and pixel ratio. Copying a curved or
/// shaded shape is many times quicker than painting it again.
[[nodiscard]] QPixmap cached(const PictureKey& key, QSizeF size, qreal ratio,
                             const std::function<void(QPainter&)>& paint);

/// Makes room for what a window of that size shows, and not for every size that it has had.
void keepPicturesFor(QSize pixels);

/// On whole device pixels a picture is copied, not resampled, and so stays sharp.
void stamp(QPainter& painter, QPointF at, const QPixmap& picture);

} // namespace coin
