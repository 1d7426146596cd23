#pragma once

#include "engine/coins.h"

#include <QString>

#include <optional>

namespace coin {

/// What a heading can call the two piles, such as `x`, `75s` or `Number of 10s`.
class PileNames {
public:
    /// Which piles a name can mean. It is neither if it names other coins, and both if the two
    /// coins have the same value.
    struct Meaning {
        bool first = true;
        bool second = true;
    };

    /// `values` are those of the rules' coins.
    explicit PileNames(Coins values) : values_(values) {}

    /// Empty unless the whole cell is a name, or a part in brackets is, as in `Coins (75s)`.
    [[nodiscard]] std::optional<Meaning> meaningOf(const QString& cell) const;

private:
    [[nodiscard]] std::optional<Meaning> meaningOfPart(const QString& part) const;
    /// In lower case, with single spaces, and with words for a coin turned into `75s` and the like.
    [[nodiscard]] QString plainForm(const QString& text) const;

    Coins values_;
};

} // namespace coin
