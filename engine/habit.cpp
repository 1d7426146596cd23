#include "engine/habit.h"

#include "engine/computer.h"
#include "engine/solver.h"

#include <map>

namespace coin {
namespace {

using Defence = std::vector<Coins> (*)(const Rules&, Coins);

struct Odds {
    double win = 0;
    double loss = 0;
};

std::vector<Coins> everyLegalWay(const Rules& rules, Coins piles) {
    const Ways legal = rules.ways().within(piles);
    return {legal.begin(), legal.end()};
}

Coins nearestWay(const Ways& legal, Coins way) {
    return legal[std::clamp<Count>(legal.indexOf(way), 0, legal.size() - 1)];
}

/// Follows the player who should win until they do or err. The defender picks among its ways
/// evenly.
Odds followHabit(const Rules& rules, Coins piles, Habit habit, Defence defence) {
    Odds odds;
    std::map<std::pair<Count, Count>, double> left; // What the defender faces, and how likely.
    const auto take = [&](Coins from, Coins way, double chance) {
        const Ways legal = rules.ways().within(from);
        if (legal.empty()) {
            odds.win += chance;
        } else if (const Coins after = from - nearestWay(legal, way); moverWins(rules, after)) {
            odds.loss += chance;
        } else {
            left[{after.first, after.second}] += chance;
        }
    };
    if (moverWins(rules, piles)) {
        take(piles, habit.way, 1);
    } else {
        left[{piles.first, piles.second}] = 1;
    }
    while (!left.empty()) {
        for (const auto& [key, chance] : std::exchange(left, {})) {
            const Coins from{key.first, key.second};
            if (rules.ways().within(from).empty()) {
                odds.win += chance;
                continue;
            }
            const std::vector<Coins> ways = defence(rules, from);
            for (const Coins way : ways) {
                take(from - way, habit.copies ? way : habit.way,
                     chance / static_cast<double>(ways.size()));
            }
        }
    }
    return odds;
}

} // namespace

bool habitWins(const Rules& rules, Coins piles) {
    const auto neverLoses = [&](Habit habit) {
        return followHabit(rules, piles, habit, everyLegalWay).loss == 0;
    };
    return moverWins(rules, piles) && std::ranges::any_of(rules.ways(), [&](Coins way) {
               return neverLoses({way, false}) || neverLoses({way, true});
           });
}

double chanceOfHabit(const Rules& rules, Coins piles, Habit habit) {
    return followHabit(rules, piles, habit, perfectWays).win;
}

} // namespace coin
