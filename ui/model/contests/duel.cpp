#include "ui/model/contests/duel.h"

#include "ui/model/contests/duel_format.h"

namespace coin {

Duel::Duel(Settings& settings, Players& players, std::uint64_t seed)
    : ContestTable({"duel", QT_TRANSLATE_NOOP("coin::Activity", "Duel"),
                    QT_TRANSLATE_NOOP("coin::Activity",
                                      "Take turns to decide against a friend, for points")},
                   std::make_unique<DuelFormat>(), settings, players, seed) {}

} // namespace coin
