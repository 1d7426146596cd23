#include "ui/view/draw/pixmap_cache.h"

#include <QPixmapCache>
#include <QtMath>

namespace coin {

QPixmap cached(const QString& key, QSizeF size, qreal ratio,
               const std::function<void(QPainter&)>& paint) {
    const QSize pixels(qCeil(size.width() * ratio), qCeil(size.height() * ratio));
    const QString fullKey =
        key + QString::asprintf(" %d %d %d", pixels.width(), pixels.height(), qRound(1000 * ratio));
    QPixmap picture;
    if (!pixels.isEmpty() && !QPixmapCache::find(fullKey, &picture)) {
        picture = QPixmap(pixels);
        picture.setDevicePixelRatio(ratio);
        picture.fill(Qt::transparent);
        QPainter painter(&picture);
        painter.setRenderHint(QPainter::Antialiasing);
        paint(painter);
        painter.end();
        QPixmapCache::insert(fullKey, picture);
    }
    return picture;
}

void keepPicturesFor(QSize pixels) {
    // In KiB. A pixel takes four bytes, so this holds a quarter of the window.
    constexpr int least = 1024;
    QPixmapCache::setCacheLimit(std::max(pixels.width() * pixels.height() / 1024, least));
}

void stamp(QPainter& painter, QPointF at, const QPixmap& picture) {
    const qreal ratio = picture.devicePixelRatio();
    painter.setRenderHint(QPainter::SmoothPixmapTransform, false);
    painter.drawPixmap(QPointF((at * ratio).toPoint()) / ratio, picture);
}

} // namespace coin
