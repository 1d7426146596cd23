#include "ui/model/session/help.h"

namespace coin {

Reveals Help::widened(Reveals reveals, const Rules& rules) const {
    reveals.hinted = hinted();
    if (gaveAnswer()) {
        reveals.working = true;
        reveals.map = true;
        reveals.winningWay = !rules.forced();
        reveals.choices = !rules.forced();
    }
    return reveals;
}

bool Help::isRevealed(Aid aid, const Reveals& reveals) {
    return aid == Aid::Why ? reveals.working : reveals.map;
}

void Help::follow(Change change) {
    if (change == Change::Move || change == Change::Position) {
        hints_ = 0;
    }
}

} // namespace coin
