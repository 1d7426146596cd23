#include "ui/model/session/set_up.h"

#include "ui/model/text/input.h"

namespace coin {
namespace {

int presetOf(const Rules& rules) {
    const auto presets = SetUp::presets(rules.ending());
    return static_cast<int>(std::ranges::find(presets, rules) - presets.begin());
}

} // namespace

SetUp::SetUp(const Game& game)
    : coins(presetOf(game.match.rules())), ownValues(game.match.rules().values()),
      ownTarget(game.match.rules().target()), ending(game.match.rules().ending()),
      seats(game.seats), piles(game.match.start()) {}

std::array<Rules, SetUp::ownCoins> SetUp::presets(Ending ending) {
    return {Rules::classic(ending), Rules::twoWays(ending), Rules::fourWays(ending)};
}

Rules SetUp::rules() const {
    return coins == ownCoins ? Input::rules(ownValues, ownTarget, ending)
                             : presets(ending).at(static_cast<std::size_t>(coins));
}

Game SetUp::game() const {
    return Input::named({Match(rules(), dealt ? Coins{} : piles, first), seats});
}

} // namespace coin
