#include "ui/model/players/duel_state.h"

namespace coin {

Count DuelState::lengthAt(Count game) const {
    return game < length ? length : length + 2 * ((game - length) / 2 + 1);
}

Count DuelState::pointsOf(Player seat) const {
    Count points = 0;
    for (const Result& result : results) {
        points += result.scorer == seat ? result.points : 0;
    }
    return points;
}

std::optional<Player> DuelState::leader() const {
    const Count lead = pointsOf(Player::Alice) - pointsOf(Player::Bob);
    if (lead == 0) {
        return std::nullopt;
    }
    return lead > 0 ? Player::Alice : Player::Bob;
}

bool DuelState::isOver() const {
    const Count played = results.size();
    const Count toPlay = lengthAt(played - 1) - played;
    const Count lead = std::abs(pointsOf(Player::Alice) - pointsOf(Player::Bob));
    return lead > toPlay * pointsFor(Answer::ProveIt) || played >= length + mostExtraGames;
}

bool DuelState::wouldWin(Player seat, Count points) const {
    DuelState after = *this;
    after.results << Result{seat, points};
    return after.isOver() && after.leader() == seat;
}

bool DuelState::hasDuelPoint(Player seat) const {
    return phase != Phase::Settled && answer != Answer::Believe &&
           wouldWin(seat, pointsFor(Answer::ProveIt));
}

bool DuelState::isSound() const {
    constexpr Count longest = 1'000; // Far past any real duel, and short enough to draw.
    if (length > longest) {
        return false;
    }
    const Count decidingMoves = match.first() == decider() ? 1 : 0;
    switch (phase) {
    case Phase::Idle: return results.isEmpty();
    case Phase::Deciding: return !isOver() && !answer && !match.over() && match == dealt();
    case Phase::Answering: return !isOver() && !answer && match.recorded() == decidingMoves;
    case Phase::Playing: return !isOver() && answer && match.recorded() >= decidingMoves;
    case Phase::Settled: return !results.isEmpty() && match.over();
    }
    return false;
}

Decision DuelState::claim() const {
    return match.first() == decider() ? Decision(match.moveAt(0)) : std::nullopt;
}

void DuelState::begin(const Match& deal) {
    phase = Phase::Deciding;
    match = deal;
    answer.reset();
    recent << deal.start();
    if (recent.size() > 2 * (usualLength + mostExtraGames)) {
        recent.removeFirst();
    }
}

void DuelState::settle() {
    Q_ASSERT(phase == Phase::Playing && match.over() && answer);
    const Result result{.scorer = answer == Answer::Believe ? decider() : match.winner(),
                        .points = pointsFor(answer.value()),
                        .bluff = match.winnerAt(claim() ? 1 : 0) != decider()};
    results << result;
    phase = Phase::Settled;
    if (!isOver()) {
        return;
    }
    if (const std::optional<Player> winner = leader()) {
        ++tally.won[*winner];
    } else {
        ++tally.drawn;
    }
}

DuelState DuelState::ended(std::optional<Player> givesUp) const {
    DuelState next{.kind = kind,
                   .opener = hasHadAnswer() ? other(opener) : opener,
                   .recent = recent,
                   .tally = tally};
    if (givesUp && hasHadAnswer() && !isOver()) {
        ++next.tally.won[other(*givesUp)];
    }
    return next;
}

DuelState DuelState::withSeatsSwapped() const {
    DuelState swapped = *this;
    swapped.match = Match(match.rules(), match.start(), other(match.first()));
    for (Count turn = 0; turn < match.played(); ++turn) {
        swapped.match.play(match.moveAt(turn));
    }
    for (Result& result : swapped.results) {
        result.scorer = other(result.scorer);
    }
    swapped.opener = other(opener);
    std::swap(swapped.tally.won.alice, swapped.tally.won.bob);
    return swapped;
}

} // namespace coin
