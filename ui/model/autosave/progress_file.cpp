#include "ui/model/autosave/progress_file.h"

#include "ui/model/autosave/merge.h"
#include "ui/model/files/file_lock.h"
#include "ui/model/files/files.h"
#include "ui/model/players/ledger_json.h"
#include "ui/model/text/fill.h"
#include "ui/model/upgrades/upgrade.h"

#include <QDir>
#include <QJsonDocument>

namespace coin {
namespace {

constexpr OwnFile::Format autosaveFormat{.name = "coin-game-autosave", .version = autosaveVersion};

int clearingIn(const QJsonObject& file) {
    return file["clearings"].toInt();
}

/// A newer version's file counts as none.
Stored storedIn(const OwnFile& file, const QByteArray& bytes) {
    const QJsonObject object = file.parse(bytes);
    return Stored::in(bytes, file.isNewer(object) ? QJsonObject() : object);
}

void removeDamagedFiles(const QString& path) {
    const QFileInfo file(path);
    QDir folder = file.dir();
    for (const QString& name : folder.entryList({file.fileName() + "*.damaged*"}, QDir::Files)) {
        folder.remove(name);
    }
}

} // namespace

ProgressFile::ProgressFile(const QString& path)
    : current_(path, autosaveFormat), copy_(path + ".good", autosaveFormat) {}

std::optional<Stored> ProgressFile::peek(const QString& path, const QByteArray& bytes) {
    const OwnFile file(path, autosaveFormat);
    try {
        const QByteArray held = file.bytes().value_or(bytes);
        if (held == bytes) {
            return std::nullopt;
        }
        const Stored found = storedIn(file, held);
        return found.isWhole() ? std::optional(found) : std::nullopt;
    } catch (const Failure&) {
        return std::nullopt; // The next save says why.
    }
}

bool ProgressFile::open() {
    std::optional<QByteArray> bytes = current_.bytes();
    QJsonObject file = current_.parse(bytes.value_or(QByteArray()));
    if (current_.isNewer(file)) {
        file = current_.read().value_or(QJsonObject());
        bytes = current_.bytes();
    }
    seen_ = bytes;
    if (!bytes) {
        return !current_.trouble && !QFile::exists(copy_.path());
    }
    known_ = Stored::in(*bytes, file);
    return known_.isWhole();
}

ProgressFile::Mishap ProgressFile::recover() {
    // There is no lock here, and another window may have mended the file since it was opened.
    Mishap mishap{current_.bytes() == seen_ ? abandon() : OwnFile::Trouble{}};
    if (const std::optional<Stored> copy = goodCopy()) {
        known_ = *copy;
        mishap.copyTime = QFileInfo(copy_.path()).lastModified();
    } else {
        known_.file = {}; // The activities hold all that could be read of it.
    }
    return mishap;
}

std::optional<OwnFile::Trouble> ProgressFile::abandon() {
    // A file that is still JSON stays in place, so that a start can use its rest if no save works.
    if (current_.read() && !current_.trouble) {
        current_.keepCopy();
    }
    seen_ = current_.bytes();
    mustWrite_ = true;
    return std::exchange(current_.trouble, std::nullopt);
}

std::optional<Stored> ProgressFile::goodCopy() {
    try {
        const QJsonObject file = copy_.read().value_or(QJsonObject());
        const Stored copy = Stored::in(copy_.bytes().value_or(QByteArray()), file);
        return copy.isWhole() ? std::optional(copy) : std::nullopt;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

bool ProgressFile::look() {
    const std::optional<QByteArray> bytes = current_.bytes();
    if (bytes == seen_) {
        return true;
    }
    const Stored found = storedIn(current_, bytes.value_or(QByteArray()));
    // A file that has gone back in time has lost something too.
    if (!found.isWhole() || found.ledger.isBehind(known_.ledger)) {
        return false;
    }
    known_ = found;
    seen_ = bytes;
    return true;
}

void ProgressFile::catchUp() {
    if (look()) {
        return;
    }
    mishap_ = {abandon()};
    // A copy that has changed has what another window has saved since this one last looked.
    const bool copyHasNews = copy_.bytes() != seenInCopy_;
    const std::optional<Stored> copy = copyHasNews ? goodCopy() : std::nullopt;
    if (copy && !copy->ledger.isBehind(known_.ledger)) {
        known_ = *copy;
    }
}

bool ProgressFile::isClearedHere(const QJsonObject& mine) const {
    return clearingIn(mine) != clearingIn(base_);
}

bool ProgressFile::isClearedElsewhere(const QJsonObject& mine) const {
    const int myMark = clearingIn(mine);
    const int theirMark = clearingIn(known_.file);
    return !isClearedHere(mine) && myMark >= 0 && theirMark > 0 && theirMark != myMark;
}

ProgressFile::Saved ProgressFile::save(const QJsonObject& mine, const Edits& edits,
                                       QDeadlineTimer giveUp) {
    if (mine == base_ && edits.list.isEmpty() && !mustWrite_ && look()) {
        // There is nothing to save, but the file may have no copy yet.
        if (seen_ && seenInCopy_ != seen_) {
            std::ignore = failureIn([&] {
                const FileLock lock(current_.path(), giveUp);
                if (look()) {
                    updateCopy();
                }
            });
        }
        return {.clearedElsewhere = isClearedElsewhere(mine)};
    }
    const FileLock lock(current_.path(), giveUp);
    catchUp();
    if (isClearedElsewhere(mine)) {
        return {.clearedElsewhere = true};
    }
    Stored next{.file = current_.stamped(withChanges(mine)), .ledger = known_.ledger};
    next.ledger.apply(edits);
    const bool playersStand = edits.list.isEmpty() && known_.file.contains("players");
    next.file["players"] = playersStand ? known_.file.value("players") : json::of(next.ledger);
    next.bytes = Stored::sealed(QJsonDocument(next.file).toJson(QJsonDocument::Compact));
    write(next.bytes);
    if (isClearedHere(mine)) {
        removeDamagedFiles(current_.path()); // They hold the players who have been cleared.
        mishap_.reset();
    }
    known_ = next;
    seen_ = next.bytes;
    base_ = mine;
    mustWrite_ = false;
    updateCopy();
    return {.mended = std::exchange(mishap_, std::nullopt)};
}

QJsonObject ProgressFile::withChanges(const QJsonObject& mine) const {
    const QJsonObject& theirs = known_.file;
    // A window that has cleared replaces everything, unless it only followed another that did.
    const bool clearedHere = isClearedHere(mine);
    if (theirs.isEmpty() || (clearedHere && clearingIn(mine) != clearingIn(theirs))) {
        return mine;
    }
    return mergeFile({.base = clearedHere ? QJsonObject() : base_, .mine = mine, .theirs = theirs});
}

void ProgressFile::write(const QByteArray& bytes) {
    if (bytes.size() > OwnFile::largestMiB << 20) {
        throw Failure(fill(tr("Cannot write “%1”: it would hold more than %2 MiB."),
                           QDir::toNativeSeparators(current_.path()), OwnFile::largestMiB));
    }
    try {
        Files::write(current_.path(), bytes);
    } catch (const DiskIsFull&) {
        // The copy may take the room that the save needs. It gives way, but only to a whole file.
        const bool currentIsWhole = seen_ && !mustWrite_;
        if (!currentIsWhole || !QFile::remove(copy_.path())) {
            throw;
        }
        if (!failureIn([&] { Files::write(current_.path(), bytes); }).isEmpty()) {
            updateCopy();
            throw;
        }
    }
}

void ProgressFile::updateCopy() {
    std::ignore = failureIn([this] {
        std::ignore = copy_.read(); // A newer version's copy is left alone.
        seenInCopy_ = copy_.bytes();
        if (seenInCopy_ != seen_) {
            Files::write(copy_.path(), seen_.value());
            seenInCopy_ = seen_;
        }
    });
}

} // namespace coin
