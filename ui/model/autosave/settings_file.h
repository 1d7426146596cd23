#pragma once

#include "ui/model/files/own_file.h"
#include "ui/model/session/settings.h"

#include <QDeadlineTimer>

namespace coin {

/// The settings as windows share them. Each saves only those that it has changed.
class SettingsFile {
    Q_DECLARE_TR_FUNCTIONS(SettingsFile)

public:
    explicit SettingsFile(const QString& path);

    /// A value that is missing or bad stays as it is in `usual`.
    [[nodiscard]] Preferences load(Preferences usual);
    /// Why the file could not be loaded. Empty if it could, or if there is none.
    [[nodiscard]] QString trouble() const;
    /// Throws Failure.
    void save(const Preferences& preferences, QDeadlineTimer giveUp);

private:
    OwnFile file_;
    QJsonObject base_; ///< As this window last loaded or saved them.
    bool wasThere_ = false;
};

} // namespace coin
