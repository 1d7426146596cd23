#include "ui/model/upgrades/upgrade.h"

#include "ui/model/upgrades/steps.h"

namespace coin {

bool hasLayoutOfItsVersion(const QJsonObject& file) {
    const int version = file["version"].toInt(1);
    if (version <= 1) {
        return file["game"].isObject();
    }
    return file["activities"].isObject() && (version >= 5 || !file.contains("players"));
}

QJsonObject upgradeAutosave(QJsonObject file, int toVersion) {
    const int version = file.value("version").toInt(1);
    if (version <= 1) {
        file = old::firstToFourth(file);
    } else if (version < 4) {
        file = old::toFourth(file);
    }
    if (version < 5 && toVersion >= 5) {
        file = old::toFifth(file);
    }
    if (version < 6 && toVersion >= 6) {
        file = old::toSixth(file);
    }
    return file;
}

} // namespace coin
