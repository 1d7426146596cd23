#pragma once

#include "engine/match.h"
#include "engine/random.h"

#include <QCoreApplication>

namespace coin {

/// One kind of game on the climb.
struct Stage {
    Q_DECLARE_TR_FUNCTIONS(Stage)

public:
    /// The stages up to the top.
    static constexpr Count count = 10;
    static constexpr Count kindsPastTop = 3;

    /// The first is 0. Past the top, a few kinds with new coins come round and round.
    [[nodiscard]] static const Stage& at(Count index);
    /// The stage's rules. A stage with new coins has other ones for each `draw`.
    [[nodiscard]] Rules rulesFor(Count draw) const;
    /// Sharp piles other than `last`. Each decision that can be right is right equally often.
    [[nodiscard]] Coins deal(const Rules& its, Coins last, Random& random) const;
    /// The title of the stages that deal such games.
    [[nodiscard]] static QString titleOf(const Match& game);

    const char* title;
    Rules (*rules)(Ending) = nullptr; ///< Null for coins that the player has not met.
    Ending ending = Ending::LastMoveWins;
    Count ways;
    /// A deal has from `least` to `most` turns or, where there are choices, rounds.
    Count least = 1;
    Count most = 2;
    int chapter;             ///< The chapter of puzzles that teaches it.
    bool bringsIdea = false; ///< No earlier stage needs its idea.
};

} // namespace coin
