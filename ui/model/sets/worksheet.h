#pragma once

#include "engine/deal.h"
#include "engine/match.h"
#include "ui/model/sets/set_file.h"

namespace coin {

/// What one version of a worksheet asks, and its answers.
struct Worksheet {
    Q_DECLARE_TR_FUNCTIONS(Worksheet)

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
    bool showsExample = true;
    bool investigates = true; ///< It has a pattern to find, and two more open questions.
    bool isDealt = false;     ///< The problems are not a teacher's own.

    [[nodiscard]] static Worksheet of(const QString& stamp, const PositionSet& set);
    [[nodiscard]] static Worksheet dealt(const QString& stamp, const Rules& rules, Count count,
                                         std::uint64_t number, Difficulty difficulty);

    /// A short game that Alice wins. It passes through no piles that the sheet asks about.
    [[nodiscard]] Match example() const;
    /// The example's working. With a choice of ways it tries each reply, and leaves partners and
    /// rounds for the pupil to find.
    [[nodiscard]] QStringList exampleWorking() const;
    /// What holds for all the working on the sheet, and what its signs mean.
    [[nodiscard]] QString premise() const;
    /// The teacher's own answer, else the winner where that is what was asked. May be empty.
    [[nodiscard]] QString answer(const Position& position) const;
    [[nodiscard]] QString solution(const Position& position) const;
    /// With one way, the last asks why odd and even decide the game.
    [[nodiscard]] std::vector<OpenQuestion> openQuestions() const;

private:
    [[nodiscard]] std::vector<OpenQuestion> investigations() const;
    [[nodiscard]] bool asksAboutAnyTurnOf(const Match& game) const;
    [[nodiscard]] bool asks(Coins piles) const;
    [[nodiscard]] static QString working(const Rules& rules, Coins piles);
    [[nodiscard]] QString winningStarts(Coins piles) const;
};

} // namespace coin
