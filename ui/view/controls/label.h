#pragma once

#include "ui/view/draw/canvas.h"

#include <QLabel>

namespace coin {

/// Plain text in the look's colours and scale. It wraps, and shrinks if it is given too little
/// room.
class Label : public QLabel {
    Q_OBJECT

public:
    struct Style {
        qreal size = bodyType;
        Ink ink = Ink::Text;
        bool bold = false;
        Qt::Alignment align = flushLeft;
        /// The label keeps the height of this many lines. With 0 it is as tall as its text, and
        /// hides when it has none.
        int lines = 1;

        friend bool operator==(const Style&, const Style&) = default;
    };

    Label(Style style, QWidget* parent, const QString& text = {});

    /// `text` may hold marked coins.
    void display(const QString& text) { display(text, style_); }
    void display(const QString& text, Ink ink);
    void display(const QString& text, Style style);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;
    [[nodiscard]] bool hasHeightForWidth() const override { return style_.lines == 0; }
    [[nodiscard]] int heightForWidth(int width) const override;

private:
    void paintEvent(QPaintEvent* event) override;

    Style style_;
    QString marked_;
};

/// A small picture among the labels and buttons of a layout.
class Figure : public QWidget {
public:
    using Paint = std::function<void(Canvas&, const QRectF&)>;

    /// `lines` is its size, in lines of body type.
    Figure(QSizeF lines, Paint paint, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override;

private:
    void paintEvent(QPaintEvent* event) override;

    QSizeF lines_;
    Paint paint_;
};

/// A card on the felt, to hold a layout.
class Panel : public QWidget {
public:
    using QWidget::QWidget;

    void addOutline() { outline_ = Qt::SolidLine; }

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Qt::PenStyle outline_ = Qt::NoPen;
};

} // namespace coin
