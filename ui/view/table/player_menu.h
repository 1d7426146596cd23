#pragma once

#include "ui/model/session/activity.h"

#include <QMenu>

namespace coin {

/// Who sits in one seat of Play. It has the table's colours and type.
class PlayerMenu : public QMenu {
    Q_OBJECT

public:
    PlayerMenu(Activity& activity, Player player, QWidget* parent);
};

} // namespace coin
