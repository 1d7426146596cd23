#include "ui/model/puzzles/puzzles.h"
#include "ui/model/text/input.h"

#include <QFileInfo>
#include <QJsonDocument>

// Which puzzle is on the table, and for whom.
namespace coin {

bool Puzzles::needsPlayer() const {
    const bool wasTold = pupil_ && players().roster().resolve(*pupil_) == players().idOf();
    return chapter().set.opensAsPuzzles && !wasTold;
}

Mark Puzzles::markOf(Id id) const {
    return players().record().puzzles.value(shelf_.chapter(id.chapter).keyOf(id.number)).mark;
}

Puzzles::Id Puzzles::firstOnShelf() const {
    return {.chapter = id_.chapter == Chapter::teachers ? Chapter::teachers : 1, .number = 1};
}

std::optional<Puzzles::Id> Puzzles::unsolved() const {
    for (const Id from : {id_, firstOnShelf()}) {
        for (std::optional<Id> id = from; id; id = shelf_.after(*id)) {
            if (markOf(*id) < Mark::Solved) {
                return id;
            }
        }
    }
    return std::nullopt;
}

void Puzzles::on(intent::GoHome /*home*/) {
    putAway();
    publish(Change::Other);
}

void Puzzles::showTeachersSet(bool shown) {
    const Id first{shown ? Chapter::teachers : 1, 1};
    if (shelf_.has(first)) {
        putAway();
        id_ = first;
        publish(Change::Other);
    }
}

void Puzzles::openPuzzle(Id id) {
    if (shelf_.has(id)) {
        putAway();
        players().takeUpNews();
        open(id);
    }
}

void Puzzles::openSet(PositionSet set, const QString& path) {
    if (set.title.isEmpty()) {
        set.title = Input::excerpt(QFileInfo(path).completeBaseName().left(SetFile::longestTitle));
    }
    putAway();
    players().takeUpNews();
    shelf_.setTeachersSet(set);
    id_ = {Chapter::teachers, 1};
    pupil_.reset();
    adoptUntitledResults();
    open(unsolved().value_or(id_));
}

void Puzzles::open(Id id) {
    takeUp(id);
    publish(Change::Position);
    if (needsPlayer()) {
        on(intent::AskWhoPlays{});
    }
}

void Puzzles::on(const intent::LeadTo& lead) {
    on(intent::GoHome{});
    Activity::on(lead);
}

/// Leaves the puzzle. Its attempt is stored already, so it can be resumed.
void Puzzles::putAway() {
    on(intent::SkipToEnd{});
    if (finaleWaits()) {
        setFinishedChapter(0);
    }
    clearTable();
}

void Puzzles::clearTable() {
    putHelpAway();
    puzzle_.reset();
    phase_ = Phase::Asking;
    listed_ = true;
}

void Puzzles::takeUp(Id id, bool evenIfSettled) {
    id_ = id;
    clearTable();
    if (needsPlayer()) {
        return;
    }
    listed_ = false;
    const QString key = chapter().keyOf(id.number);
    const PlayerRecord record = players().record();
    const Attempt* waiting = record.attemptAt(key);
    progress_ = record.puzzles.value(key);
    if (waiting != nullptr && (evenIfSettled || !waiting->settled())) {
        kept_ = {progress_, *waiting};
        if (resume(*waiting)) {
            return;
        }
    }
    // Piles whose answer has been seen can be won without thought, so others are dealt.
    const bool seen =
        progress_.mark == Mark::Tried || (progress_.mark == Mark::Solved && starIsStillToWin());
    begin(seen ? firstPuzzle().another(recent_, liveSession().random()) : firstPuzzle());
    kept_.reset();
    if (waiting == nullptr && !seen) {
        kept_ = {progress_, attempt()}; // Only looking at a puzzle stores nothing.
    }
}

/// False if `waiting` does not belong to the current puzzle. A stored phase that does not suit the
/// stored game is corrected.
bool Puzzles::resume(const Attempt& waiting) {
    if (!fits(waiting.piles, waiting.match.start())) {
        return false;
    }
    const Puzzle resumed(chapter().set.rules, chapter().set.task, waiting.piles);
    if (!resumed.owns(waiting.match)) {
        return false;
    }
    puzzle_ = resumed;
    helped_ = waiting.helped;
    Match match = waiting.match;
    match.goTo(match.recorded());
    const bool hasResult = waiting.settled() && (resumed.addsCoins() || match.over());
    const bool starterIsOpen = !resumed.opensInPlay() && waiting.phase == Phase::Asking;
    if (hasResult) {
        lay(match, resumed.solvedBy({match}) ? Phase::Solved : Phase::Missed);
    } else if (resumed.addsCoins() || starterIsOpen) {
        lay(Match(resumed.rules, match.start()), Phase::Asking);
    } else {
        lay(match, Phase::Playing);
    }
    return true;
}

void Puzzles::followPlayers() {
    if (players().roster().resolve(solver_) != players().idOf()) {
        seatNewPlayer();
        publish(Change::Position);
        return;
    }
    if (!puzzle_) {
        return;
    }
    const QString key = chapter().keyOf(id_.number);
    const Attempt* waiting = players().record().attemptAt(key);
    if (players().record().puzzles.value(key) == progress_ &&
        (waiting == nullptr || *waiting == attempt())) {
        liveSession().setSeats(players().seated(game().seats));
        return;
    }
    takeUp(id_, true);
    tellMovedOn(tr("This puzzle has gone on in another window. Here is where it stands."));
}

/// The new player stays at a chapter's puzzle that is on the table, since a teacher may have chosen
/// it for the class.
void Puzzles::seatNewPlayer() {
    const bool wasAtTable = puzzle_.has_value();
    solver_ = players().idOf();
    clearTable();
    adoptUntitledResults();
    if (!wasAtTable || id_.chapter == Chapter::teachers) {
        id_ = firstOnShelf(); // The search below starts from here.
        id_ = unsolved().value_or(id_);
    }
    if (wasAtTable && !needsPlayer()) {
        takeUp(id_, players().record().finishedChapter == id_.chapter);
    }
}

void Puzzles::on(intent::PlayerChosen chosen) {
    const bool isNewPupil = pupil_ != players().idOf();
    pupil_ = players().idOf();
    if (isNewPupil && chapter().set.opensAsPuzzles) {
        adoptUntitledResults();
        id_ = firstOnShelf();
        if (const std::optional<Id> next = unsolved()) {
            takeUp(*next);
            publish(Change::Position);
        }
    }
    Activity::on(chosen);
}

/// A set may have been played before it got a title. It then takes those results over.
void Puzzles::adoptUntitledResults() {
    if (!shelf_.teachersSet() || needsPlayer()) {
        return;
    }
    PositionSet untitled = *shelf_.teachersSet();
    untitled.title.clear();
    const QStringList from = Chapter::ofTeacher(untitled).keys;
    const QStringList to = shelf_.chapter(Chapter::teachers).keys;
    const auto isStored = [this](const QString& key) {
        return players().record().puzzles.contains(key);
    };
    if (from != to && std::ranges::any_of(from, isStored)) {
        players().editRecord([from, to](PlayerRecord& record) {
            for (qsizetype index = 0; index < from.size(); ++index) {
                record.movePuzzle(from[index], to[index]);
            }
        });
    }
}

Memory Puzzles::memory() const {
    Memory memory;
    if (const std::optional<PositionSet>& set = shelf_.teachersSet()) {
        memory["set"] = QJsonDocument::fromJson(SetFile::text(*set)).object();
    }
    memory["open"] =
        QJsonObject{{"chapter", id_.chapter}, {"number", id_.number}, {"listed", listed_}};
    return memory;
}

/// A set for pupils asks again who is playing, since the next start may be another pupil's.
bool Puzzles::restore(const Memory& memory) {
    shelf_.setTeachersSet(SetFile::stored(memory["set"]));
    solver_ = players().idOf();
    pupil_.reset();
    clearTable();
    const QJsonValue left = memory["open"];
    const Id id{left["chapter"].toInt(-1), left["number"].toInt()};
    id_ = shelf_.has(id) ? id : Id{};
    if (shelf_.has(id) && !left["listed"].toBool()) {
        takeUp(id, true);
    }
    publish(Change::Position);
    return true;
}

/// The set is the teacher's, and the next pupil will want it too.
void Puzzles::forget() {
    restore({{"set", memory().value("set")}});
}

} // namespace coin
