#pragma once

#include "ui/model/puzzles/puzzles.h"
#include "ui/view/controls/button.h"

namespace coin {

/// A star, or a tick for a puzzle solved without one.
void drawMark(Canvas& canvas, const QRectF& area, Progress::Mark mark);

/// A puzzle's button in the list: its number, and its star or tick.
class PuzzleCell : public Button {
    Q_OBJECT

public:
    using Button::Button;

    /// `next` is the puzzle to go on with.
    void display(Puzzles::Place shown, Progress::Mark mark, bool next);

    Puzzles::Place place;

private:
    void paintLabel(Canvas& canvas, const QColor& ink) override;

    Progress::Mark mark_ = Progress::Mark::New;
};

} // namespace coin
