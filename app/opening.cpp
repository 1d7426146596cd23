#include "app/opening.h"

#include "app/command_line.h"
#include "ui/play/play.h"
#include "ui/session/activities.h"

namespace coin {

void openAsAsked(const CommandLine& line, Activities& activities) {
    if (line.namesAGame() || line.namesPlayers()) {
        auto& play = activities.enter<Play>();
        const Game game = line.game(play.game());
        if (game.match != play.match() || (line.namesAGame() && game != play.game())) {
            play.start(game);
        }
        for (const Player player : bothPlayers) {
            play.send(intent::SetSeat{player, game.seats[player]});
        }
    }
}

} // namespace coin
