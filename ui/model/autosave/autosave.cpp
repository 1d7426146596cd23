#include "ui/model/autosave/autosave.h"

#include "ui/model/autosave/upgrade.h"
#include "ui/model/files/json_values.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/language.h"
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

// In the order of the enum.
const QStringList paceWords{"slow", "normal", "fast", "instant"};

QJsonObject objectOf(const Preferences& preferences) {
    return {{"prediction", preferences.prediction},
            {"grouped", preferences.grouped},
            {"whiteTable", preferences.whiteTable},
            {"pace", json::of(preferences.pace, paceWords)},
            {"language", preferences.language.isEmpty() ? "system" : preferences.language},
            {"window", QString::fromLatin1(preferences.window.toBase64())}};
}

Preferences preferencesIn(const QJsonObject& file, const Preferences& usual) {
    const QString language = file["language"].toString();
    return {file["prediction"].toBool(usual.prediction),
            file["grouped"].toBool(usual.grouped),
            file["whiteTable"].toBool(usual.whiteTable),
            json::word(file["pace"], paceWords, usual.pace),
            languageCodes().contains(language) ? language : usual.language,
            QByteArray::fromBase64(file["window"].toString().toLatin1())};
}

QJsonObject objectOf(const Memory& memory) {
    return {{"place", memory.place},
            {"list", memory.recent},
            {"tallies", memory.scores},
            {"records", memory.bests},
            {"firsts", memory.firsts}};
}

Memory memoryIn(const QJsonValue& kept) {
    return {kept["place"].toObject(), kept["list"].toArray(), kept["tallies"].toObject(),
            kept["records"].toObject(), kept["firsts"].toObject()};
}

} // namespace

Autosave::Autosave(Activities& activities, const QString& folder)
    : activities_(activities),
      progressFile_(QDir(folder).filePath("autosave.json"),
                    {"coin-game-autosave", autosaveVersion, upgradeAutosave}),
      settingsFile_(QDir(folder).filePath("settings.json"), {"coin-game-settings", 1, nullptr}) {
    Settings& settings = activities.settings();
    settings.set(
        preferencesIn(settingsFile_.load().value_or(QJsonObject()), settings.preferences()));
    settingsFile_.setBase(objectOf(settings.preferences()));
    restoreActivities();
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
    connect(&settings, &Settings::windowChanged, this, &Autosave::saveSoon);
    connect(&activities, &Activities::changed, this, [this](Change change) {
        if (change != Change::Hand && change != Change::Notice) {
            saveSoon();
        }
    });
}

Autosave::~Autosave() {
    save();
}

void Autosave::finish() {
    save();
    writer_.finish();
}

std::optional<QString> Autosave::portableFolder() {
    const QString folder = QCoreApplication::applicationDirPath() + "/coin-game-data";
    return QFileInfo(folder).isDir() ? std::optional(folder) : std::nullopt;
}

QString Autosave::standardFolder() {
    return portableFolder().value_or(
        QStandardPaths::writableLocation(QStandardPaths::AppDataLocation));
}

void Autosave::restoreActivities() {
    const QJsonObject file = progressFile_.load().value_or(QJsonObject());
    QJsonObject base;
    for (Activity* activity : activities_.all()) {
        const QString id = activity->identity().id;
        const QJsonValue kept = file["activities"][id];
        const Memory memory = memoryIn(kept);
        if (kept.isObject() && !activity->restore(memory) && troubles_.isEmpty()) {
            troubles_ << fill(
                tr("A stored game could not be read, and is left out. A copy of its file is kept as %1."),
                progressFile_.keepCopy());
        }
        // The base is what the file holds, so that what an activity lets go of leaves the file too.
        base[id] = objectOf(kept.isObject() ? memory : activity->memory());
    }
    if (Activity* current = activities_.find(file["current"].toString())) {
        activities_.show(*current);
    }
    clearingMark_ = file["clearings"].toInt(file.isEmpty() && progressFile_.trouble ? -1 : 0);
    progressFile_.setBase({{"current", activities_.current().identity().id},
                           {"activities", base},
                           {"clearings", clearingMark_}});
}

QJsonObject Autosave::snapshot() const {
    QJsonObject memories;
    for (Activity* activity : activities_.all()) {
        memories[activity->identity().id] = objectOf(activity->memory());
    }
    return {{"current", activities_.current().identity().id},
            {"activities", memories},
            {"clearings", clearingMark_}};
}

void Autosave::reportTrouble() {
    if (!troubles_.isEmpty()) {
        activities_.current().send(Notice{Sentences::join(std::exchange(troubles_, {})), true});
    }
}

/// A running timer is left to run, or changes that never pause would never be saved.
void Autosave::saveSoon() {
    if (!saveTimer_.isActive()) {
        saveTimer_.start(saveDelay);
    }
}

void Autosave::save() {
    saveTimer_.stop();
    if (std::exchange(clearingsMarked_, activities_.clearings()) != activities_.clearings()) {
        // Not a count, at which two windows could both arrive.
        clearingMark_ = QRandomGenerator::global()->bounded(1, INT_MAX);
    }
    const auto outcome = std::make_shared<Outcome>();
    writer_.dropWaiting();
    writer_.run(
        [this, outcome, progress = snapshot(),
         preferences = objectOf(activities_.settings().preferences())] {
            outcome->progressFailure = failureIn([&] {
                outcome->clearedElsewhere = progressFile_.save(progress);
                outcome->stored = progressFile_.latest();
            });
            outcome->settingsFailure = failureIn([&] { settingsFile_.save(preferences); });
        },
        [this, outcome, number = ++saves_](const QString& /*failure*/) {
            // After a later change, the file may still hold what that change has cleared.
            if (number == saves_ && !saveTimer_.isActive() && !outcome->clearedElsewhere) {
                for (Activity* activity : activities_.all()) {
                    activity->learn(
                        memoryIn(outcome->stored.value("activities")[activity->identity().id]));
                }
            }
            report(*outcome);
        });
}

void Autosave::report(const Outcome& outcome) {
    if (outcome.clearedElsewhere && outcome.clearedElsewhere != clearingMark_) {
        followClearing(*outcome.clearedElsewhere);
    }
    const Outcome before = std::exchange(last_, outcome);
    QStringList sentences;
    if (before.progressFailure.isEmpty() && !outcome.progressFailure.isEmpty()) {
        sentences << tr("This game is not being saved.") << outcome.progressFailure;
    }
    if (before.settingsFailure.isEmpty() && !outcome.settingsFailure.isEmpty()) {
        sentences << tr("The settings are not being saved.") << outcome.settingsFailure;
    }
    if (!sentences.isEmpty()) {
        emit failed(Sentences::join(sentences));
    }
}

void Autosave::followClearing(int mark) {
    Activity& inView = activities_.current();
    const Memory before = inView.memory();
    activities_.forget();
    clearingMark_ = mark;
    clearingsMarked_ = activities_.clearings();
    if (inView.memory() == before) { // Such as a lesson, which goes on undisturbed.
        activities_.show(inView);
    } else {
        activities_.current().send(Notice{
            tr("Start afresh was chosen in another window, so this one is cleared too."), true});
    }
}

} // namespace coin
