#include "ui/model/puzzles/puzzles.h"

#include "engine/solver.h"
#include "ui/model/session/game_review.h"
#include "ui/model/storage/json_field.h"
#include "ui/model/storage/json_values.h"
#include "ui/model/storage/upgrade.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/hints.h"
#include "ui/model/text/sentences.h"

#include <QJsonDocument>

namespace coin {
namespace {

const QStringList phaseWords{"asking", "playing", "solved", "missed"};
/// Each attempt is a key of its own in the autosave, so that two windows keep each other's.
const QString attemptPrefix = "attempt ";
constexpr qsizetype mostWaiting = 24;
constexpr std::size_t mostRecent = 8;

} // namespace

Activity::Label Puzzles::label() const {
    return {"puzzles", tr("Puzzles"), tr("Learn to win, one idea at a time")};
}

Rights Puzzles::rights() const {
    if (listed_ || phase_ > Phase::Playing) {
        return {};
    }
    const bool guided = teaches(1);
    const bool waitsForRound = teaches(2) && deciding() && !hasSetAside();
    Rights rights;
    rights.setFlag(Right::Take,
                   phase_ == Phase::Playing && !waitsForRound && !(guided && deciding()));
    rights.setFlag(Right::Hint, !guided && !waitsForRound);
    rights.setFlag(Right::Group, rules().forced());
    rights.setFlag(Right::SetAside, !guided && reveals().rounds);
    return rights;
}

Reveals Puzzles::reveals() const {
    const bool settled = phase_ > Phase::Playing;
    const bool knowsRounds = id_.chapter == 0 || id_.chapter >= Chapter::ofRounds;
    Reveals shown = withHint({.working = settled, .map = settled, .rounds = knowsRounds});
    shown.winningWay = shown.winningWay && phase_ == Phase::Playing;
    shown.map = shown.map && fitsOnMap(match().start());
    // The plan is worked in rounds, and names a winner, of which there is none until one starts.
    const bool open =
        puzzle_ && puzzle_->task != Task::Tip &&
        (phase_ == Phase::Asking || (deciding() && match().winner() != Player::Alice));
    shown.working = settled || (shown.working && !open && (knowsRounds || rules().forced()));
    if (preferences().grouped && rules().forced() && !match().over()) {
        shown.bundles = Bundles::Bare;
    }
    return shown;
}

bool Puzzles::deciding() const {
    return phase_ == Phase::Playing && puzzle_->task == Task::Win && match().recorded() == 0 &&
           match().first() == Player::Alice;
}

QString Puzzles::hint(bool inFull) const {
    if (lost()) {
        return Sentences::join({puzzle_->review(game()), tr("The computer will not go wrong.")});
    }
    if (phase_ == Phase::Asking) {
        return puzzle_->hint(inFull, game().name(Player::Bob));
    }
    return Hints(game(), deciding(), reveals().rounds).text(inFull);
}

bool Puzzles::lost() const {
    return phase_ == Phase::Playing && !deciding() && match().winner() != Player::Alice;
}

bool Puzzles::onFirstPiles() const {
    return puzzle_ && puzzle_->piles == chapter(id_.chapter).position(id_.number).piles;
}

bool Puzzles::teaches(int number) const {
    return id_ == Id{Chapter::ofRounds, number} && onFirstPiles();
}

bool Puzzles::canEarnStar() const {
    const Mark mark = markOf(id_);
    return !helped_ && !lost() && (id_.chapter == 0 ? mark == Mark::New : mark != Mark::Star);
}

Chapter Puzzles::chapter(int number) const {
    return number == 0 ? *own_ : Chapter::numbered(number);
}

QString Puzzles::keyOf(Id id) const {
    return id.chapter == 0 ? own_->keyOf(id.number) : Chapter::keyOf(id.chapter, id.number);
}

Puzzles::Mark Puzzles::markOf(Id id) const {
    return static_cast<Mark>(
        std::min<qint64>(countIn(marks_, keyOf(id)), static_cast<int>(Mark::Star)));
}

void Puzzles::raise(Mark mark) {
    marks_[keyOf(id_)] = static_cast<int>(std::max(markOf(id_), mark));
}

bool Puzzles::exists(Id id) const {
    return id.chapter >= (own_ ? 0 : 1) && id.chapter <= Chapter::count() && id.number >= 1 &&
           id.number <= (id.chapter == 0 ? own_->size() : Chapter::numbered(id.chapter).size());
}

std::optional<Puzzles::Id> Puzzles::after(Id id) const {
    if (exists({id.chapter, id.number + 1})) {
        return Id{id.chapter, id.number + 1};
    }
    const Id next{id.chapter + 1, 1};
    return id.chapter > 0 && exists(next) ? std::optional(next) : std::nullopt;
}

std::optional<Puzzles::Id> Puzzles::unsolved(bool own) const {
    const Id first{own ? 0 : 1, 1};
    for (const Id from : {own == (id_.chapter == 0) ? id_ : first, first}) {
        for (std::optional<Id> id = from; id; id = after(*id)) {
            if (markOf(*id) < Mark::Solved) {
                return id;
            }
        }
    }
    return std::nullopt;
}

void Puzzles::enter(const Game& onTable) {
    Game named;
    named.nameAfter(onTable, Player::Alice);
    for (const Player player : bothPlayers) {
        session_.setSeat(player, named.seats[player]);
    }
    publish(Change::Other);
}

void Puzzles::goHome() {
    skipForcedTurns();
    listed_ = true;
    publish(Change::Other);
}

void Puzzles::open(Id id) {
    if (exists(id)) {
        putAway();
        takeUp(id);
    }
}

void Puzzles::openSet(const PositionSet& set) {
    putAway();
    own_ = Chapter::own(set);
    id_ = {0, 1};
    claimOldMarks(*own_, marks_);
    takeUp(unsolved(true).value_or(id_));
}

/// Takes the puzzle off the table. One that was begun waits, if it is among the latest.
void Puzzles::putAway() {
    skipForcedTurns();
    if (puzzle_ && phase_ == Phase::Playing && !deciding()) {
        waiting_[keyOf(id_)] = attempt();
    }
    while (waiting_.size() > mostWaiting) {
        const QStringList keys = waiting_.keys();
        waiting_.remove(*std::ranges::min_element(
            keys, {}, [this](const QString& key) { return waiting_.value(key)["order"].toInt(); }));
    }
    puzzle_.reset();
    phase_ = Phase::Asking;
}

void Puzzles::takeUp(Id id) {
    id_ = id;
    listed_ = false;
    if (resume(waiting_.take(keyOf(id)))) {
        return;
    }
    const Chapter its = chapter(id.chapter);
    const Puzzle first(its.set.rules, its.set.task, its.position(id.number).piles);
    // Piles that have been seen can be won without thought, so a star needs others.
    const Mark mark = markOf(id);
    const bool seen = mark == Mark::Tried || (mark == Mark::Solved && id.chapter > 0);
    begin(seen ? first.another(recent_, session_.random()) : first);
}

void Puzzles::dealAnother() {
    const Chapter its = chapter(id_.chapter);
    begin(Puzzle(its.set.rules, its.set.task, its.position(id_.number).piles)
              .another(recent_, session_.random()));
}

void Puzzles::begin(const Puzzle& puzzle) {
    puzzle_ = puzzle;
    helped_ = false;
    recent_.insert(recent_.begin(), puzzle.piles);
    recent_.resize(std::min(recent_.size(), mostRecent));
    lay(Match(puzzle.rules, puzzle.piles),
        puzzle.task == Task::Win ? Phase::Playing : Phase::Asking);
}

void Puzzles::lay(const Match& match, Phase phase, const Notice& notice) {
    phase_ = phase;
    session_.lay({match, game().seats});
    if (phase == Phase::Playing && match.over()) {
        gameEnded();
    }
    publish(Change::Position, notice);
}

void Puzzles::gameEnded() {
    const bool solved = puzzle_->solvedBy(game());
    const Mark earned = canEarnStar() ? Mark::Star : Mark::Solved;
    phase_ = solved ? Phase::Solved : Phase::Missed;
    raise(solved ? earned : Mark::Tried);
}

/// A slip counts at once, so that leaving a lost game does not undo it.
void Puzzles::noteChange(Change /*change*/) {
    helped_ = helped_ || hints() > 0;
    if (puzzle_ && (helped_ || lost())) {
        raise(Mark::Tried);
    }
}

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
    const PositionSet set = chapter(id_.chapter).set;
    const Puzzle puzzle(set.rules, set.task, piles);
    if (!puzzle.owns(left->match)) {
        return false;
    }
    puzzle_ = puzzle;
    helped_ = attempt["helped"].toBool();
    Match match = left->match;
    match.goTo(match.recorded());
    const Phase phase = json::word(attempt["phase"], phaseWords, Phase::Asking);
    const bool tips = puzzle.task == Task::Tip;
    if (phase > Phase::Playing && (tips || match.over())) {
        lay(match, puzzle.solvedBy({match}) ? Phase::Solved : Phase::Missed);
    } else {
        const bool asks = tips || (puzzle.task == Task::Call && phase == Phase::Asking);
        lay(asks ? Match(set.rules, match.start()) : match, asks ? Phase::Asking : Phase::Playing);
    }
    return true;
}

