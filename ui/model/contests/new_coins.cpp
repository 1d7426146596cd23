#include "ui/model/contests/new_coins.h"

#include "engine/decision.h"

#include <algorithm>
#include <array>
#include <cassert>
#include <map>

namespace coin {
namespace {

constexpr std::array<Count, 14> coinValues{2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 50};
constexpr Count smallestTarget = 10;
constexpr Count largestTarget = 110;

/// Whether the round is small, and any decision can be the right one.
bool isWorthMeeting(const Rules& rules) {
    constexpr Coins largestRound{14, 14};
    if (!fits(rules.round(), largestRound)) {
        return false;
    }
    const auto holdsWithRounds = [&](Count most) {
        const auto lists = sharpPiles(rules, 1, most);
        return std::ssize(lists) == rules.ways().size() + 1 &&
               std::ranges::none_of(lists, [](const auto& list) { return list.size() < 2; });
    };
    // One round is the quicker search, and is mostly enough.
    return holdsWithRounds(1) || holdsWithRounds(2);
}

std::vector<Rules> unmetRules(Count ways, Ending ending) {
    std::vector<Rules> all;
    // The two endings get every other set of coins, so that no coins come up under both.
    bool itsTurn = ending == Ending::LastMoveLoses;
    for (std::size_t large = 0; large < coinValues.size(); ++large) {
        for (std::size_t small = 0; small < large; ++small) {
            for (Count target = smallestTarget; target <= largestTarget; ++target) {
                const std::optional<Rules> rules =
                    Rules::make({coinValues.at(large), coinValues.at(small)}, target, ending);
                if (!rules || rules->ways().size() != ways) {
                    continue;
                }
                itsTurn = !itsTurn;
                if (itsTurn && isWorthMeeting(*rules)) {
                    all.push_back(*rules);
                }
            }
        }
    }
    return all;
}

} // namespace

Rules newCoinsInTurn(Count ways, Ending ending, Count draw) {
    static std::map<std::pair<Count, Ending>, std::vector<Rules>> found;
    std::vector<Rules>& all = found[{ways, ending}];
    if (all.empty()) {
        all = unmetRules(ways, ending);
    }
    assert(!all.empty());
    // A prime stride meets all the rules before any comes again, and keeps like ones apart.
    constexpr Count stride = 1009;
    return all[static_cast<std::size_t>(draw * stride % std::ssize(all))];
}

Rules anyNewCoins(Random& random) {
    while (true) {
        const Coins values{random.oneOf(coinValues), random.oneOf(coinValues)};
        const Count target = smallestTarget + random.below(largestTarget - smallestTarget + 1);
        const std::optional<Rules> rules = Rules::make(values, target);
        if (values.first > values.second && rules && rules->ways().size() == 2 &&
            isWorthMeeting(*rules)) {
            return *rules;
        }
    }
}

} // namespace coin
