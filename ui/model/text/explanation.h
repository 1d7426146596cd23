#pragma once

#include "engine/plan.h"
#include "ui/model/game.h"

#include <QCoreApplication>

namespace coin {

enum class Method { Turns, Rounds };

/// The one plan that hints, a clicker and `--explain` all follow. Where the mover
/// can win by answering the last move with its partner, that is its opening.
[[nodiscard]] Plan planOf(const Match& match);

/// Why a position is won or lost, in sentences with the live numbers.
class Explanation {
    Q_DECLARE_TR_FUNCTIONS(Explanation)

public:
    /// Turns can be counted only where every move is forced; other rules are worked by rounds.
    Explanation(const Game& game, Method method);

    /// Both methods or, where there are choices, the plan.
    [[nodiscard]] static QList<Explanation> all(const Game& game);

    [[nodiscard]] QStringList lines() const {
        return QStringList(premise) << steps << sum << conclusion;
    }

    QString title;
    QString premise; ///< True of the rules, whatever the piles.
    QStringList steps;
    QStringList onPaper; ///< `steps` as a class would write them, with each division.
    QString sum;         ///< The line that decides it.
    QString conclusion;

private:
    /// How the game ends from `rest`, which is lost for the player to move and holds no round.
    [[nodiscard]] static QString endgame(const Game& game, Coins rest);
    void countTurns(const Game& game, Count turns);
    void countPile(const Match& match, Pile pile);
    void removeRounds(const Game& game);
    void followPlan(const Game& game);
};

} // namespace coin
