#pragma once

#include "engine/random.h"
#include "engine/rules.h"

#include <QCoreApplication>

#include <array>

namespace coin {

/// One game of the climb.
struct Stage {
    Q_DECLARE_TR_FUNCTIONS(Stage)

public:
    static constexpr Count count = 10;

    /// The first is 0.
    [[nodiscard]] static const Stage& at(Count index);
    /// Coins that the player has not met are other ones for each `climb`.
    [[nodiscard]] Rules rulesFor(Count climb) const;
    /// Sharp piles other than `last`. Each decision that can be right is right equally often.
    [[nodiscard]] Coins deal(const Rules& its, Coins last, Random& random) const;

    const char* title;
    const char* news;       ///< Empty where the kind of stage is not new.
    Rules (*rules)(Ending); ///< Null for coins that the player has not met.
    Ending ending;
    Count ways;
    Count least; ///< Turns or, where there are choices, rounds.
    Count most;
    int chapter; ///< The one that teaches it.
};

} // namespace coin
