#include "tests/support/painted_text.h"

#include <QCoreApplication>
#include <QPaintEngine>
#include <QWidget>

namespace {

class Recorder : public QPaintEngine, public QPaintDevice {
public:
    Recorder(PaintedText& record, QSize size)
        : QPaintEngine(AllFeatures), record_(record), stand_(size, QImage::Format_Mono) {}

    void drawTextItem(const QPointF& /*at*/, const QTextItem& item) override {
        record_.text += item.text() + u' ';
        record_.smallestType = std::min(record_.smallestType, QFontInfo(item.font()).pixelSize());
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*picture*/,
                    const QRectF& /*from*/) override {}
    using QPaintEngine::drawPolygon;
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    [[nodiscard]] Type type() const override { return User; }
    [[nodiscard]] QPaintEngine* paintEngine() const override { return const_cast<Recorder*>(this); }

private:
    [[nodiscard]] int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth: return stand_.width();
        case PdmHeight: return stand_.height();
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return int(devicePixelRatioFScale());
        case PdmDepth: return 32;
        default: return stand_.logicalDpiX();
        }
    }

    PaintedText& record_;
    QImage stand_;
};

} // namespace

void settleLayouts() {
    // Each pass reaches one level of widgets further.
    for (int level = 0; level < 8; ++level) {
        QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    }
}

PaintedText::PaintedText(QWidget& widget) {
    settleLayouts();
    Recorder recorder(*this, widget.size());
    widget.render(&recorder);
}

bool PaintedText::contains(const QString& phrase) const {
    return withoutSpaces(text).contains(withoutSpaces(phrase));
}

QString withoutSpaces(QString text) {
    return text.removeIf([](QChar character) { return character.isSpace(); });
}
