#include "ui/model/session/rounds_aside.h"

namespace coin {

Count RoundsAside::within(const Session& session, Count rounds) {
    const Coins loose = session.match().piles() - session.hand();
    return std::min(rounds, timesFits(session.rules().round(), loose));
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
