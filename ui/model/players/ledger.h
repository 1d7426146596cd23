#pragma once

#include "ui/model/players/roster.h"

#include <functional>

namespace coin {

/// A change to the roster. It runs at once on the window's copy. Later it runs on the file's copy,
/// on another thread, so it may capture only values.
using RosterEdit = std::function<void(Roster&)>;

/// One window's edits that may not be in the file yet.
struct Edits {
    QString window;
    Count before = 0; ///< How many of its edits came before these.
    QList<RosterEdit> list{};
};

/// The roster as windows share it. Each window applies its own edits to what the file holds, so
/// none writes over another's.
struct Ledger {
    /// How many of a window's edits the roster holds.
    struct Receipt {
        QString window;
        Count edits = 0;
        friend bool operator==(const Receipt&, const Receipt&) = default;
    };

    [[nodiscard]] Count editsFrom(const QString& window) const;
    /// Whether it has seen less than `other`, as a file has that was put back or begun anew.
    [[nodiscard]] bool isBehind(const Ledger& other) const { return age < other.age; }
    /// Skips the edits that it holds already, so that no win is counted twice.
    void apply(const Edits& edits);

    Roster roster{};
    QList<Receipt> receipts{}; ///< Oldest first. Equal receipts mean an equal roster.
    Count age = 0;             ///< How many edits it has ever taken.
};

} // namespace coin
