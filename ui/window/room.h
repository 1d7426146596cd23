#pragma once

#include "ui/session/activity.h"

#include <QWidget>

namespace coin {

class Surface;

/// One activity's part of the window: its page on the felt, and the panel beside it.
class Room : public QWidget {
    Q_OBJECT

public:
    Room(Activity& activity, QWidget* parent);

    [[nodiscard]] Surface& felt() const { return *felt_; }
    void setPresenting(bool presenting);

private:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void arrange();

    Activity& activity_;
    Surface* felt_;
    Surface* panel_ = nullptr;
    bool presenting_ = false;
};

} // namespace coin
