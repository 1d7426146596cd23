#include "ui/model/players/contest.h"

namespace coin {

Contest Contest::withSeatsSwapped() const {
    Contest swapped = *this;
    swapped.match = Match(match.rules(), match.start(), other(match.first()));
    for (Count turn = 0; turn < match.recorded(); ++turn) {
        swapped.match.play(match.moveAt(turn));
    }
    swapped.match.goTo(match.played());
    for (Player& winner : swapped.winners) {
        winner = other(winner);
    }
    swapped.opener = other(opener);
    std::swap(swapped.tally.won.alice, swapped.tally.won.bob);
    return swapped;
}

} // namespace coin
