#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/choices.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/view.h"

class QMimeData;

namespace coin {

/// The task of the third lesson: a starter to copy, the command that marks it, and the mark for
/// output that is pasted or dropped.
class TaskView : public View<Lessons> {
    Q_OBJECT

public:
    TaskView(Lessons& lessons, QWidget* parent);

    void paste();
    void take(const QMimeData& output);

private:
    void readState() override;
    [[nodiscard]] const CodeLanguage& language() const {
        return codeLanguages.at(activity().codeLanguage());
    }
    [[nodiscard]] QString command() const;
    [[nodiscard]] QString mark() const;

    Choices* languages_ = new Choices(static_cast<int>(codeLanguages.size()), this);
    QList<Label*> steps_;
    Button* explain_ = nullptr;
};

} // namespace coin
