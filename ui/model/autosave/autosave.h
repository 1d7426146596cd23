#pragma once

#include "ui/model/activities.h"
#include "ui/model/autosave/progress_file.h"
#include "ui/model/autosave/settings_file.h"
#include "ui/model/files/writer.h"

#include <QFileSystemWatcher>
#include <QTimer>

#include <atomic>

namespace coin {

/// Restores the settings, the players and every activity from a folder. It then saves them there as
/// they change, since a killed program gets no chance to save on exit.
///
/// Whenever the folder changes, the writing thread reads what other windows have stored. The file
/// is also read when the window comes forward. The news waits in memory for the next press.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// It loads the settings first, so that their language is in use before any activity words a
    /// sentence.
    Autosave(Activities& activities, const QString& folder);

    ~Autosave() override;
    Q_DISABLE_COPY_MOVE(Autosave)

    /// The folder coin-game-data, where one stands beside the program.
    [[nodiscard]] static std::optional<QString> portableFolder();
    /// The portable folder if there is one, or else the user's own.
    [[nodiscard]] static QString standardFolder();
    /// Tells the player of any file that could not be used at the start.
    void reportTrouble();
    /// Saves, and waits for that. Says what could not be saved, and why. Empty if all was saved.
    QString finish();

signals:
    /// Sent when saving a file starts to fail, and not again while it fails in the same way.
    void failed(const QString& message);

private:
    /// What the writing thread is given, and what it hands back.
    struct Job {
        QJsonObject progress;
        Preferences preferences;
        Edits edits;
        Count editsMade;

        ProgressFile::Saved saved{};
        Stored known{};
        QString progressFailure{};
        QString settingsFailure{};
        bool locked = false; ///< Another window held the lock, so it is worth another try.
    };

    void openProgress();
    /// False if an activity could not read a game.
    bool restore(const Stored& stored);
    [[nodiscard]] QJsonObject snapshot() const;
    void saveWithin(std::chrono::milliseconds delay);
    void save();
    void write(Job& job);
    void afterSave(const Job& job);
    void tellFailures();

    void watchFolder();
    /// Has the writing thread read the file.
    void look();
    void comeBack();
    void holdNews(const Stored& stored);
    void takeUpNews();
    void followClearing(const Stored& stored);
    /// A sentence or two for each file that the last save failed to write.
    [[nodiscard]] QStringList failures() const;

    Activities& activities_;
    // After the constructor, only the writer's thread touches the two files.
    ProgressFile progressFile_;
    SettingsFile settingsFile_;
    QString folder_;
    QString progressPath_;
    QByteArray lastRead_; ///< While the file holds these bytes, there is no news.
    QFileSystemWatcher watcher_;
    std::atomic<bool> lookWaits_ = false; ///< One has been asked for, and has not begun.
    std::optional<Stored> news_;          ///< The file as it was last read, until that is taken up.
    QStringList troubles_;                ///< Met at the start, and not told yet.
    QString progressFailure_;
    QString settingsFailure_;
    QStringList told_; ///< The failures that the player knows of.
    int triesWhileLocked_ = 0;
    Count editsMade_ = 0; ///< By this window, so that a save can tell whether it had the last.
    bool finishing_ = false;
    bool hasUnsavedChanges_ = true; ///< True at first, since the file may have been upgraded.
    /// Tells one Start afresh from another. `ProgressFile` says what 0 and -1 mean.
    int clearingMark_ = 0;
    int clearingsMarked_ = 0; ///< How many of this window's clearings that mark stands for.
    QTimer saveTimer_;
    Writer writer_;
};

} // namespace coin
