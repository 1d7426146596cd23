#include "ui/model/autosave/stored.h"

#include "ui/model/files/json_values.h"
#include "ui/model/players/ledger_json.h"
#include "ui/model/upgrades/upgrade.h"

namespace coin {
namespace {

bool hasLayoutOfItsVersion(const QJsonObject& file) {
    constexpr int firstWithPlayers = 5;
    const int version = file["version"].toInt(1);
    if (version <= 1) {
        return file["game"].isObject();
    }
    return file["activities"].isObject() &&
           (version >= firstWithPlayers || !file.contains("players"));
}

/// A file has no players until one is added or earns something.
bool needsPlayers(const QJsonObject& file) {
    const auto isAdded = [](const QJsonValue& id) {
        return !id.toString().isEmpty() && !Roster().players.contains(id.toString());
    };
    return file.contains("players") || isAdded(file["player"]) || isAdded(file["friend"]);
}

} // namespace

Stored Stored::in(const QJsonObject& file) {
    Stored stored;
    if (hasLayoutOfItsVersion(file)) {
        stored.file = upgradeAutosave(file);
    } else if (file["players"].isObject()) {
        stored.file = file;
        stored.losses.add(file["activities"].isObject() ? Losses::Part::Nothing
                                                        : Losses::Part::Games);
    } else {
        stored.losses.add(Losses::Part::Everything);
    }
    if (needsPlayers(stored.file)) {
        stored.ledger = json::ledger(stored.file.value("players").toObject(), stored.losses);
    }
    if (stored.file.take("lostAGame").toBool()) {
        stored.losses.add(Losses::Part::Game);
    }
    return stored;
}

bool Stored::isWhole() const {
    if (!losses.isEmpty()) {
        return false;
    }
    const QJsonValue play = file["activities"]["play"];
    QJsonArray entries = play["list"].toArray();
    entries.append(play["place"]["current"]);
    return std::all_of(entries.cbegin(), entries.cend(), [](const QJsonValue& entry) {
        return !entry.isObject() || json::game(entry["game"]).has_value();
    });
}

} // namespace coin