Memory Puzzles::memory() const {
    Memory memory{.records = marks_};
    for (auto each = waiting_.begin(); each != waiting_.end(); ++each) {
        memory.state[attemptPrefix + each.key()] = each.value();
    }
    if (own_) {
        memory.state["set"] = QJsonDocument::fromJson(SetFile::text(own_->set)).object();
    }
    if (puzzle_) {
        memory.state["open"] =
            QJsonObject{{"chapter", id_.chapter}, {"number", id_.number}, {"listed", listed_}};
        memory.state[attemptPrefix + keyOf(id_)] = attempt();
    }
    return memory;
}

void Puzzles::restore(const Memory& memory) {
    marks_ = memory.records;
    waiting_ = {};
    for (auto each = memory.state.begin(); each != memory.state.end(); ++each) {
        if (each.key().startsWith(attemptPrefix)) {
            waiting_[each.key().sliced(attemptPrefix.size())] = each.value();
        }
    }
    own_ = Chapter::stored(memory.state["set"]);
    id_ = {};
    puzzle_.reset();
    phase_ = Phase::Asking;

    const QJsonValue open = memory.state["open"];
    const Id id{open["chapter"].toInt(-1), open["number"].toInt()};
    const bool opens = exists(id);
    Game named;
    if (opens) {
        named.nameAfter(json::game(waiting_.value(keyOf(id))["game"]).value_or(named),
                        Player::Alice);
    }
    session_.lay(named);
    if (opens) {
        takeUp(id);
    }
    listed_ = !opens || open["listed"].toBool();
    publish(Change::Position);
}

/// The set is the teacher's, and the next pupil will want it too.
void Puzzles::forget() {
    restore({.state = {{"set", memory().state.value("set")}}});
}

} // namespace coin
