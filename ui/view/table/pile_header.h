#pragma once

#include "ui/view/controls/view.h"

namespace coin {

class Button;
class CountEdit;

/// A pile's size and coin value, with the controls that change the size.
class PileHeader : public View<> {
    Q_OBJECT

public:
    PileHeader(ViewContext context, Pile pile, QWidget* parent);

    [[nodiscard]] qreal fittingWidth() const;

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    [[nodiscard]] bool editable() const { return activity().allows(Right::EditPiles); }
    [[nodiscard]] qreal fieldWidth() const;
    [[nodiscard]] qreal controlsWidth() const;
    [[nodiscard]] QString title() const;

    Pile pile_;
    bool held_ = false; ///< A button has stayed down since its last step.
    Button* fewer_;
    CountEdit* size_;
    Button* more_;
};

} // namespace coin
