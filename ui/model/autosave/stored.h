#pragma once

#include "ui/model/players/ledger.h"
#include "ui/model/players/losses.h"

#include <QJsonObject>

namespace coin {

/// What an autosave holds.
struct Stored {
    /// From a file of any version up to this one, and the JSON in it. It takes what it can, and
    /// notes the rest as lost.
    [[nodiscard]] static Stored in(const QByteArray& bytes, QJsonObject file);
    /// The text of a JSON object, with a last key that holds its checksum. So damage is noticed
    /// even if it leaves sense.
    [[nodiscard]] static QByteArray sealed(const QByteArray& text);

    [[nodiscard]] bool isWhole() const { return losses.isEmpty(); }

    QJsonObject file{}; ///< In the current version's layout. Empty if there is none.
    Ledger ledger{};
    Losses losses{};
    QByteArray bytes{}; ///< As they are on the disk.
};

} // namespace coin
