#include "ui/model/autosave/settings_file.h"

#include "ui/model/files/json_values.h"
#include "ui/model/text/language.h"

namespace coin::json {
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
    return of(pace, paceWords);
}
void readSetting(const QJsonValue& value, Pace& pace) {
    pace = word(value, paceWords, pace);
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

} // namespace

QJsonObject of(const Preferences& preferences) {
    QJsonObject file;
    Preferences copy = preferences;
    forEachSetting(copy,
                   [&](const char* key, const auto& value) { file[key] = settingText(value); });
    return file;
}

Preferences preferences(const QJsonObject& file, Preferences usual) {
    forEachSetting(usual, [&](const char* key, auto& value) { readSetting(file[key], value); });
    return usual;
}

} // namespace coin::json
