#include "ui/model/autosave/stored.h"

#include "ui/model/players/ledger_json.h"
#include "ui/model/upgrades/upgrade.h"

#include <QCryptographicHash>

namespace coin {
namespace {

constexpr QByteArrayView beforeSum = R"(,"sum":")";

bool hasRightSum(const QByteArray& bytes) {
    const qsizetype end = bytes.lastIndexOf(beforeSum);
    return end > 0 && Stored::sealed(bytes.first(end) + '}') == bytes;
}

} // namespace

Stored Stored::in(const QByteArray& bytes, QJsonObject file) {
    Stored stored{.bytes = bytes};
    const bool needsSum =
        !file.take("sum").isUndefined() || file.value("version").toInt() >= firstSealedVersion;
    if (hasLayoutOfItsVersion(file)) {
        stored.file = upgradeAutosave(file);
    } else if (file.value("players").isObject()) {
        // Players were first kept by version 5. With any lower one, it is the number that is wrong.
        stored.file = file.value("version") == 5 ? upgradeAutosave(file) : file;
        stored.losses.add(file.value("activities").isObject() ? Losses::Part::Unknown
                                                              : Losses::Part::Games);
    } else {
        stored.losses.add(Losses::Part::Everything);
        return stored;
    }
    stored.ledger = json::ledger(stored.file.value("players").toObject(), stored.losses);
    if (stored.file.take("lostAGame").toBool()) {
        stored.losses.add(Losses::Part::Game);
    }
    if (needsSum && !hasRightSum(bytes)) {
        stored.losses.add(Losses::Part::Unknown);
    }
    return stored;
}

QByteArray Stored::sealed(const QByteArray& text) {
    const QByteArray sum = QCryptographicHash::hash(text, QCryptographicHash::Md5).toHex();
    return text.chopped(1).append(beforeSum).append(sum).append(R"("})");
}

} // namespace coin
