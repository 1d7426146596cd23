#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/view.h"
#include "ui/view/files/file_commands.h"

namespace coin {

/// All that a teacher needs: the demonstration, the lessons, their own sets, worksheets and the
/// guide.
class ClassPage : public View<Lessons> {
    Q_OBJECT

public:
    ClassPage(Lessons& lessons, FileCommands& files, const std::function<void()>& showGuide,
              QWidget* parent);

private:
    void readState() override;
    [[nodiscard]] QWidget* makeDemonstration();
    [[nodiscard]] QWidget* makeLesson(int number);
    [[nodiscard]] QWidget* makeSets();
    [[nodiscard]] QWidget* makeSet(Count place, QWidget* parent);
    [[nodiscard]] QWidget* makePaper(const std::function<void()>& showGuide);

    FileCommands& files_;
    Label* notice_ = new Label({.align = Qt::AlignCenter, .lines = 0}, this);
    QList<Label*> remarks_; ///< For the teacher, so a presented page leaves them out.
    QList<std::function<void()>> readers_; ///< Each brings one panel up to date.
    QList<QStringList> titles_;            ///< Of each lesson's steps.
    Count firstSet_ = 0;                   ///< Of those in view.
};

} // namespace coin
