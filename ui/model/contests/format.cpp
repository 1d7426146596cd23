#include "ui/model/contests/format.h"

namespace coin {

void Format::settle(Contest& contest, Player winner, const Players& players) const {
    contest.winners << winner;
    contest.phase = Contest::Phase::Settled;
    contest.finaleWaits = isOver(contest);
    noteResult(contest, players);
}

Contest Format::withNextGame(Contest contest) const {
    // Primes, so that no two contests or games share a draw of coins or of piles.
    constexpr Count drawsInContest = 17;
    constexpr Count contestsInSeed = 1'000'003;
    constexpr Count gamesInContest = 1009;
    contest.phase = Contest::Phase::Deciding;
    contest.shown = false;
    contest.finaleWaits = false;
    const Count index = contest.gameIndex();
    const Stage& stage = stageOf(contest, index);
    const Rules rules =
        stage.rulesFor(contest.seed + contest.number * drawsInContest + drawOf(contest, index));
    const Count contestSeed = contest.seed * contestsInSeed + contest.number;
    Random random(static_cast<std::uint64_t>(contestSeed * gamesInContest + index));
    const Coins piles = stage.deal(rules, contest.match.start(), random);
    contest.match = Match(rules, piles, decider(contest));
    return contest;
}

Contest Format::startedOver(const Contest& contest, Count firstStage) const {
    return withNextGame({.match = contest.match,
                         .firstStage = firstStage,
                         .seed = contest.seed,
                         .number = contest.number + 1,
                         .step = contest.step});
}

} // namespace coin
