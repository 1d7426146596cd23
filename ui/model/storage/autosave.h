#pragma once

#include "ui/model/activities.h"
#include "ui/model/storage/shared_file.h"
#include "ui/model/storage/writer.h"

namespace coin {

/// Restores the settings and every activity from a folder, then saves them there as they change,
/// since a killed program gets no chance to save on exit.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// `language`, if given, takes the place of the stored one for this run.
    Autosave(Activities& activities, const QString& folder,
             const std::optional<QString>& language = {});
    ~Autosave() override;
    Q_DISABLE_COPY_MOVE(Autosave)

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
    SharedFile autosave_;
    SharedFile settings_;
    std::optional<SharedFile::Trouble> autosaveTrouble_;
    std::optional<SharedFile::Trouble> settingsTrouble_;
    bool failing_ = false;
    QTimer soon_;
    Writer writer_;
};

} // namespace coin
