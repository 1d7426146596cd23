#pragma once

#include "ui/model/puzzles/progress.h"
#include "ui/model/session/activity.h"

namespace coin {

/// The chapters of puzzles and a teacher's own set: a list of them, and one puzzle on the table.
class Puzzles : public Activity {
    Q_OBJECT

public:
    /// Both count from 1. Chapter 0 is the teacher's set.
    struct Place {
        int chapter = 1;
        int number = 1;
        friend bool operator==(Place, Place) = default;
    };

    using Activity::Activity;

    [[nodiscard]] Label label() const override;
    [[nodiscard]] bool atTable() const override { return !listed_; }
    [[nodiscard]] Reveals reveals() const override;
    void enter(const Game& onTable) override;
    void goHome() override;
    [[nodiscard]] Memory memory() const override;
    void restore(const Memory& memory) override;
    void forget() override;

    [[nodiscard]] const Progress& progress() const { return progress_; }
    [[nodiscard]] bool hasOwnSet() const { return own_.has_value(); }
    [[nodiscard]] Place place() const { return place_; }
    [[nodiscard]] Chapter chapter(int number) const;
    /// The first puzzle still to solve, from the current one on and round again: in the teacher's
    /// set, or else in the chapters.
    [[nodiscard]] std::optional<Place> unsolved(bool own) const;

    /// A puzzle that was left halfway goes on from there.
    void open(Place place);
    /// At its first puzzle that is still to solve.
    void openSet(const PositionSet& set);

private:
    enum class Phase { Asking, Playing, Solved, Missed };

    [[nodiscard]] Rights rights() const override;
    [[nodiscard]] Prompt makePrompt() override;
    void gameEnded() override;
    void noteChange(Change change) override;
    [[nodiscard]] bool playsForcedTurns() const override { return true; }
    [[nodiscard]] QString hint(bool inFull) const override;

    /// The game goes on, but can no longer be won.
    [[nodiscard]] bool lost() const;
    [[nodiscard]] Offer retryOffer();
    [[nodiscard]] bool exists(Place place) const;
    [[nodiscard]] std::optional<Place> after(Place place) const;
    void begin(Place place);
    void lay(const Match& match, Phase phase, const Notice& notice = {});
    void retry();
    void offerCoins(Prompt& prompt);
    void sayResult(Prompt& prompt);

    std::optional<PositionSet> own_;
    Progress progress_;
    QJsonObject halfPlayed_; ///< The games left for another puzzle, by their puzzles' keys.
    Place place_;
    std::optional<Puzzle> puzzle_; ///< Empty until one is opened.
    Phase phase_ = Phase::Asking;
    bool listed_ = true;
};

} // namespace coin
