#pragma once

#include "ui/model/game.h"

#include <QList>

namespace coin {

/// One step of a climb, a duel or the way to a star.
enum class Pip { Open, Now, Won, Missed, NoStar, Star, OnePoint, TwoPoints, ThisGame, LaterGame };

/// The result screen, at the end of a duel, a climb or a chapter, at the top of a climb, and for a
/// medal.
struct Finale {
    /// What one player won, game by game.
    struct Line {
        Player seat;
        QList<Pip> pips;
        QList<Count> bluffs{}; ///< The games in which they bluffed, counted from 0.
    };

    QString headline;
    QString figure; ///< The score, or the like.
    std::optional<Player> winner{};
    bool celebrates = false;
    QStringList headings{}; ///< One over each pip.
    QList<Line> lines{};
    QString bluffs{}; ///< What came of them. It stands beside their sign.
    QString footer{};
};

} // namespace coin
