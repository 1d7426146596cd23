#pragma once

#include "ui/view/controls/view.h"

#include <QAbstractSlider>

namespace coin {

/// The turns played and, where they are certain and may be shown, the turns to come.
/// Being a slider gives it keys and an accessible value.
class TurnStrip : public PaintedView<Activity, QAbstractSlider> {
    Q_OBJECT

public:
    TurnStrip(Activity& activity, QWidget* parent);

    /// Empty if that turn is not on show.
    [[nodiscard]] QRectF areaOf(Count turn) const;

    [[nodiscard]] QSize sizeHint() const override;

private:
    struct Cell {
        std::optional<Count> turn; ///< Empty for turns left out.
        QRectF area;
    };

    void readState() override;
    void paint(Canvas& canvas) override;
    void mousePressEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void paintTurn(Canvas& canvas, QRectF area, Count turn) const;
    void arrange(Count total);
    [[nodiscard]] bool marksMistakeAt(Count turn) const;

    std::vector<Cell> cells_;
    QRectF titleArea_;
    QRectF endingArea_;
    QString ending_;
};

} // namespace coin
