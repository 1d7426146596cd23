#pragma once

#include "ui/view/pages/lessons/lessons_part.h"

namespace coin {

class CountEdit;

/// A moment's cards, one under another. On an editable page, piles of any size stand above them.
class CardsView : public LessonsPart<> {
    Q_OBJECT

public:
    CardsView(ViewContext context, QWidget* parent);

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    [[nodiscard]] CountEdit* field(Pile pile) const;
    [[nodiscard]] qreal heightOfCard(const Card& card, qreal typeSize) const;
    [[nodiscard]] qreal titleWidth() const { return 0.26 * cardsArea_.width(); }

    std::array<CountEdit*, 2> fields_{};
    QRectF cardsArea_;
};

} // namespace coin
