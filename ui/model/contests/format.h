#pragma once

#include "ui/model/contests/stage.h"
#include "ui/model/session/prompt.h"

namespace coin {

/// The rules and the words of one kind of contest. It has no state of its own.
class Format {
public:
    Format() = default;
    virtual ~Format() = default;
    Q_DISABLE_COPY_MOVE(Format)

    [[nodiscard]] virtual PerPlayer<Seat> seats() const = 0;
    [[nodiscard]] virtual QList<PlayerId> contestants(const Players& players) const = 0;
    /// The contest of the window's players, if they have begun one.
    [[nodiscard]] virtual std::optional<Contest> keptBy(const Players& players) const = 0;
    virtual void keep(const Contest& contest, Players& players) const = 0;

    [[nodiscard]] virtual Player deciderOf(const Contest& contest, Count gameIndex) const = 0;
    [[nodiscard]] Player decider(const Contest& contest) const {
        return deciderOf(contest, contest.gameIndex());
    }
    [[nodiscard]] virtual bool isOver(const Contest& contest) const = 0;
    /// Adds the game on the table to the results.
    void settle(Contest& contest, Player winner, const Players& players) const;

    /// With the next game dealt.
    [[nodiscard]] Contest withNextGame(Contest contest) const;
    /// The contest that follows this one, finished or not.
    [[nodiscard]] Contest startedOver(const Contest& contest, Count firstStage = 0) const;

    /// Whether the game on the table gets the primer's whole paragraph.
    [[nodiscard]] virtual bool bringsIdea(const Contest& /*contest*/) const { return false; }
    [[nodiscard]] virtual QString wordsForMovedOn() const = 0;
    /// The headline, the cards and the button that starts over.
    virtual void sayStanding(const Contest& contest, const Game& game, const Players& players,
                             Prompt& prompt) const = 0;
    /// The tray after a game.
    virtual void sayResult(const Contest& contest, const Game& game, Prompt::Tray& tray) const = 0;
    /// The result screen, and its main button.
    virtual void sayFinale(const Contest& contest, const Game& game, const Players& players,
                           Prompt& prompt) const = 0;

protected:
    /// What else follows from the game that has just been settled.
    virtual void noteResult(Contest& contest, const Players& players) const = 0;
    [[nodiscard]] virtual const Stage& stageOf(const Contest& contest, Count gameIndex) const = 0;
    /// For a stage with new coins: which set of them that game gets, counted from 0 in each
    /// contest.
    [[nodiscard]] virtual Count drawOf(const Contest& contest, Count gameIndex) const = 0;
};

} // namespace coin
