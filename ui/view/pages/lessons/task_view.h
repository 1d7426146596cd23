#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/choices.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/controls/view.h"

class QMimeData;

namespace coin {

/// The task of the third lesson: a starter to copy, the command that marks it, and a place to paste
/// or drop its output. The mark, or the marks of a class, then take the place of these steps.
class TaskView : public View<Lessons> {
    Q_OBJECT

public:
    TaskView(Lessons& lessons, QWidget* parent);

    void paste();
    void take(const QMimeData& output);

private:
    void readState() override;
    [[nodiscard]] const CodeLanguage& language() const {
        return codeLanguages.at(activity().task().language);
    }
    void addStep(Button* button);
    [[nodiscard]] Button* makeMarkButton();
    void copy(const QString& text);
    [[nodiscard]] QStringList wordsOfSteps() const;

    QWidget* steps_ = new QWidget(this);
    Box* stepsBox_ = stacked(smallGap);
    Choices* languages_ = new Choices(static_cast<int>(codeLanguages.size()), steps_);
    QList<Label*> stepLabels_;
    QWidget* report_ = nullptr;
    QWidget* marks_ = nullptr; ///< Made when it is first needed.
};

} // namespace coin
