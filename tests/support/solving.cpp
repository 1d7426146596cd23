#include "tests/support/solving.h"

#include "engine/tip.h"

namespace coin {

void solveOnTable(Desk& desk) {
    if (desk.find("Check") != nullptr) {
        const Coins fewest = fewestToTip(desk.activity().rules(), desk.piles()).value();
        desk.press(Qt::Key_1, {}, int(fewest.first));
        desk.press(Qt::Key_2, {}, int(fewest.second));
        desk.click("Check");
    } else if (desk.shows("Watch Bob first")) {
        desk.press(Qt::Key_Return);
        desk.playOut();
    } else {
        if (desk.find("Set it aside") != nullptr) {
            desk.press(Qt::Key_Return);
        }
        desk.call(Player::Alice);
    }
}

QString markOf(Desk& desk, const QString& puzzle) {
    desk.click("All puzzles");
    const QWidget* cell = desk.find("Puzzle " + puzzle);
    return cell != nullptr ? cell->accessibleDescription() : "no such puzzle";
}

void openPuzzle(Desk& desk, const QString& puzzle) {
    desk.click("Puzzles");
    desk.click("Puzzle " + puzzle);
}

} // namespace coin
