#pragma once

#include "ui/model/game.h"

#include <QColor>

namespace coin {

// The sizes of type, in units. They are few, since loading each size costs start-up time.
inline constexpr qreal smallType = 13;
inline constexpr qreal bodyType = 15;
inline constexpr qreal strongType = 18;
inline constexpr qreal headingType = 22;
inline constexpr qreal largeType = 26;
inline constexpr qreal hugeType = 36;

// The gaps and the lines.
inline constexpr qreal tinyGap = 3;
inline constexpr qreal smallGap = 6;
inline constexpr qreal usualGap = 12;
inline constexpr qreal largeGap = 20;
inline constexpr qreal fineLine = 1;
inline constexpr qreal plainLine = 1.5;
inline constexpr qreal boldLine = 3;

inline constexpr qreal largestCoin = 84;
inline constexpr qreal widestPage = 1120;

/// The colours of text, by what they are for.
enum class Ink { Text, Muted, Warning, Alice, Bob, OnColour };

[[nodiscard]] constexpr Ink inkOf(Player player) {
    return player == Player::Alice ? Ink::Alice : Ink::Bob;
}

/// Colours and scale. The sizes above are in units, which are pixels in a window of the usual size.
struct Look {
    [[nodiscard]] static Look felt();
    [[nodiscard]] static Look white();

    QColor ground;
    QColor strip; ///< The toolbar.
    QColor card;
    QColor well; ///< Fields and quiet buttons.
    QColor line;
    QColor text;
    QColor muted;
    QColor warning;
    QColor success;
    PerPlayer<QColor> accent; ///< A player's colour, as text or outline.

    // These are the same on every table, and `ink` can be read on each of them.
    PerPlayer<QColor> badge{QColor(0xF2A230), QColor(0x56B4E9)};
    QColor good{0x8FE3B0};
    QColor bad{0xFFB1A6};
    QColor ink{0x14202A};

    qreal unit = 1;
    int smallestType = 12;
    bool presenting = false;

    [[nodiscard]] QColor colour(Ink use) const;
    /// In pixels.
    [[nodiscard]] int space(qreal units) const { return qRound(units * unit); }
    /// The pixel size of type.
    [[nodiscard]] int type(qreal units) const { return std::max(space(units), smallestType); }
    /// The diameter of the smallest coin whose numeral can be read.
    [[nodiscard]] qreal legibleCoin() const {
        return std::max<qreal>(1.16 * smallestType, space(strongType));
    }
    /// The height of a line of such type.
    [[nodiscard]] qreal lineHeight(qreal units) const { return 1.42 * type(units); }
};

} // namespace coin
