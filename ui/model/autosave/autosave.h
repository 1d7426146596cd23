#pragma once

#include "ui/model/activities.h"
#include "ui/model/autosave/shared_file.h"
#include "ui/model/files/writer.h"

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

    ~Autosave() override;
    Q_DISABLE_COPY_MOVE(Autosave)

    /// The folder coin-game-data, where one stands beside the program.
    [[nodiscard]] static std::optional<QString> portableFolder();
    /// That one, or else the user's own.
    [[nodiscard]] static QString standardFolder();
    /// Tells the player of any file that could not be used at the start.
    void reportTrouble();
    /// Saves and waits, so that a failure can still be told before the program ends.
    void finish();

signals:
    /// Once for each run of a file's failures.
    void failed(const QString& message);

private:
    struct Outcome {
        QString progressFailure;
        QString settingsFailure;
        std::optional<int> clearedElsewhere;
        QJsonObject stored;
    };

    void restoreActivities();
    [[nodiscard]] QJsonObject snapshot() const;
    void saveSoon();
    void save();
    void report(const Outcome& outcome);
    void followClearing(int mark);

    Activities& activities_;
    // After the constructor, only the writer's thread touches the two files.
    SharedFile progressFile_;
    SharedFile settingsFile_;
    QStringList troubles_; ///< Met at the start, and not told yet.
    Outcome last_;
    Count saves_ = 0;
    int clearingMark_ = 0;
    int clearingsMarked_ = 0; ///< How many of this window's clearings that mark stands for.
    QTimer saveTimer_;
    Writer writer_;
};

} // namespace coin
