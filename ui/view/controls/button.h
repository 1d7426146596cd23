#pragma once

#include "ui/view/draw/look.h"

#include <QPushButton>

namespace coin {

class Canvas;
class Background;

/// A button in the look's colours and scale. A click leaves the focus where it is. One gesture
/// presses it once: a double click or a held key does not press it again.
class Button : public QPushButton {
public:
    enum class Tone { Quiet, Flat, Strong, Alice, Bob, Wins, Loses };

    Button(const Look& look, QWidget* parent);

    /// `label` is shown as typed. `key` is the digit that presses the button, or 0.
    void setLabel(const QString& label, Tone tone = Tone::Quiet, int key = 0);
    /// Draws the label as a CoinLine in these coins. Empty draws plain text.
    void setCoins(const std::optional<Rules>& rules) { coins_ = rules; }
    void setTypeSize(qreal units) { typeSize_ = units; }
    /// Lets both clicks of a double click count.
    void setRepeats(bool repeats) { repeats_ = repeats; }
    [[nodiscard]] qreal fittingWidth() const;

protected:
    /// Draws the label, on a button whose ground is painted already.
    virtual void paintLabel(Canvas& canvas, const QColor& ink);
    void paintEvent(QPaintEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QColor colour() const;

    const Look& look_;
    QString label_;
    std::optional<Rules> coins_;
    Tone tone_ = Tone::Quiet;
    int key_ = 0;
    qreal typeSize_ = strongType;
    bool repeats_ = false;
};

/// Leaves the full screen, for a whiteboard with no keyboard. Every page shows one when presented.
class FullScreenExit : public Button {
    Q_OBJECT

public:
    FullScreenExit(Background& background, QWidget* parent);

private:
    void translate();
};

[[nodiscard]] constexpr Button::Tone toneOf(Player player) {
    return player == Player::Alice ? Button::Tone::Alice : Button::Tone::Bob;
}

/// For buttons and menus, which take a lone & as a mnemonic.
[[nodiscard]] inline QString withoutMnemonics(QString text) {
    return text.replace(u'&', "&&");
}

} // namespace coin
