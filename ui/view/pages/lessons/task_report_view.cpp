#include "ui/view/pages/lessons/task_report_view.h"

#include "ui/view/controls/layouts.h"

namespace coin {

TaskReportView::TaskReportView(Lessons& lessons, const std::function<void()>& pasteAgain,
                               QWidget* parent)
    : PaintedView(lessons, parent) {
    Button* again = addButton(tr("Paste new output"), pasteAgain);
    Button* back = addButton(tr("Close this mark"), [&lessons] { lessons.dropMark(); });
    advice_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    verdict_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setLayout(stacked(usualGap, {sideBySide(largeGap, {sign_, {verdict_, 1}}),
                                 {advice_, 1},
                                 sideBySide(smallGap, {spareRoom, back, again, explain_})})
                  ->padded(largeGap, largeGap));
    explain_->setLabel(tr("Show why"), Button::Tone::Alice);
    connect(explain_, &Button::clicked, this, [&lessons] {
        lessons.whatIf(Match(lessons.rules(), lessons.task().report.value().wrongPiles.value()));
    });
}

TaskReport::Outcome TaskReportView::outcome() const {
    const std::optional<TaskReport>& report = activity().task().report;
    return report ? report->outcome : TaskReport::Outcome::NotMarked;
}

void TaskReportView::readState() {
    const std::optional<TaskReport>& report = activity().task().report;
    if (!report) {
        return;
    }
    const bool passed = outcome() == TaskReport::Outcome::Passed;
    const Ink ink = passed ? Ink::OnColour : Ink::Text;
    verdict_->display(report->verdict, {.size = hugeType, .ink = ink, .bold = true});
    advice_->display(report->advice, {.size = passed ? hugeType : strongType,
                                      .ink = ink,
                                      .align = passed ? Qt::AlignCenter : flushLeft});
    const std::optional<Coins>& wrong = report->wrongPiles;
    explain_->setVisible(wrong && fits(*wrong, {maxTablePile, maxTablePile}));
}

void TaskReportView::paint(Canvas& canvas) {
    canvas.card(bounds(), outcome() == TaskReport::Outcome::Passed ? look().good : look().card);
}

void TaskReportView::paintSign(Canvas& canvas, const QRectF& area) const {
    const QRectF disc = squareIn(area);
    const QRectF inside = inset(disc, 0.22 * disc.width(), 0.22 * disc.width());
    const auto fillDisc = [&](const QColor& colour) {
        canvas.setPen(Qt::NoPen);
        canvas.setBrush(colour);
        canvas.drawEllipse(disc);
    };
    switch (outcome()) {
    case TaskReport::Outcome::Passed:
        fillDisc(look().ink);
        canvas.mark(inside, true, look().good);
        break;
    case TaskReport::Outcome::Failed:
        fillDisc(look().bad);
        canvas.mark(inside, false, look().ink);
        break;
    case TaskReport::Outcome::NotMarked:
        fillDisc(look().well);
        canvas.text(disc, "?", {hugeType, look().text, true});
        break;
    }
}

} // namespace coin
