#include "ui/model/autosave/autosave.h"

#include "ui/model/autosave/settings_file.h"
#include "ui/model/autosave/upgrade.h"
#include "ui/model/files/files.h"
#include "ui/model/players/ledger_json.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

#include <QDir>
#include <QJsonDocument>
#include <QRandomGenerator>
#include <QStandardPaths>

#include <climits>
#include <memory>

namespace coin {
namespace {

/// The most that a kill can lose, besides the time that the disk takes.
constexpr std::chrono::milliseconds saveDelay(200);

/// The player hears of a lock only once it has outlasted this many tries.
constexpr int quietTries = 8;

QJsonObject objectOf(const Memory& memory) {
    return {{"place", memory.place}, {"list", memory.recent}};
}

Memory memoryIn(const QJsonValue& kept) {
    return {kept["place"].toObject(), kept["list"].toArray()};
}

/// The ledger in `stored`. Reading a whole class's results takes time, so this gives `known` if the
/// receipts show that nothing has changed. It also gives `known` if the file has lost its players.
Ledger ledgerIn(const QJsonValue& stored, const Ledger& known) {
    if (!stored.isObject()) {
        return known;
    }
    if (!known.receipts.isEmpty() && json::receipts(stored.toObject()) == known.receipts) {
        return known;
    }
    bool whole = true;
    return json::ledger(stored.toObject(), whole);
}

} // namespace

Autosave::Autosave(Activities& activities, const QString& folder)
    : activities_(activities),
      progressFile_(
          QDir(folder).filePath("autosave.json"),
          {.name = "coin-game-autosave", .version = autosaveVersion, .upgrade = upgradeAutosave}),
      settingsFile_(QDir(folder).filePath("settings.json"),
                    {.name = "coin-game-settings", .version = 1}) {
    Settings& settings = activities.settings();
    settings.set(
        json::preferences(settingsFile_.load().value_or(QJsonObject()), settings.preferences()));
    settingsFile_.setBase(json::of(settings.preferences()));
    restoreProgress();
    if (const auto& trouble = progressFile_.trouble) {
        troubles_ << fill(
            trouble->newer
                ? tr("The last game is from a newer Coin Game, so this is a new one. Its file is kept as %1.")
                : tr("The last game could not be read, so this is a new one. Its file is kept as %1."),
            trouble->keptAs);
    }
    if (const auto& trouble = settingsFile_.trouble) {
        troubles_ << fill(
            trouble->newer
                ? tr("The settings are from a newer Coin Game, so these are the usual ones. Their file is kept as %1.")
                : tr("The settings could not be read, so they are reset. Their file is kept as %1."),
            trouble->keptAs);
    }

    saveTimer_.setSingleShot(true);
    connect(&saveTimer_, &QTimer::timeout, this, &Autosave::save);
    connect(&activities, &Activities::lookedAt, this, &Autosave::save);
    connect(&settings, &Settings::windowChanged, this, [this] { saveWithin(saveDelay); });
    connect(&activities, &Activities::changed, this, [this](Change change) {
        if (change != Change::Hand && change != Change::Notice) {
            saveWithin(saveDelay);
        }
    });
    // Another window must be able to see a result before its own next decision.
    const Players& players = activities.players();
    connect(&players, &Players::edited, this, [this] { saveWithin({}); });
    connect(&players, &Players::newsWanted, this, &Autosave::lookForNews);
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

void Autosave::restoreProgress() {
    const QJsonObject file = progressFile_.load().value_or(QJsonObject());
    progressPath_ = progressFile_.path();
    Players& players = activities_.players();
    bool whole = !file.contains("lostAGame");
    Ledger ledger;
    if (file.contains("players")) {
        ledger = json::ledger(file["players"].toObject(), whole);
    }
    players.restore(ledger, file["player"].toString(), file["friend"].toString());
    QJsonObject base;
    for (Activity* activity : activities_.all()) {
        const QString id = activity->identity().id;
        const QJsonValue kept = file["activities"][id];
        const Memory memory = memoryIn(kept);
        if (!activity->restore(memory)) {
            whole = false;
        }
        // The base is what the file holds. So whatever an activity dropped on restoring counts as a
        // change, and leaves the file too.
        base[id] = objectOf(kept.isObject() ? memory : activity->memory());
    }
    if (!whole) {
        troubles_ << fill(
            tr("A stored game could not be read, and is left out. A copy of its file is kept as %1."),
            progressFile_.keepCopy());
        players.edit([](Roster& /*roster*/) {}); // So that the file is written without that game.
    }
    if (Activity* current = activities_.find(file["current"].toString())) {
        activities_.show(*current);
    }
    const bool markIsUnknown = file.isEmpty() && progressFile_.trouble;
    clearingMark_ = markIsUnknown ? -1 : file["clearings"].toInt();
    QJsonObject unchanged = snapshot();
    unchanged["activities"] = base;
    unchanged.insert("lostAGame", file["lostAGame"]);
    progressFile_.setBase(unchanged);
}

QJsonObject Autosave::snapshot() const {
    QJsonObject memories;
    for (Activity* activity : activities_.all()) {
        memories[activity->identity().id] = objectOf(activity->memory());
    }
    return {{"current", activities_.current().identity().id},
            {"player", activities_.players().idOf()},
            {"friend", activities_.players().idOf(Players::Role::Friend)},
            {"activities", memories},
            {"clearings", clearingMark_}};
}

void Autosave::reportTrouble() {
    if (!troubles_.isEmpty()) {
        activities_.current().send(Notice{Sentences::join(std::exchange(troubles_, {})), true});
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
    const Players& players = activities_.players();
    const auto job =
        std::make_shared<Job>(Job{.progress = snapshot(),
                                  .preferences = json::of(activities_.settings().preferences()),
                                  .ledger = players.stored(),
                                  .edits = players.unsaved()});
    writer_.dropWaiting();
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
    SharedFile::Amend withEdits;
    if (!job.edits.list.isEmpty()) {
        withEdits = [&job](const QJsonValue& stored) {
            job.ledger = ledgerIn(stored, job.ledger);
            job.ledger.apply(job.edits);
            return QJsonValue(json::of(job.ledger));
        };
    }
    const QDeadlineTimer giveUp(SharedFile::patience);
    job.progressFailure = attempt([&] {
        job.saved = progressFile_.save(job.progress, withEdits, giveUp);
        job.ledger = ledgerIn(job.saved.file.value("players"), job.ledger);
    });
    job.settingsFailure = attempt([&] { settingsFile_.save(job.preferences, {}, giveUp); });
}

void Autosave::afterSave(const Job& job) {
    // After Start afresh, an earlier save tells only of what has been cleared.
    const bool outdated =
        job.progress["clearings"] != clearingMark_ || clearingsMarked_ != activities_.clearings();
    if (job.progressFailure.isEmpty() && !outdated) {
        knownBytes_ = job.saved.bytes;
        if (job.saved.clearedElsewhere) {
            followClearing(job.saved.file);
        } else {
            activities_.players().takeUp(job.ledger);
        }
    }
    progressFailure_ = job.progressFailure;
    settingsFailure_ = job.settingsFailure;
    triesWhileLocked_ = job.locked ? triesWhileLocked_ + 1 : 0;
    if (job.locked && !saveTimer_.isActive()) {
        saveTimer_.start(saveDelay);
    }
    if (finishing_ || (job.locked && triesWhileLocked_ < quietTries)) {
        return;
    }
    QStringList news = failures();
    news.removeIf([this](const QString& each) { return told_.contains(each); });
    told_ = failures();
    if (!news.isEmpty()) {
        emit failed(Sentences::join(news));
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

void Autosave::lookForNews() {
    QByteArray bytes;
    const QString failure =
        failureIn([&] { bytes = Files::read(progressPath_, OwnFile::largestMiB); });
    if (!failure.isEmpty() || bytes == knownBytes_) {
        return;
    }
    knownBytes_ = bytes;
    const QJsonObject file = QJsonDocument::fromJson(bytes).object();
    // A fresh start, here or elsewhere, is left to the next save.
    const bool sameStart = (file["clearings"].toInt() == clearingMark_ || clearingMark_ < 0) &&
                           clearingsMarked_ == activities_.clearings();
    if (file["version"] == autosaveVersion && sameStart) {
        Players& players = activities_.players();
        players.takeUp(ledgerIn(file["players"], players.stored()));
    }
}

void Autosave::followClearing(const QJsonObject& file) {
    Activity& inView = activities_.current();
    const bool inLesson = inView.screen() == Screen::Lesson; // It goes on undisturbed.
    activities_.players().restore(ledgerIn(file["players"], {}), {}, {});
    activities_.forget();
    clearingMark_ = file["clearings"].toInt();
    clearingsMarked_ = activities_.clearings();
    if (inLesson) {
        activities_.show(inView);
    } else {
        activities_.current().send(Notice{
            tr("Start afresh was chosen in another window, so this one is cleared too."), true});
    }
}

} // namespace coin
