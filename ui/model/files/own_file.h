#pragma once

#include <QCoreApplication>
#include <QJsonObject>

#include <optional>

namespace coin {

/// A JSON file that the program keeps for itself. A damaged file is set aside. A file from a newer
/// version is left alone, and this version uses another one beside it.
class OwnFile {
    Q_DECLARE_TR_FUNCTIONS(OwnFile)

public:
    struct Format {
        const char* name;
        int version;
    };
    /// What has become of a file that could not be used.
    struct Trouble {
        /// Says where it is kept. Empty if it could not be.
        [[nodiscard]] QString whereKept() const;

        QString keptAs;
        bool newer = false;
    };

    static constexpr qint64 largestMiB = 64;

    OwnFile(QString path, Format format) : path_(std::move(path)), format_(format) {}

    [[nodiscard]] const QString& path() const { return path_; }
    /// Empty if there is no file that this version can use. Throws Failure if the file cannot be
    /// read just now, since it may well be whole.
    [[nodiscard]] std::optional<QJsonObject> read();
    /// Only looks. Empty if there is no file, and no bytes if it is too large to be whole. Throws
    /// as `read` does.
    [[nodiscard]] std::optional<QByteArray> bytes() const;
    /// An empty object unless they are JSON of this format, in whatever version.
    [[nodiscard]] QJsonObject parse(const QByteArray& bytes) const;
    [[nodiscard]] bool isNewer(const QJsonObject& file) const;
    /// With its format and version.
    [[nodiscard]] QJsonObject stamped(QJsonObject file) const;

    /// Renames it, so that nothing writes over it.
    void setAside();
    /// For a file of which a part may still be of use where it is.
    void keepCopy();

    std::optional<Trouble> trouble;

private:
    QString path_;
    Format format_;
};

} // namespace coin
