#include "ui/model/session/rounds_aside.h"

#include "engine/solver.h"

namespace coin {

Count RoundsAside::within(const Session& session, Count rounds) {
    const Coins piles = session.match().piles();
    const Coins round = session.rules().round();
    const Count mayGo = timesFits(round, piles) - (keepsOneBack(session) ? 1 : 0);
    return std::min({rounds, mayGo, timesFits(round, piles - session.hand())});
}

bool RoundsAside::keepsOneBack(const Session& session) {
    const Rules& rules = session.rules();
    const Verdict verdict = solve(rules, session.match().piles());
    return rules.ending() == Ending::LastMoveLoses && verdict.rounds > 0 &&
           rules.ways().within(verdict.rest).empty();
}

void RoundsAside::follow(Change change, const Session& session, Count aside) {
    const Rules& rules = session.rules();
    const Coins piles = session.match().piles();
    // Letting the other player start lays the same coins again, and their rounds stay aside.
    const std::pair table(rules, piles);
    const bool otherCoins = change == Change::Position && table != table_;
    table_ = table;
    wanted_ = otherCoins ? 0 : aside;

    const bool nothingToPick =
        session.humanToMove() && rules.ways().within(piles - wanted_ * rules.round()).empty();
    if (change == Change::Move && wanted_ > 0 && nothingToPick) {
        --wanted_;
    }
}

} // namespace coin
