#pragma once

#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"

namespace coin {

/// Controls in two columns, each after a caption. Forms of one width line up with each other.
class Form : public QWidget {
public:
    explicit Form(QWidget* parent);

    /// Of four columns, the captions have the even ones. Without `captioned`, `widget` is placed as
    /// it is.
    void place(QWidget* widget, int line, int column, int span = 1, bool captioned = true);
    /// Each caption repeats its control's accessible name, and is gone with it.
    void showCaptions();

private:
    Grid* grid_;
    QList<std::pair<Label*, QWidget*>> captions_;
};

} // namespace coin
