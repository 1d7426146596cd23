#include "ui/model/contests/climb.h"

#include "ui/model/contests/climb_format.h"

namespace coin {

Climb::Climb(Settings& settings, Players& players, std::uint64_t seed)
    : ContestTable({"climb", QT_TRANSLATE_NOOP("coin::Activity", "Climb"),
                    QT_TRANSLATE_NOOP("coin::Activity",
                                      "Climb ten stages against the computer, with three lives")},
                   std::make_unique<ClimbFormat>(), settings, players, seed) {}

} // namespace coin
