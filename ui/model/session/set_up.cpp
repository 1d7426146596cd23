#include "ui/model/session/set_up.h"

#include "ui/model/text/failure.h"

namespace coin {

PerPlayer<Seat> SetUp::seats() const {
    PerPlayer<Seat> seats{};
    if (!againstFriend) {
        seats.bob.computer = level;
    }
    return seats;
}

Game SetUp::game() const {
    if (dealt) {
        return {Match(rules.checked(), Coins{}), seats()};
    }
    return {Match(rules.checked(), piles, first), seats()};
}

QString SetUp::refusal() const {
    return failureIn([this] { return rules.checked(); });
}

} // namespace coin
