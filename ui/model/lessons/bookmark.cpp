#include "ui/model/lessons/bookmark.h"

#include "ui/model/session/memory.h"

namespace coin {
namespace {

QJsonArray pairsAsJson(const QList<Coins>& pairs) {
    QJsonArray json;
    for (const Coins pair : pairs) {
        json.append(QJsonArray{qint64{pair.first}, qint64{pair.second}});
    }
    return json;
}

QList<Coins> pairsFromJson(const QJsonValue& json) {
    QList<Coins> pairs;
    for (const QJsonValue each : json.toArray()) {
        const Coins pair{each[0].toInteger(-1), each[1].toInteger(-1)};
        if (fits({}, pair) && fits(pair, {maxPile, maxPile})) {
            pairs.append(pair);
        }
    }
    return pairs;
}

} // namespace

Bookmark Bookmark::read(const QJsonObject& json) {
    Bookmark bookmark{countIn(json, "page"), {}};
    for (const QJsonValue each : json["visits"].toArray()) {
        const QJsonObject visit = each.toObject();
        // The piles, then the moves from them.
        if (const QList<Coins> game = pairsFromJson(visit["game"]); !game.isEmpty()) {
            bookmark.visits[countIn(visit, "page")] = {game.first(), countIn(visit, "moment"),
                                                       game.sliced(1),
                                                       pairsFromJson(visit["answered"])};
        }
    }
    return bookmark;
}

QJsonObject Bookmark::json() const {
    QJsonArray list;
    for (auto visit = visits.begin(); visit != visits.end(); ++visit) {
        list.append(QJsonObject{{"page", qint64{visit.key()}},
                                {"moment", qint64{visit->moment}},
                                {"game", pairsAsJson(QList{visit->piles} + visit->moves)},
                                {"answered", pairsAsJson(visit->answered)}});
    }
    return {{"page", qint64{page}}, {"visits", list}};
}

} // namespace coin
