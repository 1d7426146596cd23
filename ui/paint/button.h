#pragma once

#include "ui/paint/look.h"

#include <QPushButton>

namespace coin {

/// A button in the look's colours and scale. A click leaves the focus on the table.
class Button : public QPushButton {
public:
    enum class Tone { Quiet, Strong, Alice, Bob, Wins, Loses };

    Button(const Look& look, QWidget* parent);

    /// `label` is shown as typed. `key` is the digit that presses the button, or 0.
    void setLabel(const QString& label, Tone tone = Tone::Quiet, int key = 0);
    void setTypeSize(qreal units) { typeSize_ = units; }
    [[nodiscard]] qreal fittingWidth() const;

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    [[nodiscard]] QColor colour() const;

    const Look& look_;
    QString label_;
    Tone tone_ = Tone::Quiet;
    int key_ = 0;
    qreal typeSize_ = strongType;
};

[[nodiscard]] constexpr Button::Tone toneOf(Player player) {
    return player == Player::Alice ? Button::Tone::Alice : Button::Tone::Bob;
}

/// For buttons and menus, which take a lone & as a mnemonic.
[[nodiscard]] inline QString withoutMnemonics(QString text) {
    return text.replace(u'&', "&&");
}

} // namespace coin
