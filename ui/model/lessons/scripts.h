#pragma once

#include "ui/model/lessons/lesson.h"

#include <QCoreApplication>

namespace coin {

/// Scripts, and parts of scripts, that any lesson can use.
class Scripts {
    Q_DECLARE_TR_FUNCTIONS(Scripts)

public:
    /// The class picks up coins to look for the ways, none of which is given away.
    [[nodiscard]] static Moment searchForWays(const Game& game);
    /// The page that plays a game out for the class's results, and gives no rule away.
    [[nodiscard]] static Page guessPage(const QString& id, const Game& game,
                                        const QString& question);

    /// How many turns are still to play. The rules have one way.
    [[nodiscard]] static Count turnsLeft(const Game& game);
    /// Who won, or will, and after how many turns where that is certain.
    [[nodiscard]] static Moment outcome(const Game& game);
    /// That `player` cannot make the target.
    [[nodiscard]] static QString stuck(const Game& game, Player player);
    /// Rounded, in the largest unit that suits.
    [[nodiscard]] static QString duration(Count seconds);
    /// The last moves or, before the first, the rule.
    [[nodiscard]] static QString latest(const Game& game);
    /// The partner of the last way if that wins, and otherwise the best. Empty at the end.
    [[nodiscard]] static std::optional<Coins> bestWay(const Match& match);
    /// The game after `turns` turns, or at its end if that comes first. Each turn takes the best
    /// way.
    [[nodiscard]] static Game playedOut(Game game, Count turns = 2 * maxTablePile);
};

} // namespace coin
