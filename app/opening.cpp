#include "app/opening.h"

#include "app/command_line.h"
#include "ui/model/activities.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/play/play.h"
#include "ui/model/puzzles/puzzles.h"

#include <QFileInfo>

namespace coin {

void openAsAsked(const CommandLine& line, Activities& activities) {
    if (line.demo) {
        const Match match = line.game({}).match;
        activities.enter<Lessons>().demonstrate(match.rules(), match.start());
        return;
    }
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
    if (line.set && (line.asPuzzles || line.set->opensAsPuzzles)) {
        activities.get<Lessons>().noteSet(*line.set, line.path);
        activities.enter<Puzzles>().openSet(*line.set, line.path);
    } else if (line.set) {
        activities.enter<Lessons>().showSet(*line.set, QFileInfo(line.path).absoluteFilePath());
    } else if (line.asPuzzles) {
        activities.enter<Puzzles>().goHome();
    } else if (line.puzzle) {
        activities.enter<Puzzles>().open({line.puzzle->part, line.puzzle->item});
    } else if (line.step) {
        activities.enter<Lessons>().openStep(line.step->part, line.step->item);
    } else if (line.lesson) {
        activities.enter<Lessons>().openLesson(1);
    }
}

} // namespace coin
