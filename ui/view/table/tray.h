#pragma once

#include "ui/view/controls/view.h"
#include "ui/view/draw/coin_layout.h"
#include "ui/view/table/tray_button.h"

namespace coin {

/// The hand, its running total, and the ways; or the buttons for whatever comes next.
/// Ways too many to show at once come in pages.
class Tray : public View<> {
    Q_OBJECT

public:
    Tray(ViewContext context, QWidget* parent);

    [[nodiscard]] qreal fittingHeight() const;
    /// Presses the button, or takes the way, that the digit key `number` stands for.
    void choose(int number);
    void confirm();
    /// It has no spots where the hand is not drawn.
    [[nodiscard]] Handful handful(Pile pile, Coins hand) const;

private:
    static constexpr Count mostButtons = 6;

    void noteChange(Change change) override;
    void readState() override;
    void paint(Canvas& canvas) override;
    void mousePressEvent(QMouseEvent* event) override;
    void listWays(QRectF& area);
    void placeButtons(QRectF& area);
    [[nodiscard]] bool showsWays() const { return prompt().tray.showsHand && reveals().ways; }
    [[nodiscard]] qreal textWidth() const;

    std::vector<TrayButton> listed_;
    Button* earlier_;
    std::array<Button*, mostButtons> buttons_{};
    Button* later_ = nullptr;
    Count wayInView_ = 0; ///< The index of a way on the page that is shown.
    Count perPage_ = mostButtons;
    QRectF coinArea_;
    QRectF textArea_;
};

} // namespace coin
