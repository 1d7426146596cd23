#include "app/opening.h"

#include "app/command_line.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/play/play.h"
#include "ui/model/puzzles/puzzles.h"
#include "ui/view/window/main_window.h"

namespace coin {

void openAsAsked(const CommandLine& line, MainWindow& window) {
    Activities& activities = window.activities();
    Players& players = activities.players();
    if (line.player) {
        // If the list of players is full this throws, so that nobody plays under another's name.
        players.choose(players.findOrAdd(*line.player));
    }
    if (line.has("--demo")) {
        activities.enter<Lessons>().demonstrate(line.game({}).match);
        return;
    }
    if (line.namesAGame() || line.namesPlayers()) {
        auto& play = activities.enter<Play>();
        Game game = line.game(play.game());
        if (line.namesAGame() && line.path.isEmpty()) {
            game.seats = players.seated(game.seats);
        }
        const bool isAnotherGame =
            line.namesAGame() ? game != play.game() : game.match != play.match();
        if (isAnotherGame) {
            window.files().open(game, line.namesAGame() ? line.path : QString(), Use::AsSaved);
        }
        for (const Player player : bothPlayers) {
            play.send(intent::SetSeat{player, game.seats[player].computer});
        }
    }

    if (line.set) {
        window.files().open(*line.set, line.path,
                            line.has("--puzzles") ? Use::Puzzles : Use::AsSaved);
    } else if (line.editsRows) {
        // Once the window is there for the editor to open over.
        QTimer::singleShot(0, &window, [&] { window.files().open(line.path); });
    } else if (line.has("--puzzles")) {
        activities.enter<Puzzles>().send(intent::GoHome{});
    } else if (line.puzzle) {
        activities.enter<Puzzles>().openPuzzle({line.puzzle->part, line.puzzle->item});
    } else if (line.step) {
        activities.enter<Lessons>().openLesson(line.step->part, line.step->item);
    } else if (line.has("--lesson")) {
        activities.enter<Lessons>().openLesson(1);
    }
}

} // namespace coin
