#include "ui/model/puzzles/puzzles.h"

#include "ui/model/text/hints.h"
#include "ui/model/text/input.h"
#include "ui/model/text/sentences.h"

#include <QFileInfo>

namespace coin {
namespace {

constexpr qsizetype mostWaiting = 24;
constexpr std::size_t mostRecent = 8;

} // namespace

Activity::Identity Puzzles::identity() const {
    return {"puzzles", tr("Puzzles"), tr("Learn to win, one idea at a time")};
}

Rights Puzzles::rights() const {
    if (!atTable() || phase_ > Phase::Playing) {
        return {};
    }
    const bool guided = teaches(1);
    const bool waitsForRound =
        teaches(2) && deciding() && !hasSetAside() && session_.hand() == Coins{};
    Rights rights;
    rights.setFlag(Right::Take,
                   phase_ == Phase::Playing && !waitsForRound && !(guided && deciding()));
    rights.setFlag(Right::Hint, !guided && !waitsForRound);
    rights.setFlag(Right::Group);
    rights.setFlag(Right::SetAside, !guided && reveals().rounds);
    return rights;
}

Reveals Puzzles::reveals() const {
    const bool settled = phase_ > Phase::Playing;
    const bool knowsRounds = chapter().knowsRounds;
    Reveals shown = withHint({.working = settled, .map = settled, .rounds = knowsRounds});
    shown.winningWay = shown.winningWay && phase_ == Phase::Playing;
    shown.map = shown.map && fitsOnMap(match().start());
    // The plan is worked in rounds, and names a winner, of which there is none until one starts.
    const bool open =
        puzzle_ && !puzzle_->addsCoins() &&
        (phase_ == Phase::Asking || (deciding() && match().winner() != Player::Alice));
    shown.working = settled || (shown.working && !open && (knowsRounds || rules().forced()));
    if (rules().forced()) {
        shown.grouped = preferences().grouped && !settled && !match().over();
        shown.rounds = !shown.grouped;
    }
    return shown;
}

bool Puzzles::deciding() const {
    return phase_ == Phase::Playing && puzzle_->opensInPlay() && match().recorded() == 0 &&
           match().first() == Player::Alice;
}

QString Puzzles::hint(bool inFull) const {
    if (lost()) {
        return Sentences::join(
            {puzzle_->review(game(), reveals().rounds), tr("The computer will not go wrong.")});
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
    return puzzle_ && puzzle_->piles == chapter().position(id_.number).piles;
}

bool Puzzles::teaches(int number) const {
    return chapter().guidesRounds && id_.number == number && onFirstPiles();
}

bool Puzzles::onFirstTry() const {
    return !helped_ && onFirstPiles() &&
           (chapter().streakForStar ? markOf(id_) == Mark::New : !firstTries_.contains(keyOf(id_)));
}

QString Puzzles::keyOf(Id id) const {
    const QString& key = chapter(id.chapter).keyOf(id.number);
    return id.chapter == Chapter::teachers ? key + u'\n' + pupil_.toCaseFolded() : key;
}

Puzzles::Mark Puzzles::markOf(Id id) const {
    const QString key = keyOf(id);
    const Mark highest =
        chapter(id.chapter).streakForStar || firstTries_[key].toBool() ? Mark::Star : Mark::Solved;
    return static_cast<Mark>(std::min<qint64>(countIn(marks_, key), static_cast<int>(highest)));
}

void Puzzles::raise(Mark mark) {
    marks_[keyOf(id_)] = static_cast<int>(std::max(markOf(id_), mark));
}

std::optional<Puzzles::Id> Puzzles::unsolved(bool own) const {
    const Id first{own ? 0 : 1, 1};
    for (const Id from : {own == (id_.chapter == 0) ? id_ : first, first}) {
        for (std::optional<Id> id = from; id; id = shelf_.after(*id)) {
            if (markOf(*id) < Mark::Solved) {
                return id;
            }
        }
    }
    return std::nullopt;
}

void Puzzles::enter(const Game& onTable) {
    players_.nameAfter(onTable, Player::Alice);
    for (const Player player : bothPlayers) {
        if (id_.chapter > 0 || pupil_.isEmpty()) {
            session_.setSeat(player, players_.seats[player]);
        }
    }
    publish(Change::Other);
}

void Puzzles::perform(const Intent& intent) {
    std::visit([this](const auto& each) { this->on(each); }, intent);
}

void Puzzles::on(intent::GoHome /*home*/) {
    on(intent::SkipToEnd{});
    listed_ = true;
    asksWhoPlays_ = false;
    publish(Change::Other);
}

void Puzzles::on(intent::OpenPuzzle open) {
    if (shelf_.has(open.id)) {
        putAway();
        takeUp(open.id);
    }
}

void Puzzles::on(const intent::OpenSet& open) {
    PositionSet set = open.set;
    putAway();
    if (set.title.isEmpty()) {
        set.title =
            Input::excerpt(QFileInfo(open.path).completeBaseName().left(SetFile::longestTitle));
    }
    shelf_.setTeachersSet(set);
    id_ = {0, 1};
    pupil_.clear();
    if (!needsName(id_)) {
        adoptResults(false);
    }
    takeUp(needsName(id_) ? id_ : unsolved(true).value_or(id_));
}

/// Takes the puzzle off the table. One that was begun or helped waits, if it is among the latest.
void Puzzles::putAway() {
    on(intent::SkipToEnd{});
    if (puzzle_ && phase_ <= Phase::Playing &&
        (helped_ || (phase_ == Phase::Playing && !deciding()))) {
        waiting_[keyOf(id_)] = attempt();
    }
    while (waiting_.size() > mostWaiting) {
        const QStringList keys = waiting_.keys();
        const QString oldest = *std::ranges::min_element(
            keys, {}, [this](const QString& key) { return waiting_.value(key)["order"].toInt(); });
        waiting_.remove(oldest);
    }
    puzzle_.reset();
    phase_ = Phase::Asking;
}

void Puzzles::takeUp(Id id) {
    id_ = id;
    listed_ = false;
    asksWhoPlays_ = needsName(id);
    if (asksWhoPlays_) {
        publish(Change::Other);
        return;
    }
    if (resume(waiting_.take(keyOf(id)))) {
        return;
    }
    const Chapter& its = chapter(id.chapter);
    const Puzzle first(its.set.rules, its.set.task, its.position(id.number).piles);
    // Piles that have been seen can be won without thought, so a star needs others.
    const Mark mark = markOf(id);
    const bool seen = mark == Mark::Tried || (mark == Mark::Solved && its.streakForStar);
    begin(seen ? first.another(recent_, session_.random()) : first);
}

void Puzzles::on(intent::DealAgain /*again*/) {
    const Chapter& its = chapter();
    begin(Puzzle(its.set.rules, its.set.task, its.position(id_.number).piles)
              .another(recent_, session_.random()));
}

void Puzzles::on(intent::AddCoins add) {
    // A hint stays up while its coins are added.
    lay(Match(rules(), puzzle_->piles + add.coins), Phase::Asking, Notice(notice()));
}

void Puzzles::on(intent::Submit /*submit*/) {
    gameEnded();
    publish(Change::Other);
}

void Puzzles::on(intent::ShowAnswer /*answer*/) {
    helped_ = true;
    if (puzzle_->addsCoins()) {
        session_.lay({Match(rules(), puzzle_->piles + puzzle_->fewest), game().seats});
        gameEnded();
        publish(Change::Position);
    } else if (phase_ == Phase::Asking || (deciding() && match().winner() != Player::Alice)) {
        on(intent::LetStart{match().winner()});
    } else {
        on(intent::TakeBestWay{});
    }
}

void Puzzles::on(intent::Retry /*retry*/) {
    helped_ = true;
    lay(Match(rules(), puzzle_->piles), puzzle_->opensInPlay() ? Phase::Playing : Phase::Asking);
}

void Puzzles::begin(const Puzzle& puzzle) {
    puzzle_ = puzzle;
    helped_ = false;
    recent_.insert(recent_.begin(), puzzle.piles);
    recent_.resize(std::min(recent_.size(), mostRecent));
    lay(Match(puzzle.rules, puzzle.piles), puzzle.opensInPlay() ? Phase::Playing : Phase::Asking);
}

void Puzzles::lay(const Match& match, Phase phase, const Notice& notice) {
    phase_ = phase;
    Game laid{match, players_.seats};
    if (id_.chapter == 0 && !pupil_.isEmpty()) {
        laid.nameAfter({match, {{pupil_, {}}, {}}}, Player::Alice);
    }
    session_.lay(laid);
    if (phase == Phase::Playing && match.over()) {
        gameEnded();
    }
    publish(Change::Position, notice);
}

void Puzzles::gameEnded() {
    const bool solved = puzzle_->solvedBy(game());
    if (chapter().streakForStar) {
        streaks_[keyOf(id_)] = solved && !helped_ && !onFirstPiles() ? qint64{streak() + 1} : 0;
    }
    const Mark earned =
        onFirstTry() || streak() == chapter().streakForStar ? Mark::Star : Mark::Solved;
    phase_ = solved ? Phase::Solved : Phase::Missed;
    noteFirstTry(solved && earned == Mark::Star);
    raise(solved ? earned : Mark::Tried);
}

/// A slip counts at once, so that leaving a lost game does not undo it.
void Puzzles::noteChange(Change /*change*/) {
    helped_ = helped_ || hints() > 0;
    if (puzzle_ && (helped_ || lost())) {
        noteFirstTry(false);
    }
    if (lost() || (puzzle_ && helped_ && chapter().streakForStar)) {
        raise(Mark::Tried);
    }
    if (puzzle_ && helped_) {
        streaks_.remove(keyOf(id_));
    }
}

} // namespace coin
