#pragma once

#include "engine/deal.h"
#include "ui/model/sets/set_file.h"

namespace coin {

/// What one version of a worksheet asks, for its pages and for its key.
struct Sheet {
    struct Problem {
        QString label;
        Position position;
    };

    QString stamp;
    Rules rules;
    Task task;
    std::vector<Problem> warmUps{};
    std::vector<Problem> problems{};

    [[nodiscard]] static Sheet of(const QString& stamp, const PositionSet& set);
    [[nodiscard]] static Sheet dealt(const QString& stamp, const Rules& rules, Count count,
                                     std::uint64_t number, Difficulty difficulty);

    /// Small piles that Alice wins after a round or so, and that the sheet does not ask about.
    [[nodiscard]] Coins example() const;

private:
    [[nodiscard]] bool asks(Coins piles) const;
};

} // namespace coin
