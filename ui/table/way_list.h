#pragma once

#include "ui/paint/view.h"

#include <QListView>

namespace coin {

/// The legal ways, where they are too many for buttons. Only the rows on show are worked out.
class WayList : public QListView {
    Q_OBJECT

public:
    WayList(ViewContext context, QWidget* parent);

    void display(const Ways& ways);

private:
    class Model;
    void keyPressEvent(QKeyEvent* event) override;

    ViewContext context_;
    Model* model_;
};

} // namespace coin
