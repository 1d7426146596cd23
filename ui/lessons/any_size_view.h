#pragma once

#include "ui/paint/view.h"

namespace coin {

class CountEdit;
class Lesson;

/// Piles too large for the table: the time that playing would take, beside one division.
class AnySizeView : public View<> {
    Q_OBJECT

public:
    AnySizeView(ViewContext context, const Lesson& lesson, QWidget* parent);

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    [[nodiscard]] QRectF column(Pile pile) const;
    [[nodiscard]] QString byPlaying() const;
    [[nodiscard]] QString byDividing() const;

    const Lesson& lesson_;
    Coins piles_{maxPile, 1'000'000'000'004};
    std::array<CountEdit*, 2> fields_{};
};

} // namespace coin
