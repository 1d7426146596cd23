#pragma once

#include "ui/model/puzzles/shelf.h"
#include "ui/model/session/activity.h"
#include "ui/model/sets/puzzle.h"

namespace coin {

/// The chapters of puzzles and a teacher's own set: a list of them, and one puzzle on the table.
class Puzzles : public Activity {
    Q_OBJECT

public:
    using Id = PuzzleId;
    /// How far the player has come with a puzzle. A mark never falls. After a miss or a hint,
    /// a chapter's star takes three right in a row; a teacher's is for the first try alone.
    enum class Mark { New, Tried, Solved, Star };

    using Activity::Activity;

    [[nodiscard]] Identity identity() const override;
    [[nodiscard]] bool atTable() const override { return !listed_ && !asksWhoPlays_; }
    [[nodiscard]] Reveals reveals() const override;
    void enter(const Game& onTable) override;
    [[nodiscard]] Memory memory() const override;
    bool restore(const Memory& memory) override;
    void learn(const Memory& stored) override;
    void forget() override;

    [[nodiscard]] bool hasOwnSet() const { return shelf_.teachersSet().has_value(); }
    [[nodiscard]] Id current() const { return id_; }
    [[nodiscard]] const Chapter& chapter(int number) const { return shelf_.chapter(number); }
    [[nodiscard]] const Chapter& chapter() const { return chapter(id_.chapter); }
    [[nodiscard]] Mark markOf(Id id) const;
    /// The first puzzle still to solve, from the current one on and round again: in the teacher's
    /// set, or else in the chapters.
    [[nodiscard]] std::optional<Id> unsolved(bool own) const;

    /// Whose results the teacher's set shows. Empty for a guest, who cannot play a set for pupils.
    [[nodiscard]] const QString& pupil() const { return pupil_; }
    /// The names already used, newest first.
    [[nodiscard]] const QStringList& pupils() const { return pupils_; }
    [[nodiscard]] bool asksWhoPlays() const { return asksWhoPlays_; }
    /// How a puzzle of a teacher's set went, in words.
    [[nodiscard]] static QString resultOf(Mark mark);
    /// One row for a spreadsheet: the pupil, the set, and a cell for each puzzle.
    [[nodiscard]] QString results() const;

private:
    enum class Phase { Asking, Playing, Solved, Missed };

    [[nodiscard]] Rights rights() const override;
    [[nodiscard]] bool deciding() const override;
    [[nodiscard]] bool playsForcedTurns() const override {
        return !deciding() && !teaches(1) && !teaches(2);
    }
    [[nodiscard]] QString hint(bool inFull) const override;
    void gameEnded() override;
    void noteChange(Change change) override;

    void perform(const Intent& intent) override;
    using Activity::on;
    void on(intent::GoHome home);
    /// One that was left halfway goes on from there.
    void on(intent::OpenPuzzle open);
    /// At its first puzzle that is still to solve. A set with no title goes by its file's name.
    void on(const intent::OpenSet& open);
    void on(intent::AskWhoPlays ask);
    void on(const intent::NamePupil& name);
    void on(intent::LetStart start) { lay(game().restarted(start.first).match, Phase::Playing); }
    void on(intent::AddCoins add);
    void on(intent::Submit submit);
    void on(intent::ShowAnswer answer);
    void on(intent::Retry retry);
    void on(intent::DealAgain again);

    /// The game goes on, but can no longer be won.
    [[nodiscard]] bool lost() const;
    [[nodiscard]] bool onFirstPiles() const;
    /// Whether this is that guided puzzle of the chapter on rounds.
    [[nodiscard]] bool teaches(int number) const;
    /// On the piles that everyone gets, with no miss and no hint so far.
    [[nodiscard]] bool onFirstTry() const;
    [[nodiscard]] Count streak() const { return countIn(streaks_, keyOf(id_)); }
    [[nodiscard]] QString keyOf(Id id) const;
    void raise(Mark mark);
    /// Of a teacher's puzzle. Only the first call counts.
    void noteFirstTry(bool solvedAtOnce);
    /// Gives the player this set's results that belong to nobody, or that are from before it had a
    /// title.
    void adoptResults(bool ofGuest);
    [[nodiscard]] bool needsName(Id id) const;
    void putAway();
    void takeUp(Id id);
    [[nodiscard]] bool resume(const QJsonValue& attempt);
    [[nodiscard]] QJsonObject attempt() const;
    void begin(const Puzzle& puzzle);
    void lay(const Match& match, Phase phase, const Notice& notice = {});

    // What the table says, in puzzles_prompt.cpp.
    [[nodiscard]] Prompt makePrompt() const override;
    void sayTask(Prompt& prompt) const;
    [[nodiscard]] Progress wayToStar() const;
    void offerClicker(Prompt& prompt) const;
    void offerCoins(Prompt& prompt) const;
    void guideRound(Prompt& prompt) const;
    void guideSettingAside(Prompt& prompt) const;
    void guideKeepingBack(Prompt& prompt) const;
    void sayMiss(Prompt& prompt) const;
    void saySolved(Prompt& prompt) const;
    void leadOn(Prompt::Tray& tray) const;

    Shelf shelf_;
    QString pupil_;
    QStringList pupils_;
    bool asksWhoPlays_ = false;
    Game players_;           ///< As Play has named them.
    QJsonObject firstTries_; ///< Whether a teacher's puzzle was solved at once, by its key.
    QJsonObject marks_;      ///< By the puzzles' keys.
    QJsonObject streaks_;    ///< The right answers since the last miss or hint, by the same keys.
    QJsonObject waiting_;    ///< The attempts that were left halfway, by the same keys.
    Id id_;
    std::optional<Puzzle> puzzle_; ///< Empty until one is opened.
    Phase phase_ = Phase::Asking;
    bool helped_ = false; ///< On these piles.
    bool listed_ = true;
    std::vector<Coins> recent_;
};

} // namespace coin
