#include "tests/bench/bench.h"
#include "ui/model/play/kept_table.h"
#include "ui/model/puzzles/chapter.h"

using namespace coin;

QString tableWith(const Game& game, std::size_t recentGames) {
    std::vector<History::Entry> entries;
    for (Count index = 0; entries.size() < recentGames; ++index) {
        Match match(Rules::fourWays(), {20 + index, 30});
        while (!match.over()) {
            match.play(match.legalWays().front());
        }
        entries.push_back(
            {.game = {match, {.alice = {"Pupil 100", {}}, .bob = {{}, Level::Perfect}}},
             .decider = Player::Alice,
             .players = {"3gtk0z0ffpptd", {}},
             .stakes = {.of = {Stake::Counted, Stake::Counted}}});
    }
    entries.push_back({game});
    return KeptTable::textOf({entries, recentGames}, false);
}

void addFullClass(Players& players) {
    QMap<QString, PuzzleProgress> earned;
    const auto earn = [&](const Chapter& chapter) {
        for (const QString& key : chapter.keys) {
            earned[key] = {.mark = Mark::Star, .hadFirstTry = true, .step = 3};
        }
    };
    for (int number = 1; number <= Chapter::count(); ++number) {
        earn(Chapter::numbered(number));
    }
    for (int number = 1; number <= 5; ++number) {
        PositionSet set{QString::number(number), Rules::classic(), Task::Call, {}};
        for (Count position = 1; position <= 20; ++position) {
            set.positions.push_back({{position, 4 * position + number}});
        }
        earn(Chapter::ofTeacher(set));
    }
    const QString table = tableWith(firstGame, gamesKept);
    for (int number = 1; number <= Players::mostAdded; ++number) {
        players.choose(players.add(QString("Pupil %1").arg(number)));
        players.editRecord([earned, table](PlayerRecord& record) {
            record.puzzles = earned;
            record.table = table;
        });
    }
}
