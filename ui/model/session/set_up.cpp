#include "ui/model/session/set_up.h"

#include "ui/model/text/failure.h"

namespace coin {

PerPlayer<Seat> SetUp::seats() const {
    return {.bob = {.name = {}, .computer = againstFriend ? std::nullopt : std::optional(level)}};
}

Game SetUp::game() const {
    return {Match(rules.checked(), dealt ? Coins{} : piles, dealt ? Player::Alice : first),
            seats()};
}

QString SetUp::refusal() const {
    return failureIn([this] { return rules.checked(); });
}

} // namespace coin
