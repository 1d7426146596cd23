#include "ui/model/puzzles/puzzle.h"

#include "engine/solver.h"
#include "engine/tip.h"
#include "ui/model/storage/json_values.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/hints.h"
#include "ui/model/text/sentences.h"

namespace coin {
namespace {

Count coinsIn(Coins coins) {
    return coins.first + coins.second;
}

} // namespace

Puzzle::Puzzle(const PositionSet& set, int index)
    : rules(set.rules), piles(set.positions.at(static_cast<std::size_t>(index)).piles),
      question(set.positions.at(static_cast<std::size_t>(index)).question), task(set.task) {
    if (task == Task::Tip) {
        const std::optional<Coins> fewest = fewestToTip(rules, piles);
        fewest_ = fewest.value_or(Coins{});
        task = fewest ? task : Task::Call; // Piles that no coins can tip can still be called.
    } else if (rules.ways().within(piles).empty()) {
        task = Task::Call; // There is no game to play.
    }
}

QString Puzzle::key() const {
    return QString("%1 %2 %3,%4")
        .arg(json::keyOf(rules), json::of(task, SetFile::taskWords))
        .arg(piles.first)
        .arg(piles.second);
}

Match Puzzle::start() const {
    return {rules, piles,
            task == Task::Win && !moverWins(rules, piles) ? Player::Bob : Player::Alice};
}

bool Puzzle::owns(const Match& match) const {
    return match.rules() == rules &&
           (task == Task::Tip ? fits(piles, match.start()) : match.start() == piles);
}

QString Puzzle::request() const {
    switch (task) {
    case Task::Call: return tr("Choose who starts, and win");
    case Task::Tip: return tr("Add the fewest coins to win");
    case Task::Win: break;
    }
    return tr("Beat the perfect computer");
}

QString Puzzle::hint(bool inFull) const {
    if (!inFull) {
        return task == Task::Tip && rules.forced()
                   ? tr("Count the turns that these piles last. What is missing for one more?")
                   : Hints::howToPredict(rules);
    }
    if (task == Task::Call) {
        return Sentences::whoShouldStart(start());
    }
    return fewest_ == Coins{} ? tr("Add nothing: these piles win already.")
                              : fill(tr("Add %1 in all."), Sentences::coins(rules, fewest_));
}

bool Puzzle::solvedBy(const Game& answer) const {
    const Match& match = answer.match;
    return match.winner() == Player::Alice &&
           (task != Task::Tip || coinsIn(match.start() - piles) <= coinsIn(fewest_));
}

QString Puzzle::review(const Game& answer) const {
    const Match& match = answer.match;
    const bool won = match.winner() == Player::Alice;
    if (task == Task::Tip && won && !solvedBy(answer)) {
        const Count added = coinsIn(match.start() - piles);
        return fill(tr("That wins, but you added %1 coin(s). It can be done with fewer.", nullptr,
                       plural(added)),
                    added);
    }
    if (const std::optional<Count> turn = match.losingTurn(); turn && !won) {
        return Sentences::mistake(answer, *turn);
    }
    return task == Task::Win ? fill(tr("%1."), Sentences::reason(answer))
                             : Sentences::whoShouldStart(match);
}

} // namespace coin
