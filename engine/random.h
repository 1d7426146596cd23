#pragma once

#include "engine/coins.h"

#include <cassert>
#include <random>

namespace coin {

/// The same seed gives the same numbers on every system. The standard fixes its generators but
/// not its distributions or its shuffle, so those are not used.
class Random {
public:
    explicit Random(std::uint64_t seed) : generator_(seed) {}

    /// From 0 to `limit` - 1.
    Count below(Count limit) {
        assert(limit > 0);
        return static_cast<Count>(generator_() % static_cast<std::uint64_t>(limit));
    }
    /// `list` is not empty.
    template <typename List>
    typename List::value_type oneOf(const List& list) {
        return list[static_cast<std::size_t>(below(std::ssize(list)))];
    }

private:
    std::mt19937_64 generator_;
};

} // namespace coin
