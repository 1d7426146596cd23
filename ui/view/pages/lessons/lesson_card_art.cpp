#include "ui/view/pages/lessons/lesson_card_art.h"

#include "ui/model/text/fill.h"
#include "ui/view/pages/lessons/strip_view.h"

namespace coin {

void drawEmblem(int lesson, Canvas& canvas, const QRectF& area) {
    const qreal side = std::min(area.height(), 1.2 * canvas.look.lineHeight(largeType));
    const auto place = [&](int index) {
        return squareAt(area.center() + QPointF(1.15 * side * index, 0), side);
    };
    if (side < canvas.look.lineHeight(bodyType)) {
        return;
    }
    if (lesson == 1) {
        for (int index = -2; index <= 2; ++index) {
            const Player player = index % 2 == 0 ? Player::Alice : Player::Bob;
            canvas.badge(place(index), player, standardName(player));
        }
    } else if (lesson == 2) {
        drawOutcomeCell(canvas, place(-1), false);
        drawOutcomeCell(canvas, place(0), true);
        canvas.card(place(1), canvas.look.well, canvas.stroke(canvas.look.line, fineLine));
        canvas.text(place(1), "?", {largeType, canvas.look.text, true});
    } else {
        canvas.text(area, "while x >= 1", {largeType, canvas.look.accent.alice, true});
    }
}

void drawSteps(const QStringList& steps, const QList<QStringList>& ofAllLessons, Canvas& canvas,
               const QRectF& area) {
    const Look& look = canvas.look;
    const qsizetype most = std::ranges::max(ofAllLessons, {}, &QStringList::size).size();
    const qreal gap = look.space(usualGap);
    const auto cellFor = [&](qsizetype lines) {
        return QSizeF(
            lines < most ? (area.width() - gap) / 2 : area.width(),
            std::min(area.height() / static_cast<qreal>(lines), 2.2 * look.lineHeight(smallType)));
    };
    const auto allFit = [&](QSizeF cell) {
        const auto fits = [&](const QString& step) {
            return heightOf(step, cell.width() - look.lineHeight(smallType),
                            look.type(smallType)) <= cell.height();
        };
        return std::ranges::all_of(
            ofAllLessons, [&](const QStringList& each) { return std::ranges::all_of(each, fits); });
    };
    // Two columns or, on a narrow card, one.
    const qsizetype half = (most + 1) / 2;
    const qsizetype lines = allFit(cellFor(half)) ? half : most;
    const QSizeF cell = cellFor(lines);
    if (!allFit(cell)) {
        return;
    }
    for (qsizetype index = 0; index < steps.size(); ++index) {
        const qsizetype column = index / lines;
        const QPointF offset((cell.width() + gap) * static_cast<qreal>(column),
                             cell.height() * static_cast<qreal>(index % lines));
        QRectF place(area.topLeft() + offset, cell);
        canvas.text(cut(place, Qt::LeftEdge, look.lineHeight(smallType)), asText(index + 1),
                    {smallType, look.muted, true, flushLeft});
        canvas.text(place, steps[index], {smallType, look.text, false, flushLeft});
    }
}

} // namespace coin
