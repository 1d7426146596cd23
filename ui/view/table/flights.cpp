#include "ui/view/table/flights.h"

namespace coin {
namespace {

/// What to repaint for these coins. It is kept small, since everything beneath it is painted again.
/// But a region of many parts is slower than the one box around them.
QRegion regionOf(const Spots& spots) {
    constexpr std::size_t mostParts = 40;
    QRegion region;
    QRect box;
    for (const Spot& spot : spots) {
        const qreal shadow = 0.08 * spot.area.width() + 2;
        const QRect area = spot.area.adjusted(-1, -1, shadow, shadow).toAlignedRect();
        box |= area;
        if (spots.size() <= mostParts) {
            region += area;
        }
    }
    return spots.size() <= mostParts ? region : box;
}

} // namespace

Flights::Flights(Activity& activity, QWidget* parent) : PaintedView(activity, parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    resize(0, 0);
    clock_.setParent(this);
    clock_.setStartValue(0.0);
    clock_.setEndValue(1.0);
    connect(&clock_, &QVariantAnimation::valueChanged, this,
            [this](const QVariant& time) { advance(time.toReal()); });
    connect(&clock_, &QVariantAnimation::finished, this, &Flights::land);
}

bool Flights::launch(std::vector<Flight> flights) {
    land();
    const auto time = static_cast<int>(flightTime(activity().preferences().pace).count());
    if (time == 0 || flights.empty()) {
        return false;
    }
    flights_ = std::move(flights);
    setGeometry(parentWidget()->rect());
    advance(0);
    clock_.setDuration(time);
    clock_.start();
    return true;
}

void Flights::redirect(const std::vector<QRectF>& places) {
    if (places.size() != flights_.size()) {
        land();
        return;
    }
    setGeometry(parentWidget()->rect());
    for (std::size_t index = 0; index < places.size(); ++index) {
        flights_[index].to = places[index];
    }
}

void Flights::land() {
    clock_.stop();
    // It stays on show, since hiding it would lay its parent out again and repaint all of it.
    if (!airborne_.empty()) {
        update(regionOf(airborne_));
        airborne_.clear();
        emit landed();
    }
}

void Flights::advance(qreal time) {
    // The coins leave one after another, over the first part of the time.
    constexpr qreal stagger = 0.25;
    // A few sizes, so that each is a picture to copy rather than to scale.
    constexpr qreal sizes = 6;
    const QEasingCurve glide(QEasingCurve::InOutCubic);
    Spots touched = std::exchange(airborne_, {});
    qreal delay = 0;
    for (const Flight& flight : flights_) {
        const qreal share = std::clamp((time - delay) / (1 - stagger), 0.0, 1.0);
        const qreal along = glide.valueForProgress(share);
        delay += stagger / static_cast<qreal>(flights_.size());
        const QRectF& from = flight.from.area;
        const qreal size =
            std::lerp(from.width(), flight.to.width(), std::round(along * sizes) / sizes);
        const QPointF centre = from.center() + (flight.to.center() - from.center()) * along;
        airborne_.push_back({flight.from.pile, squareAt(centre, std::floor(size))});
    }
    touched.insert(touched.end(), airborne_.begin(), airborne_.end());
    update(regionOf(touched));
}

void Flights::paint(Canvas& canvas) {
    for (const Spot& coin : airborne_) {
        drawCoin(canvas, coin.area, {rules(), coin.pile});
    }
}

} // namespace coin
