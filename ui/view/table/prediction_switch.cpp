#include "ui/view/table/prediction_switch.h"

#include <QPainterPath>

namespace coin {

PredictionSwitch::PredictionSwitch(Activity& activity, QWidget* parent) : View(activity, parent) {
    setLabel({}, Tone::Flat);
    setAccessibleName(tr("Prediction"));
    setCheckable(true);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &Button::clicked, this,
            [this] { this->activity().send(intent::Predict{!prompt().predicts.value_or(false)}); });
}

QSize PredictionSwitch::sizeHint() const {
    const int tall = qRound(1.15 * look().type(largeType));
    return {qRound(1.4 * tall), tall};
}

void PredictionSwitch::readState() {
    const bool predicts = prompt().predicts.value_or(false);
    setChecked(predicts);
    setToolTip(predicts ? tr("Hide the prediction (P)") : tr("Show the prediction (P)"));
}

void PredictionSwitch::paintLabel(Canvas& canvas, const QColor& ink) {
    const QRectF eye = inset(rect(), 0.17 * width(), 0.24 * height());
    const QPointF middle = eye.center();
    QPainterPath lids({eye.left(), middle.y()});
    lids.quadTo({middle.x(), middle.y() - eye.height()}, {eye.right(), middle.y()});
    lids.quadTo({middle.x(), middle.y() + eye.height()}, {eye.left(), middle.y()});
    canvas.strokePath(lids, canvas.stroke(ink, plainLine));
    canvas.setPen(canvas.stroke(ink, plainLine));
    canvas.setBrush(isChecked() ? QBrush(ink) : QBrush());
    canvas.drawEllipse(squareAt(middle, 0.45 * eye.height()));
    if (!isChecked()) {
        canvas.drawLine(eye.bottomLeft(), eye.topRight());
    }
}

} // namespace coin
