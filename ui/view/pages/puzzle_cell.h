#pragma once

#include "ui/model/players/player_record.h"
#include "ui/model/session/intent.h"
#include "ui/view/controls/button.h"

namespace coin {

/// A star, a tick for a puzzle solved without one, a cross for a miss, or an empty box.
void drawMark(Canvas& canvas, const QRectF& area, Mark mark);

/// A puzzle's button in the list: its number, and its mark.
class PuzzleCell : public Button {
public:
    PuzzleCell(PuzzleId its, QWidget* parent);

    PuzzleId puzzle;
    Mark mark = Mark::New;

private:
    void paintLabel(Canvas& canvas, const QColor& ink) override;
};

} // namespace coin
