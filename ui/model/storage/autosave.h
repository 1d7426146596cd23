#pragma once

#include "ui/model/activities.h"
#include "ui/model/storage/shared_file.h"
#include "ui/model/storage/writer.h"

#include <QTimer>

namespace coin {

/// Restores the settings and every activity from a folder, then saves them there as they change,
/// since a killed program gets no chance to save on exit.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// Sets the settings first, so that whoever follows their language has done so before an
    /// activity words anything.
    Autosave(Activities& activities, const QString& folder);
    /// For a caller that has set the language itself.
    Autosave(Activities& activities, const QString& folder, const QString& /*language*/)
        : Autosave(activities, folder) {}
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
    // After the constructor, only the writer's thread touches the two files.
    SharedFile progressFile_;
    SharedFile settingsFile_;
    std::optional<SharedFile::Trouble> progressTrouble_;
    std::optional<SharedFile::Trouble> settingsTrouble_;
    bool failing_ = false;
    QTimer saveTimer_;
    Writer writer_;
};

} // namespace coin
