#pragma once

#include "ui/model/contests/contest_table.h"

namespace coin {

/// Two friends at one keyboard. `DuelFormat` has its rules and words.
class Duel : public ContestTable {
public:
    Duel(Settings& settings, Players& players, std::uint64_t seed);
};

} // namespace coin
