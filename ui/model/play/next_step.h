#pragma once

#include "ui/model/session/history.h"
#include "ui/model/session/prompt.h"

namespace coin {

/// What to try after a game against the computer. It follows from the player's scores, medals,
/// puzzles and recent games, and stores nothing.
struct NextStep {
    Q_DECLARE_TR_FUNCTIONS(NextStep)

public:
    /// The next level or, after the hardest, the next coins whose medal is still to win, or the
    /// climb.
    [[nodiscard]] static NextStep afterWin(const Game& game, const Players& players);
    /// After two losses running with the same coins, the chapter that teaches them.
    [[nodiscard]] static std::optional<NextStep> afterLoss(const History& history,
                                                           const Players& players);

    Offer offer;
    QString words; ///< Says what it is.
};

} // namespace coin
