#include "ui/model/upgrades/spelling.h"
#include "ui/model/upgrades/steps.h"

#include <algorithm>

#include <QJsonDocument>
#include <QMap>

namespace coin::old {
namespace {

/// Version 2 knew a page by its index. `ids` has the id that each old page has now. Pages that have
/// become one pool their results. An id that ends in ? is of a page whose moments have changed, so
/// it opens at its question.
QJsonObject withIds(const QJsonObject& old, const QStringList& ids) {
    const auto markedId = [&](const QJsonObject& object) {
        return ids[std::min<qsizetype>(countIn(object["page"]), ids.size() - 1)];
    };
    QJsonObject visits;
    for (const QJsonValue each : old["visits"].toArray()) {
        const QJsonObject visit = each.toObject();
        const QString id = markedId(visit).remove(u'?');
        const QJsonObject kept = visits.contains(id) ? visits.value(id).toObject() : visit;
        QJsonArray answered = visits.value(id)["answered"].toArray();
        for (const QJsonValue piles : visit["answered"].toArray()) {
            answered.append(piles);
        }
        visits[id] =
            QJsonObject{{"game", kept["game"]},
                        {"moment", markedId(visit) == id ? qint64{countIn(kept["moment"])} : 0},
                        {"answered", answered}};
    }
    return {{"page", markedId(old).remove(u'?')}, {"visits", visits}};
}

} // namespace

QJsonObject upgradeLessons(const QJsonObject& place, const QJsonArray& files) {
    const QStringList first =
        QString("make play-2-7 play-4-11 guess-3-11 guess-3-12 guess-3-40 guess-5-17 guess-5-17 "
                "bundles bundles-again? rounds rounds-again? map any-size? exit? summary summary "
                "summary")
            .split(u' ');
    const QStringList second =
        QString("make first-game row-start? row-start? row-start? row-start? row-4 row-5 row-6 "
                "row-7 row-8 row-9 row-10 row-11 row-12 row-13 row-14 row-15 row-16 row-17 "
                "whole-row partners opening rematch first-cells cell-3-9 cell-4-13 cell-7-17 "
                "sweep stripes summary summary")
            .split(u' ');
    QStringList positions;
    constexpr qsizetype mostPositions = 200;
    while (positions.size() < mostPositions) {
        positions << QString::number(positions.size() + 1) + u'?';
    }

    QJsonObject upgraded = place;
    for (const auto& [key, ids] :
         {std::pair("find-the-rule", first), {"work-backwards", second}, {"set", positions}}) {
        if (const QJsonValue old = place[key]; old["page"].isDouble()) {
            upgraded[key] = withIds(old.toObject(), ids);
        }
    }
    // Pages of the second lesson have gone. A class goes on from the next one that is left.
    const QMap<QString, QString> following{
        {"row-5", "row-8"},   {"row-6", "row-8"},   {"row-7", "row-8"},
        {"row-10", "row-12"}, {"row-11", "row-12"}, {"row-14", "row-17"},
        {"row-15", "row-17"}, {"row-16", "row-17"}, {"algorithms", "summary"}};
    QJsonObject lesson = upgraded.value("work-backwards").toObject();
    if (const QString page = lesson.value("page").toString(); following.contains(page)) {
        lesson["page"] = following[page];
        upgraded["work-backwards"] = lesson;
    }
    // Version 2 did not say whether the set on show had a file.
    const QJsonValue title =
        QJsonDocument::fromJson(place["setFile"].toString().toUtf8()).object().value("title");
    if (!place.contains("unsavedSet") &&
        std::none_of(files.begin(), files.end(),
                     [&](const QJsonValue& file) { return file["title"] == title; })) {
        upgraded["unsavedSet"] = place["setFile"].toString();
    }
    return upgraded;
}

QJsonObject withoutCutPages(QJsonObject place) {
    // Each gives way to a page of the same step. None of them held a result that is not kept.
    const QMap<QString, QString> replacements{
        {"bundles-again", "bundles"},  {"row-12", "row-13"},       {"row-17", "row-13"},
        {"first-cells", "both-piles"}, {"cell-3-9", "both-piles"}, {"cell-4-13", "both-piles"},
        {"cell-7-17", "both-piles"},   {"sweep", "both-piles"},    {"stripes", "both-piles"}};
    for (const QString lesson : {"find-the-rule", "work-backwards"}) {
        QJsonObject bookmark = place.value(lesson).toObject();
        if (const QString page = bookmark.value("page").toString(); replacements.contains(page)) {
            bookmark["page"] = replacements[page];
            place[lesson] = bookmark;
        }
    }
    return place;
}

QJsonObject withoutAnySize(QJsonObject place) {
    QJsonObject bookmark = place.value("find-the-rule").toObject();
    if (bookmark.value("page") == "any-size") {
        bookmark["page"] = "exit"; // The next page, which is of the same step.
        place["find-the-rule"] = bookmark;
    }
    return place;
}

} // namespace coin::old
