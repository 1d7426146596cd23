#pragma once

#include "ui/model/session/change.h"
#include "ui/model/session/history.h"

namespace coin {

/// What a change at the table has earned or cost.
struct Ruling {
    struct RunOf {
        PlayerId player;
        QString rules;
    };

    void applyTo(Roster& roster) const;

    std::optional<ScoreKey> point{};
    QList<RunOf> endedRuns{};
    std::optional<RunOf> longerRun{};
};

/// The one place that says for whom a game in Play counts, and for whom it is practice.
class Referee {
public:
    explicit Referee(History& history) : history_(history) {}

    /// Whether a win from here would earn that seat nothing.
    [[nodiscard]] static bool isPractice(const History::Entry& entry, Player seat);
    [[nodiscard]] static ScoreKey scoreKeyOf(const History::Entry& entry, Player winner,
                                             const Roster& roster);
    /// Whose run the game is for. Empty unless it was dealt, and is against the computer.
    [[nodiscard]] static std::optional<Player> runner(const History::Entry& entry);
    /// Whether the runner could win at every turn so far.
    [[nodiscard]] static bool isFlawless(const History::Entry& entry);
    /// For whom help would now make the game practice.
    [[nodiscard]] static std::optional<Player> whoPaysForHelp(const History::Entry& entry);

    // The stakes of a game that is about to start.
    [[nodiscard]] static Stakes ofSamePiles();
    [[nodiscard]] static Stakes ofOpened(const Game& game);
    [[nodiscard]] static Stakes ofEditTo(const History::Entry& entry);

    // Call these before the change is published.
    void noteHelp(Stake help);
    /// That seat is going to another kind of player.
    [[nodiscard]] Ruling noteNewSeat(Player seat);
    /// After a decision that is no move. `judge` does the same for a move.
    void notePlay();

    /// Call it after each change.
    [[nodiscard]] Ruling judge(Change change, const Roster& roster);

private:
    [[nodiscard]] History::Entry& entry() const { return history_.current(); }
    void noteUndoneChoices();
    /// If a mistake in that game has yet to end the run.
    void endRunFor(History::Entry& flawed, Ruling& ruling);
    void settle(const Roster& roster, Ruling& ruling);

    History& history_;
};

} // namespace coin
