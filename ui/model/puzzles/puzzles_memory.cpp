#include "ui/model/files/json_values.h"
#include "ui/model/puzzles/puzzles.h"

#include <QJsonDocument>

namespace coin {
namespace {

const QStringList phaseWords{"asking", "playing", "solved", "missed"};
/// Each attempt is a key of its own in the autosave, so that two windows keep each other's.
const QString attemptPrefix = "attempt ";

} // namespace

QJsonObject Puzzles::attempt() const {
    int order = 0;
    for (const QJsonValue other : waiting_) {
        order = std::max(order, other["order"].toInt() + 1);
    }
    return {{"piles", QJsonArray{qint64{puzzle_->piles.first}, qint64{puzzle_->piles.second}}},
            {"game", json::of(game())},
            {"phase", json::of(phase_, phaseWords)},
            {"helped", helped_},
            {"order", order}};
}

/// False if that is no attempt at the current puzzle. A phase that does not suit the game gives
/// way.
bool Puzzles::resume(const QJsonValue& attempt) {
    const std::optional<Game> left = json::game(attempt["game"]);
    const Coins piles{attempt["piles"][0].toInteger(-1), attempt["piles"][1].toInteger(-1)};
    if (!left || !fits({}, piles) || !fits(piles, left->match.start())) {
        return false;
    }
    const PositionSet set = chapter().set;
    const Puzzle puzzle(set.rules, set.task, piles);
    if (!puzzle.owns(left->match)) {
        return false;
    }
    puzzle_ = puzzle;
    helped_ = attempt["helped"].toBool();
    Match match = left->match;
    match.goTo(match.recorded());
    const Phase phase = json::word(attempt["phase"], phaseWords, Phase::Asking);
    const bool tips = puzzle.addsCoins();
    if (phase > Phase::Playing && (tips || match.over())) {
        lay(match, puzzle.solvedBy({match}) ? Phase::Solved : Phase::Missed);
    } else {
        const bool asks = tips || (!puzzle.opensInPlay() && phase == Phase::Asking);
        lay(asks ? Match(set.rules, match.start()) : match, asks ? Phase::Asking : Phase::Playing);
    }
    return true;
}

Memory Puzzles::memory() const {
    Memory memory{.bests = marks_, .firsts = firstTries_};
    for (const QString& name : pupils_) {
        memory.recent.prepend(name);
    }
    for (auto each = waiting_.begin(); each != waiting_.end(); ++each) {
        memory.place[attemptPrefix + each.key()] = each.value();
    }
    if (!streaks_.isEmpty()) {
        memory.place["inRow"] = streaks_;
    }
    if (hasOwnSet()) {
        memory.place["set"] =
            QJsonDocument::fromJson(SetFile::text(chapter(Chapter::teachers).set)).object();
    }
    if (!pupil_.isEmpty()) {
        memory.place["pupil"] = pupil_;
    }
    if (puzzle_ || id_.chapter == 0) {
        memory.place["open"] =
            QJsonObject{{"chapter", id_.chapter}, {"number", id_.number}, {"listed", listed_}};
    }
    if (puzzle_) {
        memory.place[attemptPrefix + keyOf(id_)] = attempt();
    }
    return memory;
}

bool Puzzles::restore(const Memory& memory) {
    marks_ = memory.bests;
    firstTries_ = memory.firsts;
    streaks_ = memory.place["inRow"].toObject();
    pupils_.clear();
    for (const QJsonValue name : memory.recent) {
        pupils_.prepend(name.toString());
    }
    pupils_.removeAll({});
    waiting_ = {};
    bool whole = true;
    for (auto each = memory.place.begin(); each != memory.place.end(); ++each) {
        if (!each.key().startsWith(attemptPrefix)) {
            continue;
        }
        if (json::game(each->toObject().value("game"))) {
            waiting_[each.key().sliced(attemptPrefix.size())] = each.value();
        } else {
            whole = false;
        }
    }
    shelf_.setTeachersSet(SetFile::stored(memory.place["set"]));
    // Whoever starts the program next may be another pupil.
    pupil_ = hasOwnSet() && !chapter(Chapter::teachers).set.opensAsPuzzles
                 ? memory.place["pupil"].toString()
                 : QString();
    asksWhoPlays_ = false;
    if (hasOwnSet() && !needsName({0, 1})) {
        adoptResults(false);
    }
    id_ = {};
    puzzle_.reset();
    phase_ = Phase::Asking;

    const QJsonValue open = memory.place["open"];
    const Id id{open["chapter"].toInt(-1), open["number"].toInt()};
    const bool opens = shelf_.has(id);
    Game named;
    if (opens) {
        named.nameAfter(json::game(waiting_.value(keyOf(id))["game"]).value_or(named),
                        Player::Alice);
    }
    players_ = named;
    session_.lay(named);
    if (opens) {
        takeUp(id);
    }
    listed_ = !opens || open["listed"].toBool();
    publish(Change::Position);
    return whole;
}

/// The set is the teacher's, and the next pupil will want it too.
void Puzzles::forget() {
    restore({.place = {{"set", memory().place.value("set")}}});
}

} // namespace coin
