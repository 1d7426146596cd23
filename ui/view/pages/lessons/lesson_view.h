#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/view.h"
#include "ui/view/pages/lessons/cards_view.h"
#include "ui/view/pages/lessons/cases_view.h"
#include "ui/view/pages/lessons/code_view.h"
#include "ui/view/pages/lessons/lesson_map.h"
#include "ui/view/pages/lessons/results_view.h"
#include "ui/view/pages/lessons/sorted_view.h"
#include "ui/view/pages/lessons/strip_view.h"
#include "ui/view/pages/lessons/sum_view.h"
#include "ui/view/pages/lessons/task_view.h"
#include "ui/view/table/table.h"

namespace coin {

/// The open page of a lesson: its question or answer, above its scene and the buttons.
class LessonView : public View<Lessons> {
    Q_OBJECT

public:
    LessonView(Lessons& lessons, QWidget* parent);

private:
    void noteChange(Change change) override;
    void readState() override;
    void showEvent(QShowEvent* event) override;
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintPlayers(Canvas& canvas, QRectF area) const;
    void announceNews(bool afterMove);
    void announceChangedLines(bool afterMove);

    Label* title_ = new Label({strongType, Ink::Muted}, this);
    QWidget* players_ =
        new Figure({9.5, 1.2}, std::bind_front(&LessonView::paintPlayers, this), this);
    QWidget* words_ = new QWidget(this);
    Label* headline_ =
        new Label({.size = hugeType, .bold = true, .align = Qt::AlignCenter, .lines = 0}, words_);
    Label* detail_ = new Label({.size = strongType, .align = Qt::AlignCenter, .lines = 0}, words_);
    // In the order of the Tab key.
    Table* table_ = new Table(activity(),
                              {.margins = false,
                               .ribbon = false,
                               .notice = false,
                               .holdsStill = false,
                               .editsFinishedGame = true},
                              this);
    SumView* sum_ = new SumView(activity(), this);
    ResultsView* results_ = new ResultsView(activity(), this);
    SortedView* sorted_ = new SortedView(activity(), this);
    CasesView* cases_ = new CasesView(activity(), this);
    StripView* strip_ = new StripView(activity(), this);
    LessonMap* map_ = new LessonMap(activity(), this);
    CardsView* cards_ = new CardsView(activity(), this);
    CodeView* code_ = new CodeView(activity(), this);
    TaskView* task_ = new TaskView(activity(), this);
    Box* box_ = nullptr;
    QStringList spoken_;
};

} // namespace coin
