#pragma once

#include "ui/model/session/activity.h"

#include <QMenu>

namespace coin {

/// Who sits in one seat, and under what name.
class PlayerMenu : public QMenu {
    Q_OBJECT

public:
    /// The dialog for a new name opens over `parent`'s window.
    PlayerMenu(Activity& activity, Player player, QWidget* parent);

private:
    void rename();

    Activity& activity_;
    Player player_;
};

} // namespace coin
