#include "ui/model/puzzles/puzzles.h"

#include "ui/model/storage/json_field.h"
#include "ui/model/storage/json_values.h"
#include "ui/model/text/sentences.h"

#include <QJsonDocument>

namespace coin {
namespace {

const QStringList puzzlePhaseWords{"asking", "playing", "solved", "missed"};

} // namespace

Activity::Label Puzzles::label() const {
    return {"puzzles", tr("Puzzles"), tr("Learn to win, one idea at a time"), starIcon};
}

Rights Puzzles::rights() const {
    if (listed_ || phase_ > Phase::Playing) {
        return {};
    }
    return phase_ == Phase::Playing ? Right::Take | Right::Hint : Right::Hint;
}

Reveals Puzzles::reveals() const {
    // After a miss the plan stays hidden, since finding it is the puzzle.
    const bool told = phase_ == Phase::Solved || (phase_ == Phase::Missed && rules().forced());
    Reveals shown = withHint({.working = told, .map = told});
    shown.winningWay = shown.winningWay && phase_ == Phase::Playing;
    // The working names a winner, and there is none until someone is chosen to start.
    shown.working =
        shown.working && (phase_ != Phase::Asking || !puzzle_ || puzzle_->task != Task::Call);
    return shown;
}

QString Puzzles::hint(bool inFull) const {
    if (lost()) {
        return Sentences::join({puzzle_->review(game()), tr("The computer will not go wrong.")});
    }
    return phase_ == Phase::Asking ? puzzle_->hint(inFull) : Activity::hint(inFull);
}

bool Puzzles::lost() const {
    return phase_ == Phase::Playing && match().winner() != Player::Alice;
}

Chapter Puzzles::chapter(int number) const {
    return number == 0 ? Chapter::own(*own_) : Chapter::numbered(number);
}

bool Puzzles::exists(Place place) const {
    return place.chapter >= (own_ ? 0 : 1) && place.chapter <= Chapter::count() &&
           place.number >= 1 && place.number <= chapter(place.chapter).size();
}

std::optional<Puzzles::Place> Puzzles::after(Place place) const {
    if (exists({place.chapter, place.number + 1})) {
        return Place{place.chapter, place.number + 1};
    }
    const Place next{place.chapter + 1, 1};
    return place.chapter > 0 && exists(next) ? std::optional(next) : std::nullopt;
}

std::optional<Puzzles::Place> Puzzles::unsolved(bool own) const {
    const Place first{own ? 0 : 1, 1};
    for (const Place from : {own == (place_.chapter == 0) ? place_ : first, first}) {
        for (std::optional<Place> place = from; place; place = after(*place)) {
            if (progress_.of({chapter(place->chapter).set, place->number - 1}) <
                Progress::Mark::Solved) {
                return place;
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

void Puzzles::open(Place place) {
    if (place == place_ && puzzle_ && phase_ <= Phase::Playing) {
        listed_ = false;
        publish(Change::Position);
    } else if (exists(place)) {
        begin(place);
    }
}

void Puzzles::openSet(const PositionSet& set) {
    if (std::exchange(own_, set) != set && place_.chapter == 0) {
        place_ = {};
        puzzle_.reset();
    }
    open(unsolved(true).value_or(Place{0, 1}));
}

void Puzzles::begin(Place place) {
    if (puzzle_ && place != place_ && phase_ == Phase::Playing && match().played() > 0) {
        halfPlayed_[puzzle_->key()] = json::of(game());
    }
    place_ = place;
    puzzle_ = Puzzle(chapter(place.chapter).set, place.number - 1);
    listed_ = false;
    if (const std::optional<Game> left = json::game(halfPlayed_.take(puzzle_->key()));
        left && puzzle_->task != Task::Tip && puzzle_->owns(left->match)) {
        lay(left->match, Phase::Playing);
    } else {
        lay(puzzle_->start(), puzzle_->task == Task::Win ? Phase::Playing : Phase::Asking);
    }
}

void Puzzles::lay(const Match& match, Phase phase, const Notice& notice) {
    phase_ = phase;
    session_.lay({match, game().seats});
    if (phase == Phase::Playing && match.over()) {
        gameEnded();
    }
    publish(Change::Position, notice);
}

void Puzzles::retry() {
    const std::optional<Count> turn = match().losingTurn();
    if (!turn) {
        begin(place_);
        return;
    }
    const Notice reminder{puzzle_->review(game())};
    Match rewound(rules(), match().start(), match().first());
    while (rewound.played() < *turn) {
        rewound.play(match().moveAt(rewound.played()));
    }
    lay(rewound, Phase::Playing, reminder);
}

void Puzzles::gameEnded() {
    using Mark = Progress::Mark;
    const bool solved = puzzle_->solvedBy(game());
    phase_ = solved ? Phase::Solved : Phase::Missed;
    const Mark earned = progress_.of(*puzzle_) == Mark::New ? Mark::Star : Mark::Solved;
    progress_.raise(*puzzle_, solved ? earned : Mark::Tried);
}

/// A slip counts at once, so that leaving a lost game does not save the star.
void Puzzles::noteChange(Change /*change*/) {
    if (puzzle_ && (hints() > 0 || lost())) {
        progress_.raise(*puzzle_, Progress::Mark::Tried);
    }
}

Memory Puzzles::memory() const {
    Memory memory{.records = progress_.marks};
    if (!halfPlayed_.isEmpty()) {
        memory.state["halfPlayed"] = halfPlayed_;
    }
    if (own_) {
        memory.state["set"] = QJsonDocument::fromJson(SetFile::text(*own_)).object();
    }
    if (puzzle_) {
        memory.state["puzzle"] = QJsonObject{{"chapter", place_.chapter},
                                             {"number", place_.number},
                                             {"listed", listed_},
                                             {"phase", json::of(phase_, puzzlePhaseWords)},
                                             {"game", json::of(game())}};
    }
    return memory;
}

void Puzzles::restore(const Memory& memory) {
    progress_.marks = memory.records;
    halfPlayed_ = memory.state["halfPlayed"].toObject();
    place_ = {};
    puzzle_.reset();
    try {
        own_ = memory.state["set"].isObject()
                   ? std::optional(SetFile::read(JsonField(memory.state["set"], {})))
                   : std::nullopt;
    } catch (const BadInput&) {
        own_.reset();
    }
    session_.lay({});
    const QJsonValue kept = memory.state["puzzle"];
    const Place place{kept["chapter"].toInt(-1), kept["number"].toInt()};
    if (kept.isObject() && exists(place)) {
        begin(place);
        const std::optional<Game> left = json::game(kept["game"]);
        const Phase phase = json::word(kept["phase"], puzzlePhaseWords, phase_);
        const bool tips = puzzle_->task == Task::Tip;
        if (left && puzzle_->owns(left->match)) {
            session_.lay(*left);
            const bool judged =
                tips ? phase > Phase::Playing : left->match.over() && phase != Phase::Asking;
            const Phase going =
                tips ? Phase::Asking : std::min(std::max(phase, phase_), Phase::Playing);
            phase_ = judged ? (puzzle_->solvedBy(*left) ? Phase::Solved : Phase::Missed) : going;
        }
    }
    listed_ = !puzzle_ || kept["listed"].toBool();
    publish(Change::Position);
}

/// The set is the teacher's, and the next pupil will want it too.
void Puzzles::forget() {
    restore({.state = {{"set", memory().state.value("set")}}});
}

} // namespace coin
