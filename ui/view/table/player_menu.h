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

    /// A human, then each computer level that these rules can tell apart.
    [[nodiscard]] static std::vector<std::optional<Level>> kinds(const Rules& rules);

private:
    void rename();

    Activity& activity_;
    Player player_;
};

} // namespace coin
