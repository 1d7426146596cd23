#pragma once

#include "ui/model/autosave/stored.h"
#include "ui/model/files/own_file.h"

#include <QDateTime>
#include <QDeadlineTimer>

namespace coin {

/// The autosave as windows share it, and its last good copy. Each window saves only its own
/// changes, under a lock. Nothing that is damaged is ever merged with, or copied.
///
/// "clearings" in the file marks the latest Start afresh: 0 for none, and -1 where it is unknown.
class ProgressFile {
    Q_DECLARE_TR_FUNCTIONS(ProgressFile)

public:
    /// The file was damaged or gone.
    struct Mishap {
        std::optional<OwnFile::Trouble> trouble; ///< Empty if it was gone.
        std::optional<QDateTime> copyTime{};     ///< Of the good copy, if that was taken.
    };
    struct Saved {
        bool clearedElsewhere = false; ///< By Start afresh in another window. Nothing was saved.
        std::optional<Mishap> mended{};
    };

    explicit ProgressFile(const QString& path);

    /// All that this window last read or wrote.
    [[nodiscard]] const Stored& known() const { return known_; }
    [[nodiscard]] const QString& path() const { return current_.path(); }
    /// Reads the file from any thread, and changes nothing. Empty unless it is whole, and has other
    /// bytes than these.
    [[nodiscard]] static std::optional<Stored> peek(const QString& path, const QByteArray& bytes);

    /// For a start. False if the file is damaged or gone, and `known` then has what is left of it.
    /// Throws Failure if it cannot be read just now.
    [[nodiscard]] bool open();
    /// For a start on such a file. Turns `known` to the good copy, if there is one.
    [[nodiscard]] Mishap recover();
    /// What later saves count as unchanged.
    void setBase(const QJsonObject& base) { base_ = base; }

    /// Takes in what another window has saved, with no lock. False if the file is damaged or gone,
    /// which the next save mends. Throws Failure.
    [[nodiscard]] bool look();
    /// Throws Failure.
    Saved save(const QJsonObject& mine, const Edits& edits, QDeadlineTimer giveUp);

private:
    /// Keeps the damaged file, and has the next save write everything.
    [[nodiscard]] std::optional<OwnFile::Trouble> abandon();
    [[nodiscard]] std::optional<Stored> goodCopy();
    /// Under the lock.
    void catchUp();
    /// Whether this window has started afresh, or followed another that did, since its last save.
    [[nodiscard]] bool isClearedHere(const QJsonObject& mine) const;
    [[nodiscard]] bool isClearedElsewhere(const QJsonObject& mine) const;
    [[nodiscard]] QJsonObject withChanges(const QJsonObject& mine) const;
    void write(const QByteArray& bytes);
    /// Its failure is no failure of the save.
    void updateCopy();

    OwnFile current_;
    OwnFile copy_;
    Stored known_;
    QJsonObject base_;
    // What the two files held when they were last dealt with. Empty where there was no file.
    std::optional<QByteArray> seen_;
    std::optional<QByteArray> seenInCopy_;
    bool mustWrite_ = false;       ///< The file does not hold what is known.
    std::optional<Mishap> mishap_; ///< Told once it is mended.
};

} // namespace coin
