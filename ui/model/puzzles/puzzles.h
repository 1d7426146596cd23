#pragma once

#include "ui/model/puzzles/shelf.h"
#include "ui/model/session/activity.h"
#include "ui/model/session/result_screen.h"
#include "ui/model/sets/puzzle.h"

namespace coin {

/// The list of puzzles, and one puzzle on the table. The results belong to the player.
class Puzzles : public Activity {
    Q_OBJECT

public:
    using Id = PuzzleId;

    Puzzles(Settings& settings, Players& players, std::uint64_t seed);

    [[nodiscard]] Screen screen() const override;
    [[nodiscard]] Reveals reveals() const override;
    [[nodiscard]] bool deciding() const override;
    [[nodiscard]] Memory memory() const override;
    bool restore(const Memory& memory) override;
    void forget() override;

    [[nodiscard]] const Shelf& shelf() const { return shelf_; }
    /// The puzzle on the table, or the one that the list was opened from.
    [[nodiscard]] Id current() const { return id_; }
    [[nodiscard]] const Chapter& chapter() const { return shelf_.chapter(id_.chapter); }
    /// Whether a pupils' set has yet to be told who is playing. Until then it shows no results.
    [[nodiscard]] bool needsPlayer() const;
    [[nodiscard]] Mark markOf(Id id) const;
    /// The first puzzle still to solve, from the current one on and round again.
    [[nodiscard]] std::optional<Id> unsolved() const;

    /// A puzzle that was left halfway goes on from there.
    void openPuzzle(Id id);
    /// Opens the set at its first unsolved puzzle. A set with no title gets its file's name.
    void openSet(PositionSet set, const QString& path = {});
    /// Turns the list of puzzles to the teacher's set, or to the chapters.
    void showTeachersSet(bool shown);

private:
    using Phase = Attempt::Phase;

    [[nodiscard]] Rights ownRights() const override;
    void gameEnded() override;
    void noteChange(Change change) override;
    void followPlayers() override;

    void perform(const Intent& intent) override;
    using Activity::on;
    void on(intent::PlayerChosen chosen);
    void on(intent::GoHome home);
    void on(intent::OpenPuzzle puzzle) { openPuzzle(puzzle.id); }
    void on(const intent::LeadTo& lead);
    void on(intent::LetStart start);
    void on(intent::AddCoins add);
    void on(intent::Submit submit);
    void on(intent::ShowAnswer answer);
    void on(intent::Retry retry);
    void on(intent::DealAgain again);
    void on(intent::LookBack look) { resultScreen_.lookBack(look.atGame); }

    /// Whether a chapter's result screen has yet to be dismissed.
    [[nodiscard]] bool finaleWaits() const;
    [[nodiscard]] bool settled() const {
        return phase_ == Phase::Solved || phase_ == Phase::Missed;
    }
    /// Whether the right press now names the player to start, rather than taking a way.
    [[nodiscard]] bool answerIsWhoStarts() const;
    /// The game goes on, but can no longer be won.
    [[nodiscard]] bool lost() const;
    [[nodiscard]] QString hint() const;
    [[nodiscard]] QString costOfHint() const;
    /// The puzzle with the piles that everyone gets.
    [[nodiscard]] Puzzle firstPuzzle() const;
    [[nodiscard]] bool onFirstPiles() const;
    /// Whether the table has guided puzzle `number` of the chapter on rounds.
    [[nodiscard]] bool teaches(int number) const;
    [[nodiscard]] bool starIsStillToWin() const;
    /// Puzzle 1 of the teacher's set, if that is open, or else of chapter 1.
    [[nodiscard]] Id firstOnShelf() const;
    [[nodiscard]] Attempt attempt() const;

    /// The puzzle on the table. There must be one.
    [[nodiscard]] const Puzzle& puzzle() const;
    /// Takes it up, unless the set must first be told who is playing.
    void open(Id id);
    void putAway();
    void clearTable();
    /// With `evenIfSettled`, a result is shown again rather than the puzzle begun anew.
    void takeUp(Id id, bool evenIfSettled = false);
    [[nodiscard]] bool resume(const Attempt& waiting);
    void begin(const Puzzle& next);
    void lay(const Match& match, Phase phase);
    /// Marks the answer on the table.
    void settle();
    void seatNewPlayer();
    void adoptUntitledResults();
    void setFinishedChapter(int number);

    // What the table says, in puzzles_prompt.cpp.
    [[nodiscard]] Prompt makePrompt() const override;
    [[nodiscard]] Prompt finalePrompt() const;
    /// What the primer says in place of its own paragraph. May be empty.
    [[nodiscard]] QString lead() const;
    void sayTask(Prompt& prompt) const;
    [[nodiscard]] Progress wayToStar() const;
    void offerClicker(Prompt& prompt) const;
    void offerCoins(Prompt& prompt) const;
    void guideRound(Prompt& prompt) const;
    void guideSettingAside(Prompt& prompt) const;
    void addReview(Prompt& prompt) const;
    void sayMiss(Prompt& prompt) const;
    void saySolved(Prompt& prompt) const;
    [[nodiscard]] Offer wayOn(Id from) const;

    Shelf shelf_;
    Id id_;
    bool listed_ = true;
    PlayerId solver_;
    std::optional<PlayerId> pupil_; ///< Who the set for pupils was told is playing.

    std::optional<Puzzle> puzzle_; ///< Empty while none is on the table.
    Phase phase_ = Phase::Asking;
    bool helped_ = false; ///< By a hint or a second try, on these piles.
    PuzzleProgress progress_;
    /// The progress and the attempt, as this table last read or stored them.
    std::optional<std::pair<PuzzleProgress, Attempt>> kept_;
    std::vector<Coins> recent_; ///< Piles that were dealt lately, newest first.
    ResultScreen resultScreen_{[this] { publish(Change::Other); }};
};

} // namespace coin
