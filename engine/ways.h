#pragma once

#include "engine/coins.h"

#include <utility>

namespace coin {

/// Evenly spaced handfuls of equal worth, from fewest coins of the first pile to most.
/// Only the front and the step are stored, so a thousand ways cost as little as one.
class Ways {
public:
    struct Iterator {
        using value_type = Coins;
        using difference_type = Count;

        Coins way;
        Coins step;
        Coins operator*() const { return way; }
        Iterator& operator++() {
            way = way + step;
            return *this;
        }
        Iterator operator++(int) { return std::exchange(*this, {way + step, step}); }
        bool operator==(const Iterator&) const = default;
    };

    /// Every way to make `target` from coins of these positive `values`.
    [[nodiscard]] static Ways toMake(Count target, Coins values);

    [[nodiscard]] Count size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] Coins operator[](Count index) const { return front_ + index * step_; }
    [[nodiscard]] Coins front() const { return front_; }
    [[nodiscard]] Coins back() const { return (*this)[size_ - 1]; }
    [[nodiscard]] Iterator begin() const { return {front_, step_}; }
    [[nodiscard]] Iterator end() const { return {(*this)[size_], step_}; }

    /// The ways that include all of `hand` and fit in `piles`.
    [[nodiscard]] Ways between(Coins hand, Coins piles) const;
    [[nodiscard]] Ways within(Coins piles) const { return between({}, piles); }
    [[nodiscard]] bool contains(Coins way) const { return !between(way, way).empty(); }
    /// `way` is one of these.
    [[nodiscard]] Count indexOf(Coins way) const;

    [[nodiscard]] Coins lightest(Pile pile) const { return pile == Pile::First ? front() : back(); }
    [[nodiscard]] Coins heaviest(Pile pile) const { return lightest(other(pile)); }

    /// Every total that `turns` of these ways can add up to.
    [[nodiscard]] Ways sums(Count turns) const;

    friend bool operator==(const Ways&, const Ways&) = default;

private:
    Ways(Coins front, Coins step, Count size) : front_(front), step_(step), size_(size) {}

    Coins front_;
    Coins step_; ///< Adds to the first pile's share and takes from the second's.
    Count size_;
};

} // namespace coin
