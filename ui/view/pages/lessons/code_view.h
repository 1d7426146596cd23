#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/choices.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/controls/view.h"

namespace coin {

class PileFields;

/// A program in the chosen language with its lit lines, beside the coins and its variables.
class CodeView : public View<Lessons> {
    Q_OBJECT

public:
    CodeView(Lessons& lessons, QWidget* parent);

private:
    void readState() override;
    void paintListing(Canvas& canvas, const QRectF& area) const;
    void paintCoins(Canvas& canvas, const QRectF& area) const;

    Code code_{};
    QString source_;
    // In the order of the Tab key.
    PileFields* piles_;
    Choices* languages_;
    Button* copy_;
    Figure* listing_;
    Figure* coins_;
    Panel* trace_;
    QList<Label*> cells_;
    Grid* grid_;
};

} // namespace coin
