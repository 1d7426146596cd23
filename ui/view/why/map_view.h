#pragma once

#include "ui/view/controls/view.h"
#include "ui/view/why/map_plot.h"

namespace coin {

/// The outcome map on screen. Pointing at a cell draws its moves and gives its reason, and choosing
/// one sets those piles.
class MapView : public PaintedView<> {
    Q_OBJECT

public:
    MapView(Activity& activity, QWidget* parent);

    [[nodiscard]] virtual MapPlot plot() const;

protected:
    [[nodiscard]] virtual MapFrame fittingFrame() const { return MapFrame::following(match()); }
    /// Whether a cell shows its outcome.
    [[nodiscard]] virtual bool knows(Coins /*piles*/) const { return reveals().map; }
    /// While no cell is pointed at.
    [[nodiscard]] virtual QString caption() const { return MapPlot::axes(rules()); }
    /// Draws the game on the cells.
    virtual void paintMarks(Canvas& canvas, const MapPlot& map) const;
    virtual void paintCaption(Canvas& canvas) const;
    void readState() override;

private:
    void noteChange(Change change) override;
    void paint(Canvas& canvas) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void pointAt(std::optional<Coins> piles);
    void choose();
    [[nodiscard]] QString explain(Coins piles) const;
    [[nodiscard]] qreal footHeight() const { return 2.1 * look().row(strongType); }

    MapFrame frame_;
    std::optional<Coins> pointed_;
    /// While the piles are ones chosen here, the frame holds still under the pointer.
    std::optional<Coins> chosen_;
};

} // namespace coin
