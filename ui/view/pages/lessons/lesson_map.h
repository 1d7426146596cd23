#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/why/map_view.h"

#include <QVariantAnimation>

namespace coin {

/// The map as a class fills it: from the end of the game backwards, and with its own results.
class LessonMap : public MapView {
    Q_OBJECT

public:
    LessonMap(Lessons& lessons, QWidget* parent);

private:
    void readState() override;
    [[nodiscard]] MapFrame fittingFrame() const override;
    [[nodiscard]] bool knows(Coins piles) const override { return order_.indexOf(piles) < filled_; }
    [[nodiscard]] QString caption() const override;
    void paintMarks(Canvas& canvas, const MapPlot& map) const override;
    void paintTurns(Canvas& canvas, const MapPlot& map) const;
    void paintResult(Canvas& canvas, const MapPlot& map, Coins piles) const;

    [[nodiscard]] bool byWinners() const override {
        return lessons_.page().scene == Scene::Winners;
    }
    /// Repaints just the cells that this adds.
    void fillUpTo(Count cells);
    [[nodiscard]] QList<Coins> resultsInFrame() const;

    Lessons& lessons_;
    std::optional<Rules> orderedFor_;
    QList<Coins> order_; ///< The cells, shortest games first.
    Count filled_ = 0;
    QVariantAnimation sweep_;
};

} // namespace coin
