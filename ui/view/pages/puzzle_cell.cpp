#include "ui/view/pages/puzzle_cell.h"

#include "ui/model/puzzles/chapter.h"
#include "ui/view/draw/icons.h"

namespace coin {

void drawMark(Canvas& canvas, const QRectF& area, Mark mark) {
    if (mark == Mark::Star) {
        drawIcon(canvas, Icon::Star, area, canvas.look.accent.alice);
    } else if (mark != Mark::New) {
        const bool solved = mark == Mark::Solved;
        canvas.mark(inset(area, 0.2 * area.width(), 0.2 * area.width()), solved,
                    solved ? canvas.look.text : canvas.look.warning);
    } else {
        canvas.card(inset(area, 1, 1), canvas.look.well, canvas.stroke(canvas.look.line, fineLine));
    }
}

PuzzleCell::PuzzleCell(PuzzleId its, QWidget* parent) : Button(parent), puzzle(its) {
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void PuzzleCell::paintLabel(Canvas& canvas, const QColor& ink) {
    const Look& look = canvas.look;
    QRectF area = rect();
    // A chapter shows no misses, since its stars can still be won.
    const Mark leastShown = puzzle.chapter == Chapter::teachers ? Mark::Tried : Mark::Solved;
    if (mark >= leastShown) {
        const qreal number = widthOf(text(), look.type(strongType), true);
        const qreal largest = std::min(look.lineHeight(strongType), area.height());
        const qreal side = std::clamp(area.width() - number - 4, 0.0, largest);
        area = inset(area, std::max((area.width() - number - 1.2 * side) / 2, 1.0), 0);
        const QRectF sign = squareAt(cut(area, Qt::RightEdge, side).center(), side);
        // On a ground of its own, so that it also shows on the next puzzle's colour.
        canvas.card(sign, look.well);
        drawMark(canvas, sign, mark);
    }
    canvas.text(area, text(), {strongType, ink, true});
}

} // namespace coin
