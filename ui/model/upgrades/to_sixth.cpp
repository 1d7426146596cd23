#include "ui/model/upgrades/fifth.h"
#include "ui/model/upgrades/steps.h"

namespace coin::old {

QJsonObject toSixth(QJsonObject file) {
    QJsonObject activities = file.value("activities").toObject();
    const QJsonValue challenge = activities.take("challenge");
    if (file.value("current") == "challenge") {
        file["current"] = challenge["place"]["kind"] == "match" ? "duel" : "climb";
    }
    file["activities"] = activities;
    return file;
}

} // namespace coin::old
