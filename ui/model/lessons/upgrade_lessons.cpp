#include "ui/model/lessons/upgrade_lessons.h"

#include "ui/model/session/memory.h"
#include "ui/model/sets/set_file.h"

#include <algorithm>

namespace coin {
namespace {

/// `ids` are those of the old pages, in their order.
QJsonObject withIds(const QJsonObject& old, const QStringList& ids) {
    const auto idOf = [&](const QJsonObject& object) {
        return ids[std::min<qsizetype>(countIn(object, "page"), ids.size() - 1)];
    };
    QJsonObject visits;
    for (const QJsonValue each : old["visits"].toArray()) {
        QJsonObject visit = each.toObject();
        const QString id = idOf(visit);
        visit.remove("page");
        visits[id] = visit;
    }
    return {{"page", idOf(old)}, {"visits", visits}};
}

} // namespace

QJsonObject upgradeLessons(const QJsonObject& place) {
    const QStringList first =
        QString("make play-2-7 play-4-11 guess-3-11 guess-3-12 guess-3-40 guess-5-17 guess-any "
                "bundles bundles-again rounds rounds-again map any-size exit two-ways choice "
                "summary")
            .split(u' ');
    const QStringList second =
        QString("make first-game row-0 row-1 row-2 row-3 row-4 row-5 row-6 row-7 row-8 row-9 "
                "row-10 row-11 row-12 row-13 row-14 row-15 row-16 row-17 whole-row partners "
                "opening rematch first-cells cell-3-9 cell-4-13 cell-7-17 sweep stripes "
                "algorithms summary")
            .split(u' ');
    QStringList positions;
    while (positions.size() < SetFile::mostPositions) {
        positions << QString::number(positions.size() + 1);
    }

    QJsonObject upgraded = place;
    for (const auto& [lesson, ids] :
         {std::pair("find-the-rule", first), {"work-backwards", second}, {"set", positions}}) {
        if (const QJsonValue old = place[lesson]; old["page"].isDouble()) {
            upgraded[lesson] = withIds(old.toObject(), ids);
        }
    }
    return upgraded;
}

} // namespace coin
