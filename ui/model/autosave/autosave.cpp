#include "ui/model/autosave/autosave.h"

#include "ui/model/files/file_lock.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

#include <QDir>
#include <QRandomGenerator>
#include <QStandardPaths>

#include <climits>
#include <memory>

namespace coin {
namespace {

/// The most that a kill can lose, besides the time that the disk takes.
constexpr std::chrono::milliseconds saveDelay(200);
/// A window that is dragged changes at every frame, and little is lost with its place.
constexpr std::chrono::seconds windowDelay(1);

/// The player hears of a lock only once it has outlasted this many tries.
constexpr int quietTries = 8;

QString whereKept(const ProgressFile::Mishap& mishap) {
    return mishap.trouble ? mishap.trouble->whereKept() : QString();
}

/// For a start. `losses` are those of the file itself, which matter only if it has no good copy.
QString openingAfter(const ProgressFile::Mishap& mishap, Losses losses) {
    QString told;
    if (mishap.trouble && mishap.trouble->newer) {
        told =
            mishap.copyTime
                ? Autosave::tr(
                      "The autosave is from a newer Coin Game, so its last copy that this version can read is open.")
                : Autosave::tr("The last game is from a newer Coin Game, so this is a new one.");
    } else if (mishap.copyTime) {
        told = fill(
            mishap.trouble
                ? Autosave::tr(
                      "The autosave was damaged, so its last good copy is open. That has everything up to %1.")
                : Autosave::tr(
                      "The autosave was missing, so its last good copy is open. That has everything up to %1."),
            mishap.copyTime->toString("yyyy-MM-dd HH:mm"));
    } else {
        if (losses.isEmpty()) {
            losses.add(Losses::Part::Everything);
        }
        told = losses.text();
    }
    return Sentences::join({told, whereKept(mishap)});
}

QString writingBackAfter(const ProgressFile::Mishap& mishap) {
    QString told =
        Autosave::tr("The autosave was missing, so the players and games have been saved again.");
    if (mishap.trouble) {
        told =
            mishap.trouble->newer
                ? Autosave::tr(
                      "A newer Coin Game has taken the autosave over, so this one keeps its own.")
                : Autosave::tr(
                      "The autosave was damaged, so the players and games have been saved again.");
    }
    return Sentences::join({told, whereKept(mishap)});
}

} // namespace

Autosave::Autosave(Activities& activities, const QString& folder)
    : activities_(activities), progressFile_(QDir(folder).filePath("autosave.json")),
      settingsFile_(QDir(folder).filePath("settings.json")), folder_(folder) {
    saveTimer_.setSingleShot(true);
    Settings& settings = activities.settings();
    settings.set(settingsFile_.load(settings.preferences()));
    // The watch comes before the reading, so that no other window's save falls between them.
    QDir().mkpath(folder);
    watchFolder();
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &Autosave::look);
    openProgress();
    progressPath_ = progressFile_.path();
    lastRead_ = progressFile_.known().bytes;
    troubles_ << settingsFile_.trouble();

    connect(&saveTimer_, &QTimer::timeout, this, &Autosave::save);
    connect(&activities, &Activities::lookedAt, this, &Autosave::comeBack);
    connect(&settings, &Settings::windowChanged, this, [this] { saveWithin(windowDelay); });
    connect(&activities, &Activities::changed, this, [this](Change change) {
        if (change != Change::Hand && change != Change::Notice) {
            saveWithin(saveDelay);
        }
    });
    // Another window must be able to see a result before its own next decision.
    Players& players = activities.players();
    connect(&players, &Players::edited, this, [this, &players] {
        ++editsMade_;
        players.setSaving(true);
        saveWithin({});
    });
    connect(&players, &Players::newsWanted, this, &Autosave::takeUpNews);
    if (!players.unsaved().list.isEmpty()) {
        saveWithin(saveDelay);
    }
}

Autosave::~Autosave() {
    if (hasUnsavedChanges_) {
        save();
    }
}

QString Autosave::finish() {
    finishing_ = true;
    save();
    writer_.finish();
    finishing_ = false;
    return Sentences::join(failures());
}

std::optional<QString> Autosave::portableFolder() {
    const QString folder = QCoreApplication::applicationDirPath() + "/coin-game-data";
    return QFileInfo(folder).isDir() ? std::optional(folder) : std::nullopt;
}

