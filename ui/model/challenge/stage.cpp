#include "ui/model/challenge/stage.h"

#include "engine/decision.h"

#include <algorithm>
#include <map>

namespace coin {

namespace {

// The numbers are the ways, the least and the most turns or rounds, and the chapter.
// clang-format off
constexpr std::array<Stage, Stage::count> stages{{
    {QT_TRANSLATE_NOOP("Stage", "Classic"), QT_TRANSLATE_NOOP("Stage", "A turn takes 115, which is one 75 and four 10s."),
     Rules::classic, Ending::LastMoveWins, 1, 1, 4, 1},
    {QT_TRANSLATE_NOOP("Stage", "Classic"), "",
     Rules::classic, Ending::LastMoveWins, 1, 4, 7, 1},
    {QT_TRANSLATE_NOOP("Stage", "Upside down"), QT_TRANSLATE_NOOP("Stage", "Now whoever makes the last move loses."),
     Rules::classic, Ending::LastMoveLoses, 1, 2, 7, 5},
    {QT_TRANSLATE_NOOP("Stage", "Two ways"), QT_TRANSLATE_NOOP("Stage", "The last move wins again, and there are two ways to choose from."),
     Rules::twoWays, Ending::LastMoveWins, 2, 0, 0, 3},
    {QT_TRANSLATE_NOOP("Stage", "Partners"), QT_TRANSLATE_NOOP("Stage", "These piles hold whole rounds, which you can set aside."),
     Rules::twoWays, Ending::LastMoveWins, 2, 1, 2, 4},
    {QT_TRANSLATE_NOOP("Stage", "Upside down"), QT_TRANSLATE_NOOP("Stage", "With the same two ways, whoever makes the last move loses."),
     Rules::twoWays, Ending::LastMoveLoses, 2, 1, 2, 5},
    {QT_TRANSLATE_NOOP("Stage", "Four ways"), QT_TRANSLATE_NOOP("Stage", "The last move wins again, and there are four ways to choose from."),
     Rules::fourWays, Ending::LastMoveWins, 4, 1, 1, 6},
    {QT_TRANSLATE_NOOP("Stage", "Four ways"), "",
     Rules::fourWays, Ending::LastMoveWins, 4, 2, 2, 6},
    {QT_TRANSLATE_NOOP("Stage", "New coins"), QT_TRANSLATE_NOOP("Stage", "These coins are new, so add the two ways to find their round."),
     nullptr, Ending::LastMoveWins, 2, 1, 2, 4},
    {QT_TRANSLATE_NOOP("Stage", "New coins"), QT_TRANSLATE_NOOP("Stage", "The last stage has other coins again, and three ways."),
     nullptr, Ending::LastMoveWins, 3, 1, 2, 6},
}};
// clang-format on

/// Rules with that stage's ways and a small round, under which any decision can be the right one.
std::vector<Rules> unmetRules(const Stage& stage) {
    constexpr std::array<Count, 14> values{2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15, 20, 25, 50};
    constexpr Count largestTarget = 110;
    constexpr Coins largestRound{14, 14};
    const auto suits = [&](const Rules& rules) {
        const auto lists = sharpPiles(rules, stage.least, stage.least);
        return std::ssize(lists) == stage.ways + 1 &&
               std::ranges::none_of(lists, [](const auto& list) { return list.size() < 2; });
    };
    std::vector<Rules> all;
    for (std::size_t pair = 0; pair < values.size() * values.size(); ++pair) {
        const Coins coins{values.at(pair / values.size()), values.at(pair % values.size())};
        for (Count target = 10; coins.first > coins.second && target <= largestTarget; ++target) {
            const std::optional<Rules> rules = Rules::make(coins, target, stage.ending);
            if (rules && rules->ways().size() == stage.ways && fits(rules->round(), largestRound) &&
                suits(*rules)) {
                all.push_back(*rules);
            }
        }
    }
    return all;
}

} // namespace

const Stage& Stage::at(Count index) {
    return stages.at(static_cast<std::size_t>(std::min(index, count - 1)));
}

Rules Stage::rulesFor(Count climb) const {
    if (rules != nullptr) {
        return rules(ending);
    }
    static std::map<const Stage*, std::vector<Rules>> found;
    const std::vector<Rules>& all =
        found.contains(this) ? found[this] : found[this] = unmetRules(*this);
    // A prime stride meets all the rules before any comes again, and keeps like ones apart.
    constexpr Count stride = 1009;
    return all[static_cast<std::size_t>(climb * stride % std::ssize(all))];
}

Coins Stage::deal(const Rules& its, Coins last, Random& random) const {
    const auto anyOf = [&](const auto& list) {
        return list[static_cast<std::size_t>(random.below(std::ssize(list)))];
    };
    std::vector<Coins> piles = anyOf(sharpPiles(its, least, most));
    std::erase(piles, last);
    // Some ways win only one position. With another number of rounds, they win it still.
    return piles.empty() ? last + (least > 1 ? -1 : 1) * its.round() : anyOf(piles);
}

} // namespace coin
