#include "tests/bench/bench.h"
#include "ui/model/puzzles/chapter.h"

using namespace coin;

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
    for (int number = 1; number <= Players::mostAdded; ++number) {
        players.choose(players.add(QString("Pupil %1").arg(number)));
        players.editRecord([earned](PlayerRecord& record) { record.puzzles = earned; });
    }
}
