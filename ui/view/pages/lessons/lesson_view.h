#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/view.h"

namespace coin {

class Box;
class CardsView;
class CodeView;
class LessonMap;
class ResultsView;
class RowView;
class Table;
class TaskView;

/// The open page of a lesson: its question or answer, above its scene and the buttons.
class LessonView : public View<Lessons> {
    Q_OBJECT

public:
    LessonView(Lessons& lessons, QWidget* parent);

private:
    void noteChange(Change change) override;
    void readState() override;
    void showEvent(QShowEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { readState(); }
    bool event(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintPlayers(Canvas& canvas, QRectF area) const;
    void announceNews(bool afterMove);

    Label* title_;
    QWidget* players_;
    QWidget* words_;
    Label* headline_;
    Label* detail_;
    // In the order of the Tab key.
    Table* table_;
    QWidget* sum_;
    ResultsView* results_;
    RowView* row_;
    LessonMap* map_;
    CardsView* cards_;
    CodeView* code_;
    TaskView* task_;
    Box* box_ = nullptr;
    QStringList spoken_;
};

} // namespace coin
