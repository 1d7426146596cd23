#include "ui/session/autosave.h"

#include "ui/files/files.h"
#include "ui/files/game_file.h"
#include "ui/files/json_field.h"
#include "ui/text/fill.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>

namespace coin {
namespace {

constexpr const char* progressFile = "autosave.json";
constexpr const char* preferencesFile = "settings.json";
constexpr Count largestTally = 1'000'000'000;

// Each list is in the order of its enum.
const QStringList paceWords{"slow", "normal", "fast", "instant"};
const QStringList methodWords{"turns", "rounds"};
const QStringList languageWords{"system", "en", "zh"};
const QStringList opponentWords{"computer", "friend"};
const QStringList phaseWords{"setting", "choosing", "playing", "settled"};

template <typename Enum>
QString wordFor(Enum value, const QStringList& words) {
    return words[static_cast<int>(value)];
}

QByteArray text(const Preferences& preferences) {
    return QJsonDocument({{"format", "coin-game-settings"},
                          {"version", 1},
                          {"prediction", preferences.prediction},
                          {"grouped", preferences.grouped},
                          {"panel", preferences.panel},
                          {"whiteTable", preferences.whiteTable},
                          {"pace", wordFor(preferences.pace, paceWords)},
                          {"method", wordFor(preferences.method, methodWords)},
                          {"language", wordFor(preferences.language, languageWords)}})
        .toJson();
}

Preferences readPreferences(const JsonField& file) {
    file.checkFormat("coin-game-settings", 1);
    return {file["prediction"].flag(),
            file["grouped"].flag(),
            file["panel"].flag(),
            file["whiteTable"].flag(),
            file["pace"].word<Pace>(paceWords),
            file["method"].word<Method>(methodWords),
            file["language"].word<Language>(languageWords)};
}

QByteArray text(const Progress& progress) {
    QJsonObject file{
        {"format", "coin-game-autosave"},
        {"version", 1},
        {"game", QJsonDocument::fromJson(GameFile::text(progress.game)).object()},
        {"scored", progress.scored},
        {"score", QJsonArray{qint64{progress.score.alice}, qint64{progress.score.bob}}},
        {"bestStreak", qint64{progress.bestStreak}}};
    if (const std::optional<Challenge>& challenge = progress.challenge) {
        file["challenge"] =
            QJsonObject{{"opponent", wordFor(challenge->opponent, opponentWords)},
                        {"phase", wordFor(challenge->phase, phaseWords)},
                        {"chooser", wordFor(challenge->chooser, GameFile::playerWords)},
                        {"streak", qint64{challenge->streak}}};
    }
    return QJsonDocument(file).toJson(QJsonDocument::Compact);
}

Progress readProgress(const JsonField& file) {
    file.checkFormat("coin-game-autosave", 1);
    const Coins score = file["score"].pair(0, largestTally);
    Progress progress{GameFile::read(file["game"]),
                      file["scored"].flag(),
                      {score.first, score.second},
                      std::nullopt,
                      file["bestStreak"].count(0, largestTally)};
    if (const JsonField challenge = file["challenge"]) {
        progress.challenge = {challenge["opponent"].word<Challenge::Opponent>(opponentWords),
                              challenge["phase"].word<Challenge::Phase>(phaseWords),
                              challenge["chooser"].word<Player>(GameFile::playerWords),
                              challenge["streak"].count(0, largestTally)};
    }
    return progress;
}

} // namespace

Autosave::Autosave(Session& session, QString folder)
    : session_(session), folder_(std::move(folder)) {
    load(preferencesFile,
         [&](const JsonField& file) { session.setPreferences(readPreferences(file)); });
    load(progressFile, [&](const JsonField& file) { session.restore(readProgress(file)); });
    savedPreferences_ = session.preferences();
    savedProgress_ = session.progress();

    // Saving once the event loop is idle lets the change be painted first.
    soon_.setSingleShot(true);
    connect(&soon_, &QTimer::timeout, this, &Autosave::save);
    connect(&session, &Session::changed, this, [this](Change change) {
        if (change != Change::Hand && change != Change::Notice) {
            soon_.start(0);
        }
    });
}

Autosave::~Autosave() {
    save();
}

QString Autosave::standardFolder() {
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation);
}

void Autosave::load(const QString& name, const std::function<void(const JsonField&)>& read) {
    const QString path = QDir(folder_).filePath(name);
    if (!QFile::exists(path)) {
        return;
    }
    try {
        read(JsonField::parse(Files::read(path)));
    } catch (const BadInput&) {
        QString aside = path + ".damaged";
        for (int copy = 2; QFile::exists(aside); ++copy) {
            aside = path + ".damaged-" + QString::number(copy);
        }
        setAside_.emplace_back(name, QDir().rename(path, aside) ? aside : path);
    }
}

void Autosave::reportDamage(Session& shown) {
    QStringList sentences;
    for (const auto& [name, aside] : std::exchange(setAside_, {})) {
        sentences << fill(
            name == progressFile
                ? tr("The last game could not be read, so this is a new one. Its file is kept as %1.")
                : tr("The settings could not be read, so they are reset. Their file is kept as %1."),
            QFileInfo(aside).fileName());
    }
    if (!sentences.isEmpty()) {
        shown.tell({sentences.join(u' '), true});
    }
}

void Autosave::save() {
    const auto saveIfChanged = [this](const QString& name, auto& saved, const auto& now) {
        if (saved != now) {
            QDir().mkpath(folder_);
            Files::write(QDir(folder_).filePath(name), text(now));
            saved = now;
        }
    };
    try {
        saveIfChanged(progressFile, savedProgress_, session_.progress());
        saveIfChanged(preferencesFile, savedPreferences_, session_.preferences());
        failing_ = false;
    } catch (const Failure& failure) {
        if (!std::exchange(failing_, true)) {
            emit failed(fill(tr("This game is not being saved. %1"), failure.message()));
        }
    }
}

} // namespace coin
