#include "ui/model/storage/autosave.h"

#include "ui/model/storage/json_values.h"
#include "ui/model/storage/upgrade.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/language.h"
#include "ui/model/text/sentences.h"

#include <QDir>
#include <QStandardPaths>

namespace coin {
namespace {

/// The most that a kill can lose, besides the time that the disk takes.
constexpr std::chrono::milliseconds saveDelay(200);

// Each list is in the order of its enum.
const QStringList paceWords{"slow", "normal", "fast", "instant"};
const QStringList methodWords{"turns", "rounds"};

QJsonObject objectOf(const Preferences& preferences) {
    return {{"prediction", preferences.prediction},
            {"grouped", preferences.grouped},
            {"panel", preferences.panel},
            {"whiteTable", preferences.whiteTable},
            {"pace", json::of(preferences.pace, paceWords)},
            {"method", json::of(preferences.method, methodWords)},
            {"language", preferences.language.isEmpty() ? "system" : preferences.language},
            {"window", QString::fromLatin1(preferences.window.toBase64())}};
}

Preferences preferencesIn(const QJsonObject& file) {
    const Preferences usual;
    const QString language = file["language"].toString();
    return {file["prediction"].toBool(usual.prediction),
            file["grouped"].toBool(usual.grouped),
            file["panel"].toBool(usual.panel),
            file["whiteTable"].toBool(usual.whiteTable),
            json::word(file["pace"], paceWords, usual.pace),
            json::word(file["method"], methodWords, usual.method),
            languageCodes().contains(language) ? language : usual.language,
            QByteArray::fromBase64(file["window"].toString().toLatin1())};
}

QJsonObject objectOf(const Memory& memory) {
    return {{"place", memory.state},
            {"list", memory.list},
            {"tallies", memory.tallies},
            {"records", memory.records}};
}

} // namespace

Autosave::Autosave(Activities& activities, const QString& folder)
    : activities_(activities), progressFile_(QDir(folder).filePath("autosave.json"),
                                             {"coin-game-autosave", 2, upgradeAutosave}),
      settingsFile_(QDir(folder).filePath("settings.json"), {"coin-game-settings", 1, nullptr}) {
    Settings& settings = activities.settings();
    settings.set(preferencesIn(settingsFile_.load().value_or(QJsonObject())));
    settingsFile_.setBase(objectOf(settings.preferences()));
    restoreActivities();
    progressTrouble_ = progressFile_.trouble();
    settingsTrouble_ = settingsFile_.trouble();

    saveTimer_.setSingleShot(true);
    connect(&saveTimer_, &QTimer::timeout, this, &Autosave::save);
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

QString Autosave::standardFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

void Autosave::restoreActivities() {
    const QJsonObject file = progressFile_.load().value_or(QJsonObject());
    QJsonObject base;
    for (Activity* activity : activities_.all()) {
        const QString id = activity->label().id;
        const QJsonValue kept = file["activities"][id];
        if (kept.isObject()) {
            activity->restore({kept["place"].toObject(), kept["list"].toArray(),
                               kept["tallies"].toObject(), kept["records"].toObject()});
        }
        // Items that the activity has let go of must leave the file too.
        Memory memory = activity->memory();
        memory.list = kept["list"].toArray();
        base[id] = objectOf(memory);
    }
    if (Activity* current = activities_.find(file["current"].toString())) {
        activities_.show(*current);
    }
    progressFile_.setBase(
        {{"current", activities_.current().label().id}, {"activities", base}, {"clearings", 0}});
}

QJsonObject Autosave::snapshot() const {
    QJsonObject memories;
    for (Activity* activity : activities_.all()) {
        memories[activity->label().id] = objectOf(activity->memory());
    }
    return {{"current", activities_.current().label().id},
            {"activities", memories},
            {"clearings", activities_.clearings()}};
}

void Autosave::reportTrouble() {
    QStringList sentences;
    if (const auto trouble = std::exchange(progressTrouble_, {})) {
        sentences << fill(
            trouble->newer
                ? tr("The last game is from a newer Coin Game, so this is a new one. Its file is kept as %1.")
                : tr("The last game could not be read, so this is a new one. Its file is kept as %1."),
            trouble->keptAs);
    }
    if (const auto trouble = std::exchange(settingsTrouble_, {})) {
        sentences << fill(
            trouble->newer
                ? tr("The settings are from a newer Coin Game, so these are the usual ones. Their file is kept as %1.")
                : tr("The settings could not be read, so they are reset. Their file is kept as %1."),
            trouble->keptAs);
    }
    if (!sentences.isEmpty()) {
        activities_.current().tell({Sentences::join(sentences), true});
    }
}

/// A running timer is left to run, or changes that never pause would never be saved.
void Autosave::saveSoon() {
    if (!saveTimer_.isActive()) {
        saveTimer_.start(saveDelay);
    }
}

void Autosave::save() {
    writer_.dropWaiting();
    writer_.run(
        [this, progress = snapshot(),
         preferences = objectOf(activities_.settings().preferences())] {
            progressFile_.save(progress);
            settingsFile_.save(preferences);
        },
        [this](const QString& failure) {
            if (!std::exchange(failing_, !failure.isEmpty()) && failing_) {
                emit failed(Sentences::join({tr("This game is not being saved."), failure}));
            }
        });
}

} // namespace coin
