#pragma once

#include "ui/paint/view.h"

namespace coin {

class Button;
class CountEdit;

/// A pile's size and coin value, with the controls that change the size.
class PileHeader : public View<> {
    Q_OBJECT

public:
    PileHeader(ViewContext context, Pile pile, QWidget* parent);

    void setEditable(bool editable);
    [[nodiscard]] qreal fittingWidth() const;

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    [[nodiscard]] bool editable() const { return editable_ && session().canEditPiles(); }
    [[nodiscard]] qreal fieldWidth() const;
    [[nodiscard]] qreal controlsWidth() const;
    [[nodiscard]] QString title() const;

    Pile pile_;
    bool editable_ = true;
    Button* fewer_;
    CountEdit* size_;
    Button* more_;
};

} // namespace coin
