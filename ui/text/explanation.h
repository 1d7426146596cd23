#pragma once

#include "ui/game.h"

#include <QCoreApplication>

namespace coin {

struct Verdict;

enum class Method { Turns, Rounds };

/// Why a position is won or lost, in sentences with the live numbers.
class Explanation {
    Q_DECLARE_TR_FUNCTIONS(Explanation)

public:
    /// Turns can be counted only where every move is forced; other rules are worked by rounds.
    Explanation(const Game& game, Method method);

    [[nodiscard]] static QString title(Method method);
    /// What the coins show once grouped into turns, or into turns and then rounds.
    [[nodiscard]] static QString ofBundles(const Game& game, Method method);
    [[nodiscard]] QStringList lines() const;

    QString premise; ///< True of the rules, whatever the piles.
    QStringList steps;
    QString sum; ///< The line that decides it.
    QString conclusion;

private:
    void countTurns(const Game& game, Count turns);
    void removeRounds(const Game& game);
    static QString endgame(const Game& game, const Verdict& verdict);
};

} // namespace coin
