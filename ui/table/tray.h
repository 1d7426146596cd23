#pragma once

#include "ui/paint/coin_layout.h"
#include "ui/paint/view.h"
#include "ui/table/prompt.h"

namespace coin {

class WayList;

/// The hand, its running total, and the buttons for whatever comes next.
class Tray : public View<> {
    Q_OBJECT

public:
    Tray(ViewContext context, QWidget* parent);

    /// Off hides the buttons: a class is still to find the way, or a rematch would spoil its
    /// result.
    void setWaysShown(bool shown);
    /// Presses the button, or takes the listed way, that the digit key `number` stands for.
    void choose(int number);
    void confirm();
    [[nodiscard]] Handful handful(Pile pile, Coins hand) const;

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    void mousePressEvent(QMouseEvent* event) override;
    void accept(std::size_t index);
    void placeButtons(QRectF& area);
    void placeList(QRectF& area);
    [[nodiscard]] bool showsHand() const;

    Prompt prompt_;
    bool waysShown_ = true;
    std::array<Button*, Prompt::mostButtons> buttons_{};
    WayList* list_ = nullptr;
    QRectF coinArea_;
    QRectF textArea_;
};

} // namespace coin
