#pragma once

#include "ui/model/game.h"

#include <QList>

namespace coin {

/// One step of a climb, a duel or the way to a star.
enum class Pip { Open, Now, Won, Missed, NoStar, Star };

/// The result screen, at the end of a duel, a climb or a chapter, and at the top of a climb.
struct Finale {
    /// What one player won, game by game.
    struct Line {
        Player seat;
        QList<Pip> pips;
    };
    /// A heading over the next `span` pips.
    struct Heading {
        QString text;
        Count span;
    };

    QString headline;
    QString figure; ///< The score, or the like.
    std::optional<Player> winner{};
    bool celebrates = false;
    QList<Heading> headings{};
    QList<Line> lines{};
    QString footer{};
};

} // namespace coin
