#include "ui/model/contests/stage.h"

#include "engine/decision.h"
#include "ui/model/contests/new_coins.h"

#include <algorithm>
#include <array>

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

} // namespace

const Stage& Stage::at(Count index) {
    if (index < count) {
        return stages.at(static_cast<std::size_t>(index));
    }
    return stagesPastTop.at(static_cast<std::size_t>((index - count) % kindsPastTop));
}

Rules Stage::rulesFor(Count draw) const {
    return rules != nullptr ? rules(ending) : newCoinsInTurn(ways, ending, draw);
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
    std::vector<Coins> piles = random.oneOf(sharpPiles(its, least, most));
    std::erase(piles, last);
    if (!piles.empty()) {
        return random.oneOf(piles);
    }
    // This way wins only `last`. It still wins with one round more or less.
    return least > 1 ? last - its.round() : last + its.round();
}

} // namespace coin
