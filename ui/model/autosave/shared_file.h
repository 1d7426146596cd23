#pragma once

#include "ui/model/files/own_file.h"

#include <QCoreApplication>

namespace coin {

/// A JSON file that several windows share. Each saves only its own changes, under a lock: key by
/// key, and under "activities" as `Memory` describes.
class SharedFile : public OwnFile {
    Q_DECLARE_TR_FUNCTIONS(SharedFile)

public:
    using OwnFile::OwnFile;

    /// Empty if there is no file that this version can use.
    [[nodiscard]] std::optional<QJsonObject> load();
    /// What later saves count as unchanged.
    void setBase(const QJsonObject& base) { base_ = base; }
    /// Throws Failure. To keep the file within the size limit, it drops the oldest items of lists.
    /// "clearings" marks the latest Start afresh: 0 for none, and -1 where it is unknown. If
    /// another window has set a new mark, nothing is saved and that mark is given.
    std::optional<int> save(const QJsonObject& mine);

    /// The file as the last save found or left it. Empty if that is unknown, or it was cleared
    /// elsewhere.
    [[nodiscard]] const QJsonObject& latest() const { return latest_; }

private:
    QJsonObject base_;
    QJsonObject latest_;
};

} // namespace coin
