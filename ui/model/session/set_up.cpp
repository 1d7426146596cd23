#include "ui/model/session/set_up.h"

#include "ui/model/text/failure.h"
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
      piles(game.match.start()) {
    for (const Player player : bothPlayers) {
        seats[player] = {game.isHuman(player),
                         game.seats[player].computer.value_or(Level::Perfect)};
        seats[player].name() = game.seats[player].name;
    }
}

std::array<Rules, SetUp::ownCoins> SetUp::presets(Ending ending) {
    return {Rules::classic(ending), Rules::twoWays(ending), Rules::fourWays(ending)};
}

Rules SetUp::rules() const {
    return coins == ownCoins ? Input::rules(ownValues, ownTarget, ending)
                             : presets(ending).at(static_cast<std::size_t>(coins));
}

Game SetUp::game() const {
    Game game{Match(rules(), dealt ? Coins{} : piles, first)};
    for (const Player player : bothPlayers) {
        const SeatChoice& seat = seats[player];
        game.seats[player] =
            seat.human ? Seat{seat.humanName, {}} : Seat{seat.computerName, seat.level};
    }
    return Input::named(game);
}

QString SetUp::refusal() const {
    try {
        std::ignore = game();
        return {};
    } catch (const BadInput& error) {
        return error.message();
    }
}

} // namespace coin
