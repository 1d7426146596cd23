#include "ui/view/controls/background.h"

#include <QGuiApplication>
#include <QLayout>
#include <QPaintEvent>
#include <QPainter>

namespace coin {
namespace {

constexpr QSizeF windowInUnits(1200, 720);
constexpr QSizeF slideInUnits(880, 692);
/// Presented type is at least this share of the screen's height or, on an upright screen, of the
/// height that a slide of its width would have.
constexpr qreal backRowShare = 1.0 / 30;

int pixelSizeOfFont(const QWidget& widget) {
    constexpr int pointsInInch = 72;
    const QFont& font = widget.font();
    if (font.pixelSize() > 0) {
        return font.pixelSize();
    }
    return qRound(font.pointSizeF() * widget.logicalDpiY() / pointsInInch);
}

} // namespace

Background::Background(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    // The size decides the scale, so what is on the background must not decide the size.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setMinimumSize(1, 1);
    restyle(false);
}

void Background::setLook(bool white, bool presenting) {
    if (white != white_ || presenting != look_.presenting) {
        white_ = white;
        restyle(presenting);
    }
}

void Background::restyle(bool presenting) {
    const QSizeF units = presenting ? slideInUnits : windowInUnits;
    look_ = white_ ? Look::white() : Look::felt();
    look_.unit = std::min(width() / units.width(), height() / units.height());
    look_.presenting = presenting;

    const int forBackRow = qCeil(std::min(height(), width() * 3 / 4) * backRowShare);
    if (presenting) {
        look_.smallestType = forBackRow;
    } else {
        // The system's font sets the smallest type, as far as the layouts have room for it.
        const int wanted = std::max(pixelSizeOfFont(*this), Look().smallestType);
        look_.smallestType = std::min({wanted, forBackRow, width() / 56});
    }
    for (QLayout* layout : findChildren<QLayout*>()) {
        layout->invalidate();
    }
    QEvent restyled(QEvent::StyleChange);
    for (QWidget* child : findChildren<QWidget*>()) {
        QCoreApplication::sendEvent(child, &restyled);
    }
    update();
}

void Background::paintEvent(QPaintEvent* event) {
    QPainter(this).fillRect(event->rect(), look_.ground);
}

void Background::resizeEvent(QResizeEvent* /*event*/) {
    restyle(look_.presenting);
}

void Background::changeEvent(QEvent* event) {
    if (event->type() == QEvent::FontChange) {
        restyle(look_.presenting);
    }
}

const Look& lookOf(const QWidget* widget) {
    for (; widget != nullptr; widget = widget->parentWidget()) {
        if (const auto* background = qobject_cast<const Background*>(widget)) {
            return background->look();
        }
    }
    const auto compact = [](Look look) {
        look.unit = 0.85;
        return look;
    };
    static const Look dark = compact(Look::felt());
    static const Look light = compact(Look::white());
    const QPalette palette = QGuiApplication::palette();
    const bool isDark =
        palette.window().color().lightness() < palette.windowText().color().lightness();
    return isDark ? dark : light;
}

} // namespace coin
