#pragma once

#include "ui/view/draw/canvas.h"

#include <QStringList>

namespace coin {

// The pictures on a lesson's card of the Class page.

/// A glimpse of the lesson with that number, which answers none of its questions.
void drawEmblem(int lesson, Canvas& canvas, const QRectF& area);

/// The titles of its steps, as a numbered list in two columns. So that the cards look alike, it
/// draws nothing unless every lesson's list would fit.
void drawSteps(const QStringList& steps, const QList<QStringList>& ofAllLessons, Canvas& canvas,
               const QRectF& area);

} // namespace coin
