#include "ui/view/pages/puzzle_cell.h"

#include "ui/model/text/fill.h"
#include "ui/view/draw/canvas.h"
#include "ui/view/draw/icons.h"

namespace coin {

void drawMark(Canvas& canvas, const QRectF& area, Progress::Mark mark) {
    if (mark == Progress::Mark::Star) {
        drawIcon(canvas, starIcon, area, canvas.look.accent.alice);
    } else if (mark == Progress::Mark::Solved) {
        canvas.mark(inset(area, 0.2 * area.width(), 0.2 * area.width()), true, canvas.look.text);
    }
}

void PuzzleCell::display(Puzzles::Place shown, Progress::Mark mark, bool next) {
    place = shown;
    mark_ = mark;
    setLabel(asText(place.number), next ? Tone::Alice : Tone::Quiet);
    setAccessibleName(place.chapter == 0 ? fill(tr("Puzzle %1"), place.number)
                                         : fill(tr("Puzzle %1.%2"), place.chapter, place.number));
    setAccessibleDescription(
        QStringList{"", "", tr("Solved"), tr("Solved with a star")}[static_cast<int>(mark)]);
}

void PuzzleCell::paintLabel(Canvas& canvas, const QColor& ink) {
    QRectF area = rect();
    if (mark_ >= Progress::Mark::Solved) {
        const qreal number = widthOf(text(), canvas.look.type(strongType), true);
        const qreal side = std::clamp(area.width() - number - 4, 0.0,
                                      std::min(canvas.look.row(strongType), area.height()));
        area = inset(area, std::max((area.width() - number - 1.2 * side) / 2, 1.0), 0);
        drawMark(canvas, squareAt(cut(area, Qt::RightEdge, side).center(), side), mark_);
    }
    canvas.text(area, text(), {strongType, ink, true});
}

} // namespace coin
