#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/button.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/view.h"

namespace coin {

/// A card for each lesson, and a button for each recent set.
class LessonList : public View<Lessons> {
    Q_OBJECT

public:
    LessonList(Lessons& lessons, QWidget* parent);

private:
    struct Entry {
        Label* title;
        Label* about;
        Button* open;
        Button* restart;
    };

    void readState() override;
    [[nodiscard]] QWidget* makeEntry(int number);

    Label* heading_;
    QList<Entry> entries_;
    Label* setsHeading_;
    QList<Button*> sets_;
    Label* footnote_;
};

} // namespace coin
