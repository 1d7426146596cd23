#pragma once

#include <QString>
#include <QStringList>

#include <limits>

class QWidget;

/// The text that a widget really paints, caught on its way to the screen.
struct PaintedText {
    explicit PaintedText(QWidget& widget);

    /// Whether `whole` is one painted text from end to end, or several in a row. White space is
    /// ignored, since lines wrap.
    [[nodiscard]] bool contains(const QString& whole) const;
    /// Whether `part` stands anywhere, for a test that it does not.
    [[nodiscard]] bool mentions(const QString& part) const;

    QString text;
    QStringList texts;
    int smallestType = std::numeric_limits<int>::max();
};

/// Does what the event loop does before it paints, but lets no timer fire.
void settleLayouts();

QString withoutSpaces(QString text);
