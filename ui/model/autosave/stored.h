#pragma once

#include "ui/model/players/ledger.h"
#include "ui/model/players/losses.h"

#include <QJsonObject>

namespace coin {

/// What an autosave holds.
struct Stored {
    /// From a file of any version up to this one. It takes what it can, and notes the rest as lost.
    [[nodiscard]] static Stored in(const QJsonObject& file);

    /// Also reads the activities' games, which takes time. A start has no need to, since each
    /// activity reads its own.
    [[nodiscard]] bool isWhole() const;

    QJsonObject file{}; ///< In the current version's layout. Empty if there is none.
    Ledger ledger{};
    Losses losses{};
};

} // namespace coin
