#include "ui/model/lessons/bookmark.h"

#include "ui/model/files/json_values.h"

#include <QJsonArray>

namespace coin {
namespace {

/// More than the moves of any game in a lesson, and than the piles that a class calls on one page.
constexpr Count mostPairs = 100;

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
        if (fits({}, pair) && fits(pair, {maxPile, maxPile}) && pairs.size() < mostPairs) {
            pairs.append(pair);
        }
    }
    return pairs;
}

} // namespace

void Bookmark::Visit::addAnswered(Coins found) {
    if (!answered.contains(found)) {
        answered.append(found);
        answered = answered.last(std::min<Count>(answered.size(), mostPairs));
    }
}

Bookmark Bookmark::read(const QJsonObject& json) {
    Bookmark bookmark{json["page"].toString(), {}};
    const QJsonObject all = json["visits"].toObject();
    for (auto each = all.begin(); each != all.end(); ++each) {
        const QJsonObject visit = each->toObject();
        // The piles, then the moves from them.
        if (const QList<Coins> game = pairsFromJson(visit["game"]); !game.isEmpty()) {
            bookmark.visits[each.key()] = {.piles = game.first(),
                                           .moment = json::count(visit["moment"]),
                                           .moves = game.sliced(1),
                                           .answered = pairsFromJson(visit["answered"])};
        }
    }
    return bookmark;
}

QJsonObject Bookmark::json() const {
    QJsonObject all;
    for (auto visit = visits.begin(); visit != visits.end(); ++visit) {
        all[visit.key()] = QJsonObject{{"moment", qint64{visit->moment}},
                                       {"game", pairsAsJson(QList{visit->piles} + visit->moves)},
                                       {"answered", pairsAsJson(visit->answered)}};
    }
    return {{"page", page}, {"visits", all}};
}

} // namespace coin
