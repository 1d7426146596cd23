#pragma once

#include <QString>

#include <limits>

class QWidget;

/// The text that a widget really paints, caught on its way to the screen.
struct PaintedText {
    explicit PaintedText(QWidget& widget);

    /// White space is ignored, since lines wrap.
    [[nodiscard]] bool contains(const QString& phrase) const;

    QString text;
    int smallestType = std::numeric_limits<int>::max();
};

/// Does what the event loop does before it paints, but lets no timer fire.
void settleLayouts();

QString withoutSpaces(QString text);
