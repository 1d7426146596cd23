#include "ui/model/contests/stage.h"

#include "engine/decision.h"

#include <algorithm>
#include <array>
#include <map>

namespace coin {

namespace {

constexpr Ending loses = Ending::LastMoveLoses;
constexpr const char* classicTitle = QT_TRANSLATE_NOOP("Stage", "Classic");
constexpr const char* upsideDownTitle = QT_TRANSLATE_NOOP("Stage", "Upside down");
constexpr const char* twoWaysTitle = QT_TRANSLATE_NOOP("Stage", "Two ways");
constexpr const char* roundsTitle = QT_TRANSLATE_NOOP("Stage", "Rounds");
constexpr const char* fourWaysTitle = QT_TRANSLATE_NOOP("Stage", "Four ways");
constexpr const char* newCoinsTitle = QT_TRANSLATE_NOOP("Stage", "New coins");

// clang-format off
constexpr std::array<Stage, Stage::count> stages{{
    {.title = classicTitle,    .rules = Rules::classic,                  .ways = 1, .least = 1, .most = 4, .chapter = 1, .bringsIdea = true},
    {.title = classicTitle,    .rules = Rules::classic,                  .ways = 1, .least = 4, .most = 7, .chapter = 1},
    {.title = upsideDownTitle, .rules = Rules::classic, .ending = loses, .ways = 1, .least = 2, .most = 7, .chapter = 5, .bringsIdea = true},
    {.title = twoWaysTitle,    .rules = Rules::twoWays,                  .ways = 2, .least = 0, .most = 0, .chapter = 3, .bringsIdea = true},
    {.title = roundsTitle,     .rules = Rules::twoWays,                  .ways = 2, .least = 1, .most = 2, .chapter = 4, .bringsIdea = true},
    {.title = upsideDownTitle, .rules = Rules::twoWays, .ending = loses, .ways = 2, .least = 1, .most = 2, .chapter = 5},
    {.title = fourWaysTitle,   .rules = Rules::fourWays,                 .ways = 4, .least = 1, .most = 1, .chapter = 6},
    {.title = fourWaysTitle,   .rules = Rules::fourWays,                 .ways = 4, .least = 2, .most = 2, .chapter = 6},
    {.title = newCoinsTitle,                                             .ways = 2, .least = 1, .most = 2, .chapter = 4},
    {.title = newCoinsTitle,                                             .ways = 3, .least = 1, .most = 2, .chapter = 6},
}};
constexpr std::array<Stage, Stage::kindsPastTop> stagesPastTop{{
    {.title = newCoinsTitle, .ending = loses, .ways = 2, .chapter = 5},
    {.title = newCoinsTitle,                  .ways = 3, .chapter = 6},
    {.title = newCoinsTitle,                  .ways = 2, .chapter = 4},
}};
// clang-format on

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
    constexpr std::array<Count, 14> values{2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 50};
    constexpr Count largestTarget = 110;
    std::vector<Rules> all;
    // The two endings get every other set of coins, so that no coins come up under both.
    bool itsTurn = ending == loses;
    for (std::size_t large = 0; large < values.size(); ++large) {
        for (std::size_t small = 0; small < large; ++small) {
            for (Count target = 10; target <= largestTarget; ++target) {
                const std::optional<Rules> rules =
                    Rules::make({values.at(large), values.at(small)}, target, ending);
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

const Stage& Stage::at(Count index) {
    if (index < count) {
        return stages.at(static_cast<std::size_t>(index));
    }
    return stagesPastTop.at(static_cast<std::size_t>((index - count) % kindsPastTop));
}

Rules Stage::rulesFor(Count draw) const {
    if (rules != nullptr) {
        return rules(ending);
    }
    static std::map<std::pair<Count, Ending>, std::vector<Rules>> found;
    std::vector<Rules>& all = found[{ways, ending}];
    if (all.empty()) {
        all = unmetRules(ways, ending);
    }
    Q_ASSERT(!all.empty());
    // A prime stride meets all the rules before any comes again, and keeps like ones apart.
    constexpr Count stride = 1009;
    return all[static_cast<std::size_t>(draw * stride % std::ssize(all))];
}

QString Stage::titleOf(const Match& game) {
    const Rules& its = game.rules();
    const bool hasRound = fits(its.round(), game.start());
    for (const Stage& stage : stages) {
        const bool hasTheseCoins = stage.rules != nullptr && stage.rules(stage.ending) == its;
        if (hasTheseCoins && (stage.most > 0 || !hasRound)) {
            return tr(stage.title);
        }
    }
    return tr(newCoinsTitle);
}

Coins Stage::deal(const Rules& its, Coins last, Random& random) const {
    const auto anyOf = [&](const auto& list) {
        return list[static_cast<std::size_t>(random.below(std::ssize(list)))];
    };
    std::vector<Coins> piles = anyOf(sharpPiles(its, least, most));
    std::erase(piles, last);
    if (!piles.empty()) {
        return anyOf(piles);
    }
    // This way wins only `last`. It still wins with one round more or less.
    return least > 1 ? last - its.round() : last + its.round();
}

} // namespace coin