QString Autosave::standardFolder() {
    return portableFolder().value_or(
        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
}

void Autosave::openProgress() {
    const QString failure = failureIn([this] {
        const bool opened = progressFile_.open();
        const bool restored = restore(progressFile_.known());
        if (opened && restored) {
            return;
        }
        Losses losses = progressFile_.known().losses;
        if (!restored) {
            losses.add(Losses::Part::Game);
        }
        const ProgressFile::Mishap mishap = progressFile_.recover();
        if (mishap.copyTime) {
            restore(progressFile_.known());
        }
        troubles_ << openingAfter(mishap, losses);
        saveWithin(saveDelay);
    });
    if (!failure.isEmpty()) {
        // Once the file can be read again, saves will merge with it. Until then they fail, and say
        // why.
        Stored none;
        none.losses.add(Losses::Part::Everything);
        restore(none);
        troubles_ << tr("The players and games in the autosave are not open.") << failure;
    }
}

bool Autosave::restore(const Stored& stored) {
    const QJsonObject& file = stored.file;
    activities_.players().restore(stored.ledger, file["player"].toString(),
                                  file["friend"].toString());
    bool whole = true;
    QJsonObject base;
    for (Activity* activity : activities_.all()) {
        const QString id = activity->id();
        const QJsonValue kept = file["activities"][id];
        const Memory memory = kept.toObject();
        if (!activity->restore(memory)) {
            whole = false;
        }
        // The base is what the file holds. So whatever an activity dropped on restoring counts as a
        // change, and leaves the file too.
        base[id] = kept.isObject() ? memory : activity->memory();
    }
    if (Activity* current = activities_.find(file["current"].toString())) {
        activities_.show(*current);
    }
    const bool markIsUnknown = file.isEmpty() && !stored.losses.isEmpty();
    clearingMark_ = markIsUnknown ? -1 : file["clearings"].toInt();
    QJsonObject unchanged = snapshot();
    unchanged["activities"] = base;
    progressFile_.setBase(unchanged);
    return whole;
}

QJsonObject Autosave::snapshot() const {
    QJsonObject memories;
    for (Activity* activity : activities_.all()) {
        memories[activity->id()] = activity->memory();
    }
    return {{"current", activities_.current().id()},
            {"player", activities_.players().idOf()},
            {"friend", activities_.players().idOf(Players::Role::Friend)},
            {"activities", memories},
            {"clearings", clearingMark_}};
}

void Autosave::reportTrouble() {
    if (const QString told = Sentences::join(std::exchange(troubles_, {})); !told.isEmpty()) {
        activities_.current().send(Notice{told, true});
    }
}

/// It never delays a save that is due, or changes that never pause would never be saved.
void Autosave::saveWithin(std::chrono::milliseconds delay) {
    hasUnsavedChanges_ = true;
    if (!saveTimer_.isActive() || saveTimer_.remainingTimeAsDuration() > delay) {
        saveTimer_.start(delay);
    }
}

void Autosave::save() {
    saveTimer_.stop();
    hasUnsavedChanges_ = false;
    if (clearingsMarked_ != activities_.clearings()) {
        clearingsMarked_ = activities_.clearings();
        // It is random, since two windows that counted could both arrive at the same number.
        clearingMark_ = QRandomGenerator::global()->bounded(1, INT_MAX);
    }
    const auto job = std::make_shared<Job>(Job{.progress = snapshot(),
                                               .preferences = activities_.settings().preferences(),
                                               .edits = activities_.players().unsaved(),
                                               .editsMade = editsMade_});
    // A save reads the file too, so it also stands for a look that was waiting.
    writer_.dropWaiting();
    lookWaits_ = false;
    writer_.run([this, job] { write(*job); },
                [this, job](const QString& /*failure*/) { afterSave(*job); });
}

/// On the writing thread.
void Autosave::write(Job& job) {
    const auto attempt = [&job](const std::function<void()>& work) {
        try {
            work();
            return QString();
        } catch (const FileIsLocked& failure) {
            job.locked = true;
            return failure.message();
        } catch (const Failure& failure) {
            return failure.message();
        }
    };
    const QDeadlineTimer giveUp(FileLock::patience);
    job.progressFailure =
        attempt([&] { job.saved = progressFile_.save(job.progress, job.edits, giveUp); });
    job.known = progressFile_.known();
    job.settingsFailure = attempt([&] { settingsFile_.save(job.preferences, giveUp); });
}

void Autosave::afterSave(const Job& job) {
    holdNews(job.known);
    // After Start afresh, an earlier save tells only of what has been cleared.
    const bool outdated =
        job.progress["clearings"] != clearingMark_ || clearingsMarked_ != activities_.clearings();
    if (job.progressFailure.isEmpty() && !outdated) {
        if (job.saved.clearedElsewhere) {
            news_.reset();
            followClearing(job.known);
        } else {
            activities_.players().takeUp(job.known.ledger);
        }
    }
    if (job.saved.mended) {
        watchFolder(); // The folder may have gone with the file.
        activities_.current().send(Notice{writingBackAfter(*job.saved.mended), true});
    }
    progressFailure_ = job.progressFailure;
    settingsFailure_ = job.settingsFailure;
    triesWhileLocked_ = job.locked ? triesWhileLocked_ + 1 : 0;
    if (job.locked && !saveTimer_.isActive()) {
        saveTimer_.start(saveDelay);
    }
    if (job.locked && triesWhileLocked_ < quietTries) {
        return;
    }
    if (job.editsMade == editsMade_) {
        activities_.players().setSaving(false);
    }
    if (!finishing_) {
        tellFailures();
    }
}

void Autosave::tellFailures() {
    QStringList untold = failures();
    untold.removeIf([this](const QString& each) { return told_.contains(each); });
    told_ = failures();
    if (!untold.isEmpty()) {
        emit failed(Sentences::join(untold));
    }
}

QStringList Autosave::failures() const {
    QStringList all;
    if (!progressFailure_.isEmpty()) {
        all << Sentences::join(
            {tr("Your latest moves and results are not saved."), progressFailure_});
    }
    if (!settingsFailure_.isEmpty()) {
        all << Sentences::join({tr("Your latest settings are not saved."), settingsFailure_});
    }
    return all;
}

void Autosave::watchFolder() {
    if (!watcher_.directories().isEmpty()) {
        watcher_.removePath(folder_);
    }
    watcher_.addPath(folder_);
}

void Autosave::look() {
    struct Found {
        bool whole = true;
        Stored known;
    };
    if (lookWaits_.exchange(true)) {
        return;
    }
    const auto found = std::make_shared<Found>();
    const auto read = [this, found] {
        lookWaits_ = false;
        found->whole = progressFile_.look();
        found->known = progressFile_.known();
    };
    writer_.run(read, [this, found](const QString& failure) {
        if (!failure.isEmpty()) {
            return; // The next save says why.
        }
        holdNews(found->known);
        // A save that fails changes the folder too, and must not set off the next.
        if (!found->whole && progressFailure_.isEmpty()) {
            saveWithin(saveDelay);
        }
    });
}

/// A click that brings the window forward is also a press, and must find another window's news. The
/// writing thread may be busy, so the file is read here.
void Autosave::comeBack() {
    if (const std::optional<Stored> found = ProgressFile::peek(progressPath_, lastRead_)) {
        holdNews(*found);
    }
    save();
}

void Autosave::holdNews(const Stored& stored) {
    // The writing thread may report after `comeBack` has read something newer.
    if (!news_ || !stored.ledger.isBehind(news_->ledger)) {
        news_ = stored;
        lastRead_ = stored.bytes;
    }
}

void Autosave::takeUpNews() {
    const std::optional<Stored> news = std::exchange(news_, std::nullopt);
    if (!news) {
        return;
    }
    // A fresh start, here or elsewhere, is left to the next save.
    const bool sameMark = news->file["clearings"].toInt() == clearingMark_ || clearingMark_ < 0;
    if (sameMark && clearingsMarked_ == activities_.clearings()) {
        activities_.players().takeUp(news->ledger);
    }
}

void Autosave::followClearing(const Stored& stored) {
    Activity& inView = activities_.current();
    const bool inLesson = inView.screen() == Screen::Lesson && !activities_.chooser();
    activities_.players().restore(stored.ledger, {}, {});
    activities_.forget();
    clearingMark_ = stored.file["clearings"].toInt();
    clearingsMarked_ = activities_.clearings();
    if (inLesson) { // It goes on undisturbed.
        activities_.show(inView);
    } else {
        activities_.current().send(Notice{
            tr("Start afresh was chosen in another window, so this one is cleared too."), true});
    }
}

} // namespace coin
