#pragma once

#include "engine/coins.h"

#include <optional>
#include <vector>

namespace coin {

/// Which places of a pile hold a coin. The game only counts coins, so this remembers which ones
/// were clicked: a coin then keeps its place until it is taken, and Undo puts it back there.
class PilePlaces {
public:
    struct Counts {
        Count places = 0;
        Count taken = 0;
        Count held = 0; ///< In the hand.
        /// Coins that are set aside leave from the back. The others leave from the front.
        Count aside = 0;
    };

    /// `clicked` is the place whose coin was picked up or put back, if the change was a click.
    void follow(const Counts& counts, std::optional<Count> clicked);

    [[nodiscard]] Count size() const { return counts_.places; }
    [[nodiscard]] std::vector<Count> lying() const;
    /// The gaps that the hand has left.
    [[nodiscard]] std::vector<Count> lifted() const;

private:
    [[nodiscard]] bool isVacated(Count place) const;

    Counts counts_;
    std::vector<Count> vacated_; ///< In the order of leaving, so the hand's are the last.
};

} // namespace coin
