#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/choices.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/controls/view.h"
#include "ui/view/pages/lessons/pile_fields.h"

namespace coin {

/// A program in the chosen language with its lit lines, beside the coins and its variables.
class CodeView : public View<Lessons> {
    Q_OBJECT

public:
    CodeView(Lessons& lessons, QWidget* parent);

private:
    void readState() override;
    void copy();
    void paintListing(Canvas& canvas, const QRectF& area) const;
    void paintCoins(Canvas& canvas, const QRectF& area) const;
    void paintTrace(Canvas& canvas, const QRectF& area) const;

    Code code_{};
    QString source_;
    // In the order of the Tab key.
    PileFields* piles_ = new PileFields(activity(), maxTablePile, QBoxLayout::TopToBottom, this);
    Choices* languages_ = new Choices(static_cast<int>(codeLanguages.size()), this);
    Button* copy_ = addButton(tr("Copy"), [this] { copy(); });
    Button* nextLanguage_ = addButton({}, [this] {
        activity().chooseCode((activity().task().language + 1) % codeLanguages.size());
    });
    Figure* listing_ = new Figure({}, std::bind_front(&CodeView::paintListing, this), this);
    Figure* coins_ = new Figure({}, std::bind_front(&CodeView::paintCoins, this), this);
    Figure* trace_ = new Figure({}, std::bind_front(&CodeView::paintTrace, this), this);
};

} // namespace coin
