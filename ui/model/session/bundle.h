#pragma once

#include "engine/match.h"

#include <QString>

#include <vector>

namespace coin {

/// A card with the coins of one turn, in the row of turns or in a note.
struct Bundle {
    enum class Kind {
        Played,
        Hand,
        ToCome,
        Aside, ///< One of the two partners of a round that is set aside.
        Stuck, ///< The turn that nobody can take.
        Spare, ///< Coins that no turn needs.
        Gap,   ///< Words, for turns that the row has no room for.
    };
    /// Beside the player's badge. A slip is a turn that let a win go.
    enum class Sign { None, Slip, Loses, Wins };

    /// How many cards wide it is. A count of four digits needs the room of two.
    [[nodiscard]] Count width() const {
        return kind == Kind::Spare && !fits(coins, {999, 999}) ? 2 : 1;
    }

    static constexpr Count noTurn = -1;

    Kind kind;
    Count turn =
        noTurn; ///< The number of the turn, from 0, or else a negative id. Only gaps share one.
    Coins coins{};
    /// The card has a place for so many coins. Those that it lacks are drawn as outlines.
    Coins places{};
    std::optional<Player> player{};
    Sign sign = Sign::None;
    QString words{}; ///< In place of coins.
    QString spoken{};
};

/// Bundles over one bracket: a round, or one bundle by itself.
struct BundleGroup {
    enum class Tone { Plain, Player, Loses, Wins };

    std::vector<Bundle> bundles;
    QString label{};
    QString brief{}; ///< For where the label does not fit.
    Tone tone = Tone::Plain;
    bool addsUp = false; ///< A plus stands between the bundles.
};

} // namespace coin
