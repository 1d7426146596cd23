#pragma once

#include "engine/deal.h"
#include "engine/match.h"
#include "ui/model/sets/set_file.h"

#include <array>

namespace coin {

/// What one version of a worksheet asks, and its answers.
struct Sheet {
    Q_DECLARE_TR_FUNCTIONS(Sheet)

public:
    struct Problem {
        QString label;
        Position position;
    };
    struct OpenQuestion {
        QString question;
        QString answer;
    };

    QString stamp;
    Rules rules;
    Task task;
    std::vector<Problem> warmUps{};
    std::vector<Problem> problems{};

    [[nodiscard]] static Sheet of(const QString& stamp, const PositionSet& set);
    [[nodiscard]] static Sheet dealt(const QString& stamp, const Rules& rules, Count count,
                                     std::uint64_t number, Difficulty difficulty);

    /// A short game that Alice wins, played out from piles that the sheet does not ask about.
    [[nodiscard]] Match example() const;
    [[nodiscard]] QString solution(Coins piles) const;
    [[nodiscard]] std::array<OpenQuestion, 2> openQuestions() const;

private:
    [[nodiscard]] bool asks(Coins piles) const;
    [[nodiscard]] QString working(Coins piles) const;
    [[nodiscard]] QString winningStarts(Coins piles) const;
    [[nodiscard]] QString tipping(Coins piles) const;
};

} // namespace coin
