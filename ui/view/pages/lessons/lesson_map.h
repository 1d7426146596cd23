#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/why/map_view.h"

#include <QVariantAnimation>

namespace coin {

class Label;

/// The map as a class fills it: from the end of the game backwards, and with its own results.
class LessonMap : public MapView {
    Q_OBJECT

public:
    LessonMap(Lessons& lessons, QWidget* parent);

    [[nodiscard]] MapPlot plot() const override;

private:
    void readState() override;
    [[nodiscard]] MapFrame fittingFrame() const override;
    [[nodiscard]] bool knows(Coins piles) const override;
    [[nodiscard]] QString caption() const override;
    void paintMarks(Canvas& canvas, const MapPlot& map) const override;
    void paintCaption(Canvas& canvas) const override;

    [[nodiscard]] bool byWinners() const { return lessons_.page().scene == Scene::Winners; }
    [[nodiscard]] qreal coinSide() const { return 1.3 * look().row(strongType); }
    void orderCells();
    /// Repaints just the cells that this adds.
    void fillUpTo(Count cells);
    [[nodiscard]] QList<Coins> resultsInFrame() const;
    [[nodiscard]] Count indexOf(Coins piles) const;

    Lessons& lessons_;
    QWidget* side_;
    PerPlayer<Label*> keys_; ///< Alice's is also the one for a win.
    Label* note_;
    std::optional<Rules> orderedFor_;
    QList<Coins> order_;  ///< The cells, shortest games first.
    QList<Count> places_; ///< Each cell's place in that order.
    Count filled_ = 0;
    QVariantAnimation sweep_;
};

} // namespace coin
