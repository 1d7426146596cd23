#pragma once

#include "ui/files/disk_queue.h"
#include "ui/session/activities.h"
#include "ui/store/stored_file.h"

namespace coin {

/// Restores the settings and every activity from a folder, then saves them there as they change,
/// since a killed program gets no chance to save on exit.
class Store : public QObject {
    Q_OBJECT

public:
    /// `language`, if given, takes the place of the stored one for this run.
    Store(Activities& activities, const QString& folder,
          const std::optional<QString>& language = {});
    ~Store() override;
    Q_DISABLE_COPY_MOVE(Store)

    [[nodiscard]] static QString standardFolder();
    /// Tells the player of any file that could not be used at the start.
    void reportTrouble();

signals:
    /// Once for each run of failures.
    void failed(const QString& message);

private:
    void restoreActivities();
    [[nodiscard]] QJsonObject snapshot() const;
    void saveSoon();
    void save();

    Activities& activities_;
    // After the constructor, only the queue's thread touches the two files.
    StoredFile autosave_;
    StoredFile settings_;
    std::optional<StoredFile::Trouble> autosaveTrouble_;
    std::optional<StoredFile::Trouble> settingsTrouble_;
    bool failing_ = false;
    QTimer soon_;
    DiskQueue queue_;
};

} // namespace coin
