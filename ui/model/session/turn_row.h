#pragma once

#include "ui/model/game.h"
#include "ui/model/session/bundle.h"
#include "ui/model/session/reveals.h"

#include <QCoreApplication>

#include <span>
#include <vector>

namespace coin {

class Activity;

/// The turns played, the hand and the turns to come. It holds nothing that the activity hides.
class TurnRow {
    Q_DECLARE_TR_FUNCTIONS(TurnRow)

public:
    /// If more than `room` cards would be needed, it keeps both ends and the present turn.
    TurnRow(const Activity& activity, Count room);
    /// For a game that is over, and lies on no table. Its spare coins are left out. If it is
    /// `abridged`, one gap stands for every round after the first.
    TurnRow(const Game& finished, bool abridged);

    std::vector<BundleGroup> groups;
    bool grows = false; ///< The game's length is not on show, so the row gains a card each turn.

private:
    /// A group, before anything is worded.
    struct Span {
        Count turn;
        Count turns;
        Count round = 0; ///< Its number, if it is one.
    };

    /// The groups for as many of `all` as there is room for, with gaps for the others.
    void addGroups(const std::vector<Span>& all, Count room);
    [[nodiscard]] bool beginsRound(Count turn) const;
    [[nodiscard]] std::vector<Span> spans() const;
    [[nodiscard]] BundleGroup groupOf(Span span) const;
    [[nodiscard]] BundleGroup roundAside(Span span) const;
    /// Who is stuck, and the coins that are spare.
    [[nodiscard]] std::vector<BundleGroup> ending(Coins left) const;
    [[nodiscard]] Bundle bundleOf(Count turn) const;
    [[nodiscard]] Bundle playedBundle(Count turn) const;
    [[nodiscard]] BundleGroup gapFor(std::span<const Span> leftOut) const;

    const Game& game_;
    const Match& match_ = game_.match;
    Reveals reveals_;
    Coins hand_;
    Count roundsAside_ = 0;
    bool pilesInView_ = false;
    bool choosesStarter_ = false;
    Count turns_ = 0; ///< How many the row stands for, with those in its gaps.
};

} // namespace coin
