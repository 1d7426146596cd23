#pragma once

#include "ui/model/session/prompt.h"
#include "ui/view/draw/canvas.h"

#include <QPushButton>

namespace coin {

/// A button in the look's colours and scale. A click takes no focus. It may hold a
/// layout in place of a label.
class Button : public QPushButton {
    Q_OBJECT

public:
    enum class Tone { Quiet, Flat, Bare, Strong, Alice, Bob, Wins, Loses };

    explicit Button(QWidget* parent, qreal typeSize = bodyType);

    /// `label` is shown as typed, and may hold marked coins.
    void setLabel(const QString& label, Tone tone = Tone::Quiet);
    void setOffer(const Offer& offer);
    void setTypeSize(qreal units);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override;

signals:
    /// The offer has been pressed.
    void accepted(const coin::Intent& intent);

protected:
    /// Draws the label, on a button whose ground is painted already.
    virtual void paintLabel(Canvas& canvas, const QColor& ink);
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] bool hovered() const;
    [[nodiscard]] QColor colour() const;
    [[nodiscard]] QColor labelColour() const;
    void paintGround(Canvas& canvas, const QRectF& area) const;
    void paintDisabledGround(Canvas& canvas, const QRectF& area) const;

    Offer offer_;
    Tone tone_ = Tone::Quiet;
    qreal typeSize_;
};

[[nodiscard]] constexpr Button::Tone toneOf(Player player) {
    return player == Player::Alice ? Button::Tone::Alice : Button::Tone::Bob;
}

/// For buttons and menus, which take a lone & as a mnemonic.
[[nodiscard]] inline QString withoutMnemonics(QString text) {
    return text.replace(u'&', "&&");
}

} // namespace coin
