#pragma once

#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"

namespace coin {

/// One line of a form: a caption in the first quarter, and controls that share the rest equally.
/// So lines of one width line up with each other, and with four cards.
class FormLine : public QWidget {
public:
    FormLine(const QString& caption, QWidget* parent);

    /// With a caption of its own in front, unless that is empty.
    template <typename Control>
    Control* add(Control* control, const QString& caption = {}) {
        place(control, caption);
        return control;
    }

private:
    void place(QWidget* control, const QString& caption);

    Box* controls_ = sideBySide(usualGap);
};

} // namespace coin
