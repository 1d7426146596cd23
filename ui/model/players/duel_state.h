#pragma once

#include "engine/decision.h"
#include "ui/model/game.h"

#include <QList>

namespace coin {

/// How the duels between two friends have ended.
struct Tally {
    PerPlayer<Count> won{};
    Count drawn = 0;
    friend bool operator==(const Tally&, const Tally&) = default;
};

/// Where two friends' duel stands, and the rules by which it goes on. In each game one friend
/// decides how it opens, which is a claim to win it. The other answers before any coin moves.
struct DuelState {
    static constexpr Count usualLength = 8;
    /// A duel that is level goes on, but two friends who never go wrong must still finish.
    static constexpr Count mostExtraGames = 4;

    /// Which coins are dealt.
    enum class Kind { Classic, Mixed, Hard };
    enum class Phase { Idle, Deciding, Answering, Playing, Settled };
    enum class Answer { Believe, ProveIt };
    struct Result {
        Player scorer;
        Count points;
        bool bluff = false; ///< The decision loses under best play.
        friend bool operator==(const Result&, const Result&) = default;
    };

    [[nodiscard]] static constexpr Count pointsFor(Answer given) {
        return given == Answer::Believe ? 1 : 2;
    }

    /// Which game is on the table, counted from 0.
    [[nodiscard]] Count gameIndex() const {
        return results.size() - (phase == Phase::Settled ? 1 : 0);
    }
    [[nodiscard]] Player deciderOf(Count game) const {
        return game % 2 == 0 ? opener : other(opener);
    }
    [[nodiscard]] Player decider() const { return deciderOf(gameIndex()); }
    /// How many games there are to be, as far as is known at that game.
    [[nodiscard]] Count lengthAt(Count game) const;
    [[nodiscard]] Count pointsOf(Player seat) const;
    /// Empty while the points are level.
    [[nodiscard]] std::optional<Player> leader() const;
    [[nodiscard]] bool isOver() const;
    /// Whether these points, from the game on the table, would win that friend the duel.
    [[nodiscard]] bool wouldWin(Player seat, Count points) const;
    /// Whether that friend could still win the duel by winning this game.
    [[nodiscard]] bool hasDuelPoint(Player seat) const;
    /// Until then, leaving it costs nothing.
    [[nodiscard]] bool hasHadAnswer() const { return !results.isEmpty() || answer.has_value(); }
    /// Whether the phase suits the game. One that was read from a file may not.
    [[nodiscard]] bool isSound() const;

    /// The decision. Only once it has been made.
    [[nodiscard]] Decision claim() const;
    /// The piles as they were dealt, with the decider to move.
    [[nodiscard]] Match dealt() const { return {match.rules(), match.start(), decider()}; }

    /// Lays the next game on the table.
    void begin(const Match& deal);
    /// Scores the game on the table, which is over.
    void settle();
    /// With no duel in progress. If a friend gives up, the other has won this one.
    [[nodiscard]] DuelState ended(std::optional<Player> givesUp = {}) const;
    /// The same duel, with the two friends in each other's seats.
    [[nodiscard]] DuelState withSeatsSwapped() const;

    Kind kind = Kind::Mixed;
    Count length = usualLength;    ///< More only for one that began as a long match.
    Player opener = Player::Alice; ///< Who decides in the first game.
    QList<Result> results{};
    Phase phase = Phase::Idle;
    /// The game on the table. The decision is part of it as soon as it is made.
    Match match{Rules::classic(), {}};
    std::optional<Answer> answer{};
    QList<Coins> recent{}; ///< The piles of this duel and the last, which are not dealt again.
    Tally tally{};

    friend bool operator==(const DuelState&, const DuelState&) = default;
};

} // namespace coin
