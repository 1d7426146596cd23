#include "engine/computer.h"

#include "engine/luck.h"
#include "engine/solver.h"

#include <cassert>
#include <iterator>

namespace coin {
namespace {

constexpr Count roundsMediumSees = 1;

/// The way after which the opponent has the most answers that hand the win back.
Advice bestTrap(const Rules& rules, Coins piles) {
    // Two turns have few distinct totals. So each total is judged once, and a running count of
    // those that win gives the count for any way's answers.
    const Ways totals = rules.ways().sums(2).within(piles);
    std::vector<Count> winsBefore{0};
    for (const Coins total : totals) {
        winsBefore.push_back(winsBefore.back() + (moverWins(rules, piles - total) ? 1 : 0));
    }

    const Ways legal = rules.ways().within(piles);
    assert(!legal.empty());
    Advice best{legal.front()};
    for (const Coins way : legal) {
        const Ways answers = rules.ways().within(piles - way);
        if (answers.empty()) {
            continue;
        }
        const auto firstAnswer = winsBefore.begin() + totals.indexOf(way + answers.front());
        const Count wrong = firstAnswer[answers.size()] - firstAnswer[0];
        if (wrong > best.wrongAnswers) {
            best = {.way = way, .wins = false, .wrongAnswers = wrong};
        }
    }
    return best;
}

/// Where possible, the best ways other than `last`, and otherwise any other way.
std::vector<Coins> variedWays(const Rules& rules, Coins piles, std::optional<Coins> last) {
    std::vector<Coins> ways = perfectWays(rules, piles);
    if (!last || rules.forced() || !fits(rules.round(), piles) || moverWins(rules, piles)) {
        return ways;
    }
    if (ways == std::vector{*last}) {
        ways.clear();
        std::ranges::copy(rules.ways(), std::back_inserter(ways)); // A round holds every way.
    }
    std::erase(ways, *last);
    return ways;
}

} // namespace

Advice advise(const Rules& rules, Coins piles) {
    for (const Coins way : rules.ways().within(piles)) {
        if (wayWins(rules, piles, way)) {
            return {.way = way, .wins = true};
        }
    }
    return bestTrap(rules, piles);
}

std::vector<Coins> perfectWays(const Rules& rules, Coins piles) {
    const Ways legal = rules.ways().within(piles);
    std::vector<Coins> best;
    if (moverWins(rules, piles)) {
        std::ranges::copy_if(legal, std::back_inserter(best),
                             [&](Coins way) { return wayWins(rules, piles, way); });
    } else if (legal.size() > 1) {
        best = waysLeavingLeastLuck(rules, piles);
    }
    if (best.empty()) {
        best.push_back(bestTrap(rules, piles).way);
    }
    return best;
}

Coins chooseWay(const Rules& rules, Coins piles, Level level, Random& random,
                std::optional<Coins> last) {
    const bool endIsNear = timesFits(rules.round(), piles) <= roundsMediumSees;
    if (level == Level::Perfect || (level == Level::Medium && endIsNear)) {
        const std::vector<Coins> best = variedWays(rules, piles, last);
        return best[static_cast<std::size_t>(random.below(std::ssize(best)))];
    }
    const Ways legal = rules.ways().within(piles);
    return legal[random.below(legal.size())];
}

} // namespace coin
