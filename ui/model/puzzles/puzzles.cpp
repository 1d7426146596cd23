#include "ui/model/puzzles/puzzles.h"

#include "ui/model/puzzles/results.h"
#include "ui/model/text/hints.h"
#include "ui/model/text/sentences.h"

// One puzzle on the table: what is revealed, the answers to it, and what they earn.
namespace coin {

Puzzles::Puzzles(Settings& settings, Players& players, std::uint64_t seed)
    : Activity({"puzzles", QT_TRANSLATE_NOOP("coin::Activity", "Puzzles"),
                QT_TRANSLATE_NOOP("coin::Activity", "Learn to win, one idea at a time")},
               settings, players, seed),
      solver_(players.idOf()) {}

Screen Puzzles::screen() const {
    if (listed_) {
        return Screen::PuzzleList;
    }
    return finaleWaits() && !resultScreen_.givesWayToGame() ? Screen::Finale : Screen::Table;
}

Rights Puzzles::ownRights() const {
    if (settled()) {
        return {};
    }
    const bool guided = teaches(1);
    const bool setsRoundAside = teaches(2);
    const bool waitsForRound =
        setsRoundAside && deciding() && !hasSetAside() && session().hand() == Coins{};
    Rights rights;
    const bool waitsForComputer = guided && deciding();
    rights.setFlag(Right::Take, phase_ == Phase::Playing && !waitsForRound && !waitsForComputer);
    rights.setFlag(Right::Hint, !guided && !waitsForRound);
    rights.setFlag(Right::SkipForced, !deciding() && !guided && !setsRoundAside);
    rights.setFlag(Right::Group);
    rights.setFlag(Right::SetAside, !guided && reveals().rounds);
    return rights;
}

Reveals Puzzles::reveals() const {
    const bool settled = this->settled();
    const bool knowsRounds = chapter().knowsRounds;
    Reveals shown =
        help().widened({.working = settled, .map = settled, .rounds = knowsRounds}, rules());
    shown.newIdea = chapter().bringsIdea || !lead().isEmpty();
    shown.winningWay = shown.winningWay && phase_ == Phase::Playing;
    shown.map = shown.map && fitsOnMap(match().start());
    // A tip's answer is coins, which no choice shows.
    shown.choices = shown.choices && puzzle_ && !puzzle().addsCoins();
    // The count of turns names a winner, and there is none until the starter is chosen.
    shown.working = settled || (shown.working && !(rules().forced() && answerIsWhoStarts()));
    if (rules().forced()) {
        shown.grouped = help().grouped() && !settled && !match().over();
        shown.rounds = !shown.grouped;
    }
    return shown;
}

bool Puzzles::deciding() const {
    return puzzle_ && phase_ == Phase::Playing && puzzle().opensInPlay() &&
           match().recorded() == 0 && match().first() == Player::Alice;
}

bool Puzzles::finaleWaits() const {
    return phase_ == Phase::Solved && chapter().streakForStar &&
           players().record().finishedChapter == id_.chapter;
}

/// The first hint tells only the method, which costs nothing, and says what the answer would cost.
QString Puzzles::hint() const {
    const bool inFull = help().gaveAnswer();
    if (inFull && lost()) {
        return tr("This game can no longer be won: the computer will not go wrong.");
    }
    const QString words = phase_ == Phase::Asking
                              ? puzzle().hint(inFull, game().name(Player::Bob))
                              : Hints(game(), deciding(), reveals().rounds).text(inFull);
    return Sentences::join({words, costOfHint()});
}

QString Puzzles::costOfHint() const {
    if (helped_ || !starIsStillToWin()) {
        return {};
    }
    return chapter().streakForStar
               ? tr("If you show the answer, this try wins no star.")
               : tr("If you show the answer, the puzzle counts as solved with help.");
}

bool Puzzles::answerIsWhoStarts() const {
    if (!puzzle_ || puzzle().addsCoins()) {
        return false;
    }
    return phase_ == Phase::Asking || (deciding() && match().winner() != Player::Alice);
}

bool Puzzles::lost() const {
    return phase_ == Phase::Playing && !deciding() && match().winner() != Player::Alice;
}

const Puzzle& Puzzles::puzzle() const {
    Q_ASSERT_X(puzzle_, "Puzzles", "a puzzle is on the table whenever the list is not on show");
    return puzzle_.value();
}

Puzzle Puzzles::firstPuzzle() const {
    return {chapter().set.rules, chapter().set.task, chapter().position(id_.number).piles};
}

bool Puzzles::onFirstPiles() const {
    return puzzle_ && puzzle().piles == chapter().position(id_.number).piles;
}

bool Puzzles::teaches(int number) const {
    return chapter().guidesRounds && id_.number == number && onFirstPiles();
}

bool Puzzles::starIsStillToWin() const {
    return progress_.mark != Mark::Star && (chapter().streakForStar || !progress_.hadFirstTry);
}

void Puzzles::perform(const Intent& intent) {
    std::visit([this](const auto& each) { this->on(each); }, intent);
}

void Puzzles::on(intent::LetStart start) {
    lay(game().restarted(start.first).match, Phase::Playing);
    publish(Change::Position);
}

void Puzzles::on(intent::DealAgain /*again*/) {
    setFinishedChapter(0);
    begin(firstPuzzle().another(recent_, liveSession().random()));
    publish(Change::Position);
}

void Puzzles::on(intent::AddCoins add) {
    // A hint stays up while its coins are added.
    const Notice shown = help().hinted() ? Notice{hint()} : notice();
    lay(Match(rules(), puzzle().piles + add.coins), Phase::Asking);
    publish(Change::Position, shown);
}

void Puzzles::on(intent::Submit /*submit*/) {
    settle();
    publish(Change::Other);
}

void Puzzles::on(intent::ShowAnswer /*answer*/) {
    helped_ = true;
    if (puzzle().addsCoins()) {
        liveSession().lay({Match(rules(), puzzle().piles + puzzle().fewest), game().seats});
        settle();
        publish(Change::Position);
    } else if (answerIsWhoStarts()) {
        on(intent::LetStart{match().winner()});
    } else {
        on(intent::TakeBestWay{});
    }
}

void Puzzles::on(intent::Retry /*retry*/) {
    setFinishedChapter(0);
    helped_ = true;
    lay(Match(rules(), puzzle().piles), puzzle().opensInPlay() ? Phase::Playing : Phase::Asking);
    publish(Change::Position);
}

void Puzzles::begin(const Puzzle& next) {
    constexpr std::size_t mostRecent = 8;
    putHelpAway();
    puzzle_ = next;
    helped_ = false;
    recent_.insert(recent_.begin(), next.piles);
    recent_.resize(std::min(recent_.size(), mostRecent));
    lay(Match(next.rules, next.piles), next.opensInPlay() ? Phase::Playing : Phase::Asking);
}

void Puzzles::lay(const Match& match, Phase phase) {
    phase_ = phase;
    liveSession().lay({match, players().seated(Game{}.seats)});
    if (phase == Phase::Playing && match.over()) {
        settle();
    }
}

void Puzzles::gameEnded() {
    settle();
    resultScreen_.waitForLanding(preferences().pace);
}

void Puzzles::settle() {
    const bool solved = puzzle().solvedBy(game());
    const bool unaided = solved && !helped_;
    const bool wasSolved = progress_.mark >= Mark::Solved;
    const bool firstTry = !progress_.hadFirstTry && onFirstPiles();
    progress_.hadFirstTry = true;
    progress_.streak = unaided && !onFirstPiles() ? progress_.streak + 1 : 0;
    const bool star = unaided && (firstTry || progress_.streak == chapter().streakForStar);
    Mark earned = solved ? Mark::Solved : Mark::Tried;
    if (star) {
        earned = Mark::Star;
    }
    progress_.mark = std::max(progress_.mark, earned);
    phase_ = solved ? Phase::Solved : Phase::Missed;

    const Count solvedBefore = Results::solvedIn(Results::marksOf(players().record(), chapter()));
    if (solved && !wasSolved && solvedBefore + 1 == chapter().size()) {
        setFinishedChapter(id_.chapter);
    }
}

void Puzzles::setFinishedChapter(int number) {
    if (players().record().finishedChapter != number) {
        players().editRecord([number](PlayerRecord& record) { record.finishedChapter = number; });
    }
}

Attempt Puzzles::attempt() const {
    return {.key = chapter().keyOf(id_.number),
            .piles = puzzle().piles,
            .match = match(),
            .phase = phase_,
            .helped = helped_};
}

/// A slip or a hint counts at once, so that leaving the puzzle does not undo it.
void Puzzles::noteChange(Change /*change*/) {
    resultScreen_.follow(finaleWaits());
    if (!puzzle_) {
        return;
    }
    helped_ = helped_ || help().gaveAnswer();
    if (helped_ || lost()) {
        progress_.hadFirstTry = true;
    }
    if (helped_) {
        progress_.streak = 0;
    }
    if (lost()) {
        progress_.mark = std::max(progress_.mark, Mark::Tried);
    }
    if (kept_ != std::pair(progress_, attempt())) {
        ++progress_.step;
        kept_ = {progress_, attempt()};
        players().editRecord(
            [kept = *kept_](PlayerRecord& record) { record.keep(kept.first, kept.second); });
    }
}

} // namespace coin
