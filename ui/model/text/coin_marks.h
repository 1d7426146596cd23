#pragma once

#include "engine/rules.h"
#include "ui/model/text/fill.h"

namespace coin {

// Text can hold a coin, to be drawn as one: a mark for its metal, its value, and an end mark. The
// marks are noncharacters, which no text from a user or a translator holds.
inline constexpr char16_t goldMark = 0xFDD0;
inline constexpr char16_t silverMark = 0xFDD1;
inline constexpr char16_t coinEndMark = 0xFDD2;

/// The more valuable coin is the larger, golden one.
[[nodiscard]] inline bool isGold(const Rules& rules, Pile pile) {
    const Pile gold = rules.values().first >= rules.values().second ? Pile::First : Pile::Second;
    return pile == gold;
}

[[nodiscard]] inline QString markedCoin(const Rules& rules, Pile pile) {
    return QChar(isGold(rules, pile) ? goldMark : silverMark) +
           QString::number(rules.values()[pile]) + QChar(coinEndMark);
}

/// "1 × (25) + 9 × (10)". A pile of which none is taken is left out.
[[nodiscard]] inline QString markedWay(const Rules& rules, Coins way) {
    QStringList terms;
    for (const Pile pile : bothPiles) {
        if (way[pile] > 0) {
            terms << fill("%1 × %2", way[pile], markedCoin(rules, pile));
        }
    }
    return terms.join(" + ");
}

/// With each coin as its value, for a screen reader.
[[nodiscard]] inline QString withoutMarks(QString text) {
    return text.remove(goldMark).remove(silverMark).remove(coinEndMark);
}

} // namespace coin
