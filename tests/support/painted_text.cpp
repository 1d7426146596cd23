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
        if (std::exchange(moved_, false)) {
            record_.texts << QString();
        }
        record_.texts.back() += item.text();
        record_.text += item.text() + u' ';
        record_.smallestType = std::min(record_.smallestType, QFontInfo(item.font()).pixelSize());
    }

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    /// Each text is drawn from an origin of its own, however many lines and fonts it has.
    void updateState(const QPaintEngineState& changed) override {
        moved_ = moved_ || changed.state().testFlag(DirtyTransform);
    }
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
    bool moved_ = true;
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

bool PaintedText::contains(const QString& whole) const {
    const QString wanted = withoutSpaces(whole);
    for (qsizetype first = 0; first < texts.size(); ++first) {
        QString run;
        for (qsizetype next = first; next < texts.size() && run.size() < wanted.size(); ++next) {
            run += withoutSpaces(texts[next]);
        }
        if (run == wanted) {
            return true;
        }
    }
    return false;
}

bool PaintedText::mentions(const QString& part) const {
    return withoutSpaces(text).contains(withoutSpaces(part));
}

QString withoutSpaces(QString text) {
    return text.removeIf([](QChar character) { return character.isSpace(); });
}
