#include "ui/table/flights.h"

namespace coin {

Flights::Flights(ViewContext context, QWidget* parent) : View(context, parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    hide();
    clock_.setStartValue(0.0);
    clock_.setEndValue(1.0);
    connect(&clock_, &QVariantAnimation::valueChanged, this, [this] { update(); });
    connect(&clock_, &QVariantAnimation::finished, this, &Flights::land);
}

bool Flights::launch(std::vector<Flight> flights) {
    land();
    const auto time = static_cast<int>(flightTime(session().preferences().pace).count());
    if (time == 0 || flights.empty()) {
        return false;
    }
    flights_ = std::move(flights);
    setGeometry(parentWidget()->rect());
    show();
    clock_.setDuration(time);
    clock_.start();
    return true;
}

void Flights::land() {
    clock_.stop();
    hide();
    emit landed();
}

void Flights::paint(Canvas& canvas) {
    // The coins leave one after another, over the first part of the time.
    constexpr qreal stagger = 0.25;
    const QEasingCurve ease(QEasingCurve::InOutCubic);
    qreal delay = 0;
    for (const Flight& flight : flights_) {
        const qreal along =
            ease.valueForProgress((clock_.currentValue().toReal() - delay) / (1 - stagger));
        delay += stagger / static_cast<qreal>(flights_.size());
        const QRectF& from = flight.from.area;
        const qreal largest = std::floor(std::max(from.width(), flight.to.width()));
        const QPixmap picture =
            coinPicture({rules(), flight.from.pile}, largest, devicePixelRatio(), look());
        const qreal scale = std::lerp(from.width(), flight.to.width(), along) / largest;
        const QPointF corner = from.topLeft() + (flight.to.topLeft() - from.topLeft()) * along;
        canvas.drawPixmap({corner, picture.deviceIndependentSize() * scale}, picture,
                          picture.rect());
    }
}

} // namespace coin
