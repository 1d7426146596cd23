#include "ui/view/controls/background.h"

#include <QPaintEvent>
#include <QPainter>
#include <QtMath>

namespace coin {
namespace {

constexpr QSizeF tableInUnits(880, 692);
constexpr QSizeF panelInUnits(310, 692);
/// Presented type is at least this share of the screen's height.
constexpr qreal backRowShare = 1.0 / 30;

} // namespace

Background::Background(Kind kind, QWidget* parent) : QWidget(parent), kind_(kind) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    restyle(false);
}

void Background::dress(Kind kind, bool presenting) {
    if (std::exchange(kind_, kind) != kind || presenting != look_.presenting) {
        restyle(presenting);
    }
}

void Background::restyle(bool presenting) {
    const bool panel = kind_ == Kind::Panel;
    const QSizeF units = panel ? panelInUnits : tableInUnits;
    look_ = panel ? Look::panel(palette()) : (kind_ == Kind::White ? Look::white() : Look::felt());
    look_.unit = std::min(width() / units.width(), height() / units.height());
    look_.presenting = presenting;
    // The system's font sets the smallest type, as far as the layouts have room for it.
    const int roomy = qCeil(height() * backRowShare);
    const int system = qRound(font().pixelSize() > 0 ? font().pixelSize()
                                                     : font().pointSizeF() * logicalDpiY() / 72);
    look_.smallestType =
        presenting
            ? roomy
            : std::min({std::max(system, Look().smallestType), roomy, width() / (panel ? 21 : 41)});
    for (QWidget* child : findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        child->setGeometry(rect());
    }
    emit restyled();
    update();
}

void Background::paintEvent(QPaintEvent* event) {
    // A vertical gradient is as quick as a plain fill; a radial one would need a cached copy.
    QLinearGradient glow(0, 0, 0, height());
    glow.setStops({{0, look_.ground}, {0.4, look_.glow}, {1, look_.ground}});
    QPainter painter(this);
    painter.fillRect(event->rect(), glow);
}

void Background::resizeEvent(QResizeEvent* /*event*/) {
    restyle(look_.presenting);
}

void Background::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::FontChange ||
        event->type() == QEvent::LanguageChange) {
        restyle(look_.presenting);
    }
}

} // namespace coin
