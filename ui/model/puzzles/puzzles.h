#pragma once

#include "ui/model/puzzles/chapter.h"
#include "ui/model/puzzles/puzzle.h"
#include "ui/model/session/activity.h"

namespace coin {

/// The chapters of puzzles and a teacher's own set: a list of them, and one puzzle on the table.
class Puzzles : public Activity {
    Q_OBJECT

public:
    /// Both count from 1. Chapter 0 is the teacher's set.
    struct Id {
        int chapter = 1;
        int number = 1;

        friend bool operator==(Id, Id) = default;
    };
    /// How far the player has come with a puzzle. A mark never falls. After a miss, a
    /// chapter's star can still be earned on fresh piles; a teacher's is for the first try alone.
    enum class Mark { New, Tried, Solved, Star };

    using Activity::Activity;

    [[nodiscard]] Identity identity() const override;
    [[nodiscard]] bool atTable() const override { return !listed_; }
    [[nodiscard]] Reveals reveals() const override;
    void enter(const Game& onTable) override;
    void goHome() override;
    [[nodiscard]] Memory memory() const override;
    bool restore(const Memory& memory) override;
    void forget() override;

    [[nodiscard]] bool hasOwnSet() const { return own_.has_value(); }
    [[nodiscard]] Id current() const { return id_; }
    [[nodiscard]] Chapter chapter(int number) const;
    [[nodiscard]] Mark markOf(Id id) const;
    /// The first puzzle still to solve, from the current one on and round again: in the teacher's
    /// set, or else in the chapters.
    [[nodiscard]] std::optional<Id> unsolved(bool own) const;

    /// A puzzle that was left halfway goes on from there.
    void open(Id id);
    /// At its first puzzle that is still to solve. A set with no title goes by its file's name.
    void openSet(PositionSet set, const QString& path = {});

    /// The name for the results, as typed: at first the player's.
    [[nodiscard]] QString pupil() const { return pupil_.value_or(game().seats.alice.name); }
    void setPupil(const QString& typed);
    /// How a puzzle of a teacher's set went, in words.
    [[nodiscard]] static QString resultOf(Mark mark);
    /// One row for a spreadsheet: the pupil, the set, and a cell for each puzzle. Throws BadInput.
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

    /// The game goes on, but can no longer be won.
    [[nodiscard]] bool lost() const;
    [[nodiscard]] bool onFirstPiles() const;
    /// Whether this is that guided puzzle of the chapter on rounds.
    [[nodiscard]] bool teaches(int number) const;
    [[nodiscard]] bool canEarnStar() const;
    [[nodiscard]] bool exists(Id id) const;
    [[nodiscard]] std::optional<Id> after(Id id) const;
    [[nodiscard]] QString keyOf(Id id) const;
    void raise(Mark mark);
    void putAway();
    void takeUp(Id id);
    [[nodiscard]] bool resume(const QJsonValue& attempt);
    [[nodiscard]] QJsonObject attempt() const;
    void begin(const Puzzle& puzzle);
    void dealAnother();
    void lay(const Match& match, Phase phase, const Notice& notice = {});

    // What the table says, in puzzles_prompt.cpp.
    [[nodiscard]] Prompt makePrompt() override;
    void sayTask(Prompt& prompt);
    void offerClicker(Prompt& prompt);
    void offerCoins(Prompt& prompt);
    void guideRound(Prompt& prompt);
    void guideSettingAside(Prompt& prompt);
    void sayMiss(Prompt& prompt);
    void saySolved(Prompt& prompt);
    void leadOn(Prompt::Tray& tray);
    void showAnswer();

    std::optional<Chapter> own_;
    std::optional<QString> pupil_;
    QJsonObject marks_;   ///< By the puzzles' keys.
    QJsonObject waiting_; ///< The attempts that were left halfway, by the same keys.
    Id id_;
    std::optional<Puzzle> puzzle_; ///< Empty until one is opened.
    Phase phase_ = Phase::Asking;
    bool helped_ = false; ///< On these piles.
    bool listed_ = true;
    std::vector<Coins> recent_;
};

} // namespace coin
