#pragma once

#include "ui/session/session.h"

#include <QMenu>

namespace coin {

/// Who sits in one seat, and under what name.
class PlayerMenu : public QMenu {
    Q_OBJECT

public:
    PlayerMenu(Session& session, Player player, QWidget* parent);

    /// A human, then each computer level that these rules can tell apart.
    [[nodiscard]] static std::vector<std::optional<Level>> kinds(const Rules& rules);
    [[nodiscard]] static QString kindName(const Rules& rules, std::optional<Level> computer);

private:
    void populate();
    void rename();

    Session& session_;
    Player player_;
};

} // namespace coin
