#include "ui/view/teacher/sheet.h"

#include "engine/plan.h"
#include "engine/solver.h"

namespace coin {

Sheet Sheet::of(const QString& stamp, const PositionSet& set) {
    Sheet sheet{stamp, set.rules, set.task};
    for (const Position& position : set.positions) {
        sheet.problems.push_back({QString::number(sheet.problems.size() + 1), position});
    }
    return sheet;
}

Sheet Sheet::dealt(const QString& stamp, const Rules& rules, Count count, std::uint64_t number,
                   Difficulty difficulty) {
    PositionSet set{{}, rules, Task::Call, {}};
    for (const Coins piles : dealProblems(rules, count, number, difficulty)) {
        set.positions.push_back({piles});
    }
    Sheet sheet = of(stamp, set);
    // With choices, even the first of the usual problems is too large to try every game.
    if (!rules.forced() && difficulty != Difficulty::Easier) {
        for (char label = 'A';
             const Coins piles : dealProblems(rules, 2, number, Difficulty::Easier)) {
            if (!sheet.asks(piles)) {
                sheet.warmUps.push_back({QChar(label++), {piles}});
            }
        }
    }
    return sheet;
}

bool Sheet::asks(Coins piles) const {
    const auto same = [&](const Problem& problem) { return problem.position.piles == piles; };
    return std::ranges::any_of(warmUps, same) || std::ranges::any_of(problems, same);
}

Coins Sheet::example() const {
    // Alice's opening and a round. Where the last move loses, one more turn is left for Bob.
    const Ways games = rules.ways().sums(rules.ending() == Ending::LastMoveWins ? 3 : 4);
    const auto merit = [&](Coins piles) {
        const Plan plan = planFor(rules, piles);
        const bool canErr = !std::ranges::all_of(
            rules.ways().within(piles), [&](Coins way) { return wayWins(rules, piles, way); });
        return std::tuple(!asks(piles), plan.moverWins, plan.rounds == 1, canErr);
    };
    std::vector<Coins> candidates;
    for (const Coins spare :
         {Coins{1, 2}, Coins{1, 1}, Coins{2, 1}, Coins{0, 1}, Coins{1, 0}, Coins{}}) {
        for (const Count step : {0, 1, 2}) {
            candidates.push_back(games[(games.size() - 1) * step / 2] + spare);
            candidates.push_back(games[(games.size() - 1) * (step + 1) / 3] + spare);
        }
    }
    return std::ranges::max(candidates, {}, merit);
}

} // namespace coin
