#include "ui/view/pages/lessons/lessons_page.h"

#include "ui/view/controls/keys.h"
#include "ui/view/pages/lessons/lesson_list.h"
#include "ui/view/pages/lessons/lesson_view.h"
#include "ui/view/pages/lessons/row_view.h"

namespace coin {

LessonsPage::LessonsPage(ViewContext context, QWidget* parent)
    : LessonsPart(context, parent), list_(new LessonList(context, this)),
      lesson_(new LessonView(context, this)) {
    setFocusPolicy(Qt::ClickFocus);
}

void LessonsPage::readState() {
    const QRectF area = inset(bounds(), px(18), px(10));
    place(list_, area, lessons().showsList());
    place(lesson_, area, !lessons().showsList());
    describe(activity().label().title, lessons().showsList()
                                           ? tr("Press Tab to choose a lesson.")
                                           : tr("Page Down goes on, and Page Up goes back."));
}

/// Beside the row, W and L make the class's call, and W is not the shortcut for a white table.
bool LessonsPage::event(QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (key == nullptr || lessons().showsList() || lessons().page().scene != Scene::Row ||
        key->modifiers() != Qt::NoModifier ||
        (usualKey(*key) != Qt::Key_W && usualKey(*key) != Qt::Key_L)) {
        return LessonsPart::event(event);
    }
    if (event->type() == QEvent::KeyPress && !key->isAutoRepeat()) {
        findChild<RowView*>()->call(usualKey(*key) == Qt::Key_W);
    }
    event->accept();
    return true;
}

void LessonsPage::keyPressEvent(QKeyEvent* event) {
    if (lessons().showsList() || event->isAutoRepeat()) {
        event->ignore();
        return;
    }
    switch (event->key()) {
    case Qt::Key_PageDown:
    case Qt::Key_Right:
    case Qt::Key_Down: lessons().next(); break;
    case Qt::Key_PageUp:
    case Qt::Key_Left:
    case Qt::Key_Up: lessons().previous(); break;
    case Qt::Key_Home: lessons().jumpTo(1); break;
    case Qt::Key_End: lessons().jumpTo(lessons().lesson().steps.size()); break;
    default: event->ignore();
    }
}

} // namespace coin
