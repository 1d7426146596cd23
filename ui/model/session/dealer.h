#pragma once

#include "engine/deal.h"

namespace coin {

/// Deals piles that do not repeat within twenty deals.
class Dealer {
public:
    [[nodiscard]] Coins deal(const Rules& rules, Count turns, std::optional<bool> moverWins,
                             Random& random) {
        constexpr std::size_t remembered = 20;
        recent_.push_back(dealGame(rules, {turns, moverWins, recent_}, random));
        if (recent_.size() > remembered) {
            recent_.erase(recent_.begin());
        }
        return recent_.back();
    }

private:
    std::vector<Coins> recent_;
};

} // namespace coin
