#pragma once

#include "ui/model/game.h"

#include <QCoreApplication>

namespace coin {

/// What Why shows where there is one way: a method, in a few short steps. A finished game is
/// worked from its start.
class Working {
    Q_DECLARE_TR_FUNCTIONS(Working)

public:
    struct Step {
        QString words;
        QString coins{}; ///< Marked coins, or one sum.
    };

    /// Both methods.
    [[nodiscard]] static QList<Working> all(const Game& game);

    QString title;
    QList<Step> steps;

private:
    [[nodiscard]] static Working countTurns(const Game& game);
    [[nodiscard]] static Working removeRounds(const Game& game);
    [[nodiscard]] static QString pictured(const Rules& rules, Coins coins);
};

} // namespace coin
