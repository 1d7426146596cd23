#pragma once

#include <QJsonObject>

#include <optional>

namespace coin {

/// A JSON file that the program keeps for itself. A damaged file is set aside. A file from a newer
/// version is left alone, and this version uses another one beside it.
class OwnFile {
public:
    struct Format {
        const char* name;
        int version;
        /// Brings a file of any earlier version up to this one. May be null.
        QJsonObject (*upgrade)(const QJsonObject&) = nullptr;
    };
    /// What has become of a file that could not be used.
    struct Trouble {
        QString keptAs;
        bool newer = false;
    };

    static constexpr qint64 largestMiB = 64;

    OwnFile(QString path, Format format) : path_(std::move(path)), format_(format) {}

    [[nodiscard]] const QString& path() const { return path_; }
    /// Empty if there is no file that this version can use. Throws Failure if the file cannot be
    /// read just now, since it may well be whole.
    [[nodiscard]] std::optional<QJsonObject> read();
    /// Renames it, so that nothing writes over it.
    void setAside();
    /// For a file of which only a part is damaged. Gives the name of the copy.
    [[nodiscard]] QString keepCopy() const;

    std::optional<Trouble> trouble;

protected:
    QString path_;
    Format format_;
};

} // namespace coin
