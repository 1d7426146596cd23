#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/view.h"

namespace coin {

/// The mark for a pupil's program. A pass turns the whole card green, to be seen across a room.
class TaskReportView : public PaintedView<Lessons> {
    Q_OBJECT

public:
    TaskReportView(Lessons& lessons, const std::function<void()>& pasteAgain, QWidget* parent);

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    void paintSign(Canvas& canvas, const QRectF& area) const;
    [[nodiscard]] TaskReport::Outcome outcome() const;

    QWidget* sign_ = new Figure({4, 4}, std::bind_front(&TaskReportView::paintSign, this), this);
    Label* verdict_ = new Label({}, this);
    Label* advice_ = new Label({}, this);
    Button* explain_ = new Button(this);
};

} // namespace coin
