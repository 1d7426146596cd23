#include "ui/model/session/set_up.h"

#include "ui/model/text/failure.h"
#include "ui/model/text/input.h"

namespace coin {

SetUp::SetUp(const Game& game)
    : rules(RulesChoice::of(game.match.rules())), piles(game.match.start()) {
    for (const Player player : bothPlayers) {
        seats[player] = {game.isHuman(player),
                         game.seats[player].computer.value_or(Level::Perfect)};
        (game.isHuman(player) ? seats[player].humanName : seats[player].computerName) =
            game.seats[player].name;
    }
}

Game SetUp::game() const {
    Game game{Match(rules.checked(), dealt ? Coins{} : piles, first)};
    for (const Player player : bothPlayers) {
        const SeatChoice& seat = seats[player];
        game.seats[player] =
            seat.human ? Seat{seat.humanName, {}} : Seat{seat.computerName, seat.level};
    }
    return Input::named(game);
}

QString SetUp::refusal() const {
    return failureIn([this] { return game(); });
}

} // namespace coin
