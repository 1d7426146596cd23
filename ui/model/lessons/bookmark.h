#pragma once

#include "engine/coins.h"

#include <QJsonObject>
#include <QList>
#include <QMap>

namespace coin {

/// Where a class is in one lesson, and what it has done there.
struct Bookmark {
    /// How a page stands, or stood when it was left.
    struct Visit {
        Coins piles;
        Count moment = 0;
        QList<Coins> moves{};
        QList<Coins> answered{}; ///< The piles whose winner has been shown on this page.

        /// If there are very many, the oldest are dropped.
        void addAnswered(Coins found);
    };

    QString page;
    QMap<QString, Visit> visits; ///< By the page's id.

    /// Numbers come back within the engine's limits. Whether they suit the lesson is not checked.
    [[nodiscard]] static Bookmark read(const QJsonObject& json);
    [[nodiscard]] QJsonObject json() const;
};

} // namespace coin
