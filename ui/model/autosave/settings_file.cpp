#include "ui/model/autosave/settings_file.h"

#include "ui/model/autosave/merge.h"
#include "ui/model/files/file_lock.h"
#include "ui/model/files/files.h"
#include "ui/model/files/json_values.h"
#include "ui/model/text/language.h"
#include "ui/model/text/sentences.h"

#include <QJsonDocument>

namespace coin {
namespace {

/// Every setting that is stored, with its key. Both reading and writing go through this list.
template <typename Visit>
void forEachSetting(Preferences& preferences, Visit visit) {
    visit("prediction", preferences.prediction);
    visit("grouped", preferences.grouped);
    visit("whiteTable", preferences.whiteTable);
    visit("pace", preferences.pace);
    visit("language", preferences.language);
    visit("window", preferences.window);
}

// In the order of the enum.
const QStringList paceWords{"slow", "normal", "fast", "instant"};

QJsonValue settingText(bool flag) {
    return flag;
}
void readSetting(const QJsonValue& value, bool& flag) {
    flag = value.toBool(flag);
}

QJsonValue settingText(Pace pace) {
    return json::of(pace, paceWords);
}
void readSetting(const QJsonValue& value, Pace& pace) {
    pace = json::word(value, paceWords, pace);
}

QJsonValue settingText(const QString& language) {
    return language.isEmpty() ? "system" : language;
}
void readSetting(const QJsonValue& value, QString& language) {
    if (languageCodes().contains(value.toString())) {
        language = value.toString();
    }
}

QJsonValue settingText(const QByteArray& bytes) {
    return QString::fromLatin1(bytes.toBase64());
}
void readSetting(const QJsonValue& value, QByteArray& bytes) {
    bytes = QByteArray::fromBase64(value.toString().toLatin1());
}

QJsonObject settingsObject(Preferences preferences) {
    QJsonObject file;
    forEachSetting(preferences,
                   [&](const char* key, const auto& value) { file[key] = settingText(value); });
    return file;
}

} // namespace

SettingsFile::SettingsFile(const QString& path)
    : file_(path, {.name = "coin-game-settings", .version = 1}) {}

Preferences SettingsFile::load(Preferences usual) {
    QJsonObject stored;
    try {
        stored = file_.read().value_or(stored);
    } catch (const Failure&) {
        // Once the file can be read again, saves will merge with it. Until then they fail, and say
        // why.
        file_.trouble = OwnFile::Trouble{};
    }
    forEachSetting(usual,
                   [&](const char* key, auto& value) { readSetting(stored.value(key), value); });
    base_ = settingsObject(usual);
    wasThere_ = !stored.isEmpty();
    return usual;
}

QString SettingsFile::trouble() const {
    if (!file_.trouble) {
        return {};
    }
    return Sentences::join(
        {file_.trouble->newer
             ? tr("The settings are from a newer Coin Game, so these are the usual ones.")
             : tr("The settings could not be read, so they are reset."),
         file_.trouble->whereKept()});
}

void SettingsFile::save(const Preferences& preferences, QDeadlineTimer giveUp) {
    const QJsonObject mine = settingsObject(preferences);
    const bool hasGone = wasThere_ && !QFile::exists(file_.path());
    if (mine == base_ && !hasGone) {
        return;
    }
    const FileLock lock(file_.path(), giveUp);
    const std::optional<QJsonObject> theirs = file_.read();
    const QJsonObject merged = theirs ? mergeFile({base_, mine, *theirs}) : mine;
    Files::write(file_.path(), QJsonDocument(file_.stamped(merged)).toJson(QJsonDocument::Compact));
    base_ = mine;
    wasThere_ = true;
}

} // namespace coin
