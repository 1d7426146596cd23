#include "ui/model/players/player_record.h"

namespace coin {

const Attempt* PlayerRecord::attemptAt(const QString& key) const {
    const auto found = std::ranges::find(attempts, key, &Attempt::key);
    return found == attempts.end() ? nullptr : &*found;
}

void PlayerRecord::keep(PuzzleProgress progress, const Attempt& attempt) {
    PuzzleProgress& kept = puzzles[attempt.key];
    if (progress.step <= kept.step) {
        // The other window had the first try, so this one cannot have earned the star by it.
        kept.mark = std::max(kept.mark, std::min(progress.mark, Mark::Solved));
        return;
    }
    progress.mark = std::max(progress.mark, kept.mark);
    kept = progress;
    // A settled attempt is needed only while it is the latest, for a restart to come back to.
    attempts.removeIf(
        [&](const Attempt& each) { return each.key == attempt.key || each.settled(); });
    attempts.append(attempt);
    if (attempts.size() > mostAttempts) {
        attempts.removeFirst();
    }
}

void PlayerRecord::movePuzzle(const QString& from, const QString& to) {
    if (from == to || !puzzles.contains(from)) {
        return;
    }
    const PuzzleProgress moved = puzzles.take(from);
    PuzzleProgress& kept = puzzles[to];
    kept.mark = std::max(kept.mark, moved.mark);
    kept.hadFirstTry = kept.hadFirstTry || moved.hadFirstTry;
    const bool hasOwnAttempt = attemptAt(to) != nullptr;
    for (Attempt& attempt : attempts) {
        if (attempt.key == from && !hasOwnAttempt) {
            attempt.key = to;
        }
    }
}

void PlayerRecord::keep(const ClimbState& newer) {
    if (!climb || newer.step > climb->step) {
        climb = newer;
    }
    bestClimb = std::max(bestClimb, newer.stageJustWon());
}

} // namespace coin
