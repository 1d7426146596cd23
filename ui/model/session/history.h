#pragma once

#include "ui/model/players/roster.h"
#include "ui/model/session/stakes.h"

#include <span>

namespace coin {

/// The games of one table, oldest first. Undo runs back through a game's turns and its decision,
/// then into the game before; against the computer it stops only on the human's turns. No game is
/// ever dropped for another.
class History {
public:
    struct Entry {
        /// Whether the decider has let the other player start.
        [[nodiscard]] bool letsStart() const { return decider && game.match.first() != decider; }
        [[nodiscard]] bool hasMoves() const {
            return (undone ? *undone : game.match).recorded() > 0;
        }
        [[nodiscard]] bool hasBegun() const { return hasMoves() || letsStart() || undone; }
        /// As far as it was played. Undo may have rewound it since, on the way to an earlier game.
        [[nodiscard]] Entry asLeft() const;

        Game game;
        Count leftAt = 0; ///< The turn at which it was last played, or replaced by the next game.
        std::optional<Player> decider{}; ///< A dealt game opens on their decision.
        /// After Undo has gone back to the decision: the game that the other player was let start.
        std::optional<Match> undone{};
        PerPlayer<PlayerId>
            players{}; ///< Empty for the computer, and for a name that no player has.
        Stakes stakes{};
    };

    /// `at` is an index into `entries`.
    History(std::vector<Entry> entries, std::size_t at)
        : entries_(std::move(entries)), at_(at), opened_(entries_.size()) {
        Q_ASSERT(at_ < entries_.size());
    }
    explicit History(Game game) : History({Entry{std::move(game)}}, 0) {}

    [[nodiscard]] const std::vector<Entry>& entries() const { return entries_; }
    [[nodiscard]] std::span<Entry> liveEntries() { return entries_; }
    /// How many entries it was made with.
    [[nodiscard]] std::size_t opened() const { return opened_; }
    [[nodiscard]] Entry& current() { return entries_[at_]; }
    [[nodiscard]] const Entry& current() const { return entries_[at_]; }

    /// It becomes the latest, and undo leads from it to the game that it replaces.
    void push(Entry entry);
    /// Whether the game before stands at `piles`.
    [[nodiscard]] bool cameFrom(Coins piles) const;
    /// Takes back a push, leaving no trace of it.
    void pop();
    /// Goes to that entry and makes it the latest, so that undo leads to the others.
    void resume(std::size_t index);
    /// Call it after each move or decision.
    void notePlay();

    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const;
    void undo();
    void redo();

private:
    void makeLatest(std::size_t index);
    void undoGame();
    /// Whether undo and redo stop on that turn.
    [[nodiscard]] bool stopsAt(Count turn) const;
    [[nodiscard]] std::optional<Count> turnBefore() const;
    [[nodiscard]] bool hasLaterGame() const { return at_ + 1 < entries_.size(); }
    [[nodiscard]] auto place(std::size_t index) {
        return entries_.begin() + static_cast<std::ptrdiff_t>(index);
    }

    std::vector<Entry> entries_;
    std::size_t at_;
    std::size_t opened_;
    std::size_t pushedAt_ = 0; ///< Where the game stood that the last push replaced.
};

} // namespace coin
