#pragma once

#include "engine/computer.h"
#include "engine/match.h"
#include "engine/solver.h"

#include <QString>

namespace coin {

template <typename Value>
struct PerPlayer {
    Value alice{};
    Value bob{};

    Value& operator[](Player player) { return player == Player::Alice ? alice : bob; }
    const Value& operator[](Player player) const { return player == Player::Alice ? alice : bob; }
    friend bool operator==(const PerPlayer&, const PerPlayer&) = default;
};

/// Two names are the same if their keys are, whatever their spacing, case or Unicode form.
[[nodiscard]] inline QString nameKey(const QString& name) {
    return name.simplified().normalized(QString::NormalizationForm_KC).toCaseFolded();
}

struct Seat {
    QString name;                  ///< Empty until the player is renamed.
    std::optional<Level> computer; ///< Empty for a human.
    friend bool operator==(const Seat&, const Seat&) = default;
};

/// A human, then each computer level that these rules can tell apart.
[[nodiscard]] inline std::vector<std::optional<Level>> seatKinds(const Rules& rules) {
    if (rules.forced()) {
        return {std::nullopt, Level::Perfect};
    }
    return {std::nullopt, Level::Easy, Level::Medium, Level::Perfect};
}

/// Not translated: scripts read these words from `solve`.
[[nodiscard]] constexpr const char* standardName(Player player) {
    return player == Player::Alice ? "Alice" : "Bob";
}

/// With Alice to move.
[[nodiscard]] inline Player winnerFrom(const Rules& rules, Coins piles) {
    return moverWins(rules, piles) ? Player::Alice : Player::Bob;
}

/// A match and who plays it: what a game file holds, and what sentences are about.
struct Game {
    Match match{Rules::classic(), {5, 22}};
    PerPlayer<Seat> seats{.bob = {.name = {}, .computer = Level::Perfect}};

    [[nodiscard]] QString plainName(Player player) const {
        return seats[player].name.isEmpty() ? standardName(player) : seats[player].name;
    }
    /// For a sentence. A name that is written from right to left is isolated, or two of them would
    /// change places.
    [[nodiscard]] QString name(Player player) const {
        const QString plain = plainName(player);
        return plain.isRightToLeft() ? QChar(u'\u2068') + plain + QChar(u'\u2069') : plain;
    }
    [[nodiscard]] bool namesClash() const {
        return nameKey(plainName(Player::Alice)) == nameKey(plainName(Player::Bob));
    }
    [[nodiscard]] bool isHuman(Player player) const { return !seats[player].computer; }
    [[nodiscard]] bool hasHuman() const { return isHuman(Player::Alice) || isHuman(Player::Bob); }
    [[nodiscard]] bool isBetweenFriends() const {
        return isHuman(Player::Alice) && isHuman(Player::Bob);
    }
    /// The human who plays the computer. The table calls them "you".
    [[nodiscard]] std::optional<Player> loneHuman() const {
        return hasHuman() && !isBetweenFriends() ? std::optional(challenger()) : std::nullopt;
    }
    /// The one who faces the computer: Alice, unless only Bob is human.
    [[nodiscard]] Player challenger() const {
        return isHuman(Player::Bob) && !isHuman(Player::Alice) ? Player::Bob : Player::Alice;
    }
    [[nodiscard]] bool computerToMove() const { return !match.over() && !isHuman(match.mover()); }
    /// That seat, once it is given to a human or to this computer. The computer does not keep a
    /// human's name.
    [[nodiscard]] Seat seatFor(Player player, std::optional<Level> computer) const {
        Game changed = *this;
        if (computer && isHuman(player)) {
            changed.seats[player].name.clear();
        }
        if (changed.namesClash()) {
            return {standardName(other(player)), computer};
        }
        return {changed.seats[player].name, computer};
    }

    /// The same piles and players, before any move.
    [[nodiscard]] Game restarted(Player first) const {
        return {Match(match.rules(), match.start(), first), seats};
    }

    friend bool operator==(const Game&, const Game&) = default;
};

} // namespace coin
