#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/model/sets/document.h"
#include "ui/view/controls/button.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/view.h"

namespace coin {

/// All that a teacher needs: the demonstration, the lessons, their own sets, worksheets and the
/// guide.
class ClassPage : public View<Lessons> {
    Q_OBJECT

public:
    ClassPage(Lessons& lessons, QWidget* parent);

signals:
    void openRequested();
    void newSetRequested();
    /// The path is empty for a set that was never saved.
    void setRequested(const QString& path, coin::Use use);
    void worksheetRequested();
    void guideRequested();

private:
    void readState() override;
    [[nodiscard]] QWidget* makeDemonstration();
    [[nodiscard]] QWidget* makeLesson(int number);
    [[nodiscard]] QWidget* makeSets();
    [[nodiscard]] QWidget* makeSet(Count place, QWidget* parent);
    [[nodiscard]] QWidget* makePaper();

    QList<std::function<void()>> readers_; ///< Each brings one panel up to date.
    Count firstSet_ = 0;                   ///< Of those in view.
};

} // namespace coin
