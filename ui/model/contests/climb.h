#pragma once

#include "ui/model/contests/contest_table.h"

namespace coin {

/// One player against the perfect computer, stage by stage. `ClimbFormat` has its rules and words.
class Climb : public ContestTable {
public:
    Climb(Settings& settings, Players& players, std::uint64_t seed);
};

} // namespace coin
