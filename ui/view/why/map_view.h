#pragma once

#include "ui/view/controls/view.h"
#include "ui/view/why/map_plot.h"

namespace coin {

/// The outcome map beside its key. Pointing at a cell draws its moves and gives its reason, and
/// choosing one sets those piles.
class MapView : public PaintedView<> {
    Q_OBJECT

public:
    MapView(Activity& activity, QWidget* parent);

    [[nodiscard]] MapPlot plot() const;

protected:
    [[nodiscard]] virtual MapFrame fittingFrame() const { return MapFrame::following(match()); }
    /// Whether a cell shows its outcome.
    [[nodiscard]] virtual bool knows(Coins /*piles*/) const { return reveals().map; }
    /// While no cell is pointed at.
    [[nodiscard]] virtual QString caption() const;
    [[nodiscard]] virtual bool byWinners() const { return false; }
    /// Draws the game on the cells.
    virtual void paintMarks(Canvas& canvas, const MapPlot& map) const;
    void readState() override;

private:
    void noteChange(Change change) override;
    void paint(Canvas& canvas) override;
    void paintKey(Canvas& canvas) const;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void pointAt(std::optional<Coins> piles);
    void choose();
    [[nodiscard]] QString explain(Coins piles) const;
    [[nodiscard]] qreal coinSide() const { return 1.3 * look().lineHeight(strongType); }

    Button* back_ = addButton(tr("Back"), intent::Show{Aid::None});
    MapFrame frame_ = MapFrame::following(match());
    std::optional<Coins> pointed_;
    /// While the piles are ones chosen here, the frame holds still under the pointer.
    std::optional<Coins> chosen_;
};

} // namespace coin
