#include "ui/model/contests/format.h"

namespace coin {

Contest Format::withNextGame(Contest contest) const {
    // Primes, so that no two contests or games share a draw of coins or of piles.
    constexpr Count drawsInContest = 17;
    constexpr Count contestsInSeed = 1'000'003;
    constexpr Count gamesInContest = 1009;
    contest.phase = Contest::Phase::Deciding;
    contest.shown = false;
    contest.finaleWaits = false;
    const Count index = contest.gameIndex();
    const Stage& stage = stageOf(index);
    const Rules rules =
        stage.rulesFor(contest.seed + contest.number * drawsInContest + drawOf(index));
    const Count contestSeed = contest.seed * contestsInSeed + contest.number;
    Random random(static_cast<std::uint64_t>(contestSeed * gamesInContest + index));
    const Coins piles = stage.deal(rules, contest.match.start(), random);
    contest.match = Match(rules, piles, decider(contest));
    return contest;
}

Contest Format::startedOver(const Contest& contest) const {
    return withNextGame({.match = contest.match,
                         .opener = other(contest.opener),
                         .tally = contest.tally,
                         .seed = contest.seed,
                         .number = contest.number + 1,
                         .step = contest.step});
}

} // namespace coin
