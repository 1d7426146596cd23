#include "ui/view/draw/pixmap_cache.h"

#include <QCache>
#include <QtMath>

namespace coin {
namespace {

struct SizedKey {
    PictureKey key;
    QSize pixels;
    int ratio;

    friend bool operator==(const SizedKey&, const SizedKey&) = default;
    friend std::size_t qHash(const SizedKey& sized, std::size_t seed = 0) {
        return qHashRange(sized.key.numbers.begin(), sized.key.numbers.end(),
                          qHashMulti(seed, sized.pixels.width(), sized.pixels.height()));
    }
};

constexpr qsizetype fewestPixelsKept = 400L * 400;

/// A picture costs its pixels.
QCache<SizedKey, QPixmap>& keptPictures() {
    static QCache<SizedKey, QPixmap> pictures(fewestPixelsKept);
    return pictures;
}

} // namespace

QPixmap cached(const PictureKey& key, QSizeF size, qreal ratio,
               const std::function<void(QPainter&)>& paint) {
    const QSize pixels(qCeil(size.width() * ratio), qCeil(size.height() * ratio));
    if (pixels.isEmpty()) {
        return {};
    }
    const SizedKey sized{key, pixels, qRound(1000 * ratio)};
    if (const QPixmap* known = keptPictures().object(sized)) {
        return *known;
    }
    QPixmap picture(pixels);
    picture.setDevicePixelRatio(ratio);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    paint(painter);
    painter.end();
    // A copy, since the original keeps its paint engine, which is larger than most pictures.
    keptPictures().insert(sized, new QPixmap(picture.copy()),
                          qsizetype(pixels.width()) * pixels.height());
    return picture;
}

void keepPicturesFor(QSize pixels) {
    const qsizetype share = qsizetype(pixels.width()) * pixels.height() / 8;
    keptPictures().setMaxCost(std::max(share, fewestPixelsKept));
}

void stamp(QPainter& painter, QPointF at, const QPixmap& picture) {
    const qreal ratio = picture.devicePixelRatio();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawPixmap(QPointF((at * ratio).toPoint()) / ratio, picture);
}

} // namespace coin
