#pragma once

#include "ui/model/files/own_file.h"
#include "ui/model/text/failure.h"

#include <QCoreApplication>
#include <QDeadlineTimer>

#include <functional>

namespace coin {

/// Another window is saving, or has hung while it was.
class FileIsLocked : public Failure {
public:
    using Failure::Failure;
};

/// A JSON file that several windows share. Each saves only its own changes, under a lock: key by
/// key, and under "activities" as `Memory` describes.
class SharedFile : public OwnFile {
    Q_DECLARE_TR_FUNCTIONS(SharedFile)

public:
    /// Gives the value of "players", from the one in the file. That is undefined if there is none.
    using Amend = std::function<QJsonValue(const QJsonValue&)>;

    /// The file as a save has found or left it.
    struct Saved {
        QJsonObject file{};
        QByteArray bytes{};            ///< Empty unless they were written.
        bool clearedElsewhere = false; ///< By Start afresh in another window. Nothing was saved.
    };

    /// Long enough for a lock with no owner to go stale, and short enough for a quit to wait.
    static constexpr std::chrono::milliseconds patience{1'200};

    using OwnFile::OwnFile;

    /// Empty if there is no file that this version can use.
    [[nodiscard]] std::optional<QJsonObject> load();
    /// What later saves count as unchanged.
    void setBase(const QJsonObject& base) { base_ = base; }
    /// Throws Failure. To keep the file within the size limit, it drops the oldest items of lists.
    /// "clearings" marks the latest Start afresh: 0 for none, and -1 where it is unknown.
    Saved save(const QJsonObject& mine, const Amend& players = {},
               QDeadlineTimer giveUp = QDeadlineTimer(patience));

private:
    [[nodiscard]] bool isClearedElsewhere(const QJsonObject& mine, const QJsonObject& theirs) const;
    [[nodiscard]] QByteArray textWithinLimit(QJsonObject& file) const;

    QJsonObject base_;
};

} // namespace coin
