#pragma once

#include <QCoreApplication>
#include <QJsonObject>

#include <optional>

namespace coin {

/// A JSON file that several windows share. Each saves only its own changes, under a lock: key by
/// key, and under "activities" as `Memory` describes.
class SharedFile {
    Q_DECLARE_TR_FUNCTIONS(SharedFile)

public:
    struct Format {
        const char* name;
        int version;
        /// Brings a file of any earlier version up to this one. May be null.
        QJsonObject (*upgrade)(const QJsonObject&);
    };
    /// What has become of a file that could not be used.
    struct Trouble {
        QString keptAs;
        bool newer = false;
    };

    SharedFile(QString path, Format format) : path_(std::move(path)), format_(format) {}

    /// Empty if there is no file that this version can use.
    [[nodiscard]] std::optional<QJsonObject> load();
    [[nodiscard]] const std::optional<Trouble>& trouble() const { return trouble_; }
    /// What later saves count as unchanged.
    void setBase(const QJsonObject& base) { base_ = base; }
    /// Throws Failure. To keep the file within the size limit, it drops the oldest items of lists.
    /// "clearings" marks the latest Start afresh: 0 for none, and -1 where it is unknown. If
    /// another window has set a new mark, nothing is saved and that mark is given.
    std::optional<int> save(const QJsonObject& mine);

private:
    /// Throws Failure.
    [[nodiscard]] std::optional<QJsonObject> read();
    /// A newer version's file stays where that version will look for it; this one uses another.
    void leaveToNewerVersion();

    QString path_;
    Format format_;
    QJsonObject base_;
    std::optional<Trouble> trouble_;
};

} // namespace coin
