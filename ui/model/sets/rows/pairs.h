#pragma once

#include <QString>

#include <optional>

namespace coin {

/// Two piles written as one phrase: `(5, 17)`, `x = 2, y = 7` or `5 and 16`.
struct WrittenPair {
    QStringView first;
    QStringView second;
    qsizetype length = 0; ///< Of the whole phrase.
};

/// The pair that `text` starts with. One half may be mistyped, if the other is a number.
[[nodiscard]] std::optional<WrittenPair> pairAtStartOf(QStringView text);

/// Generous, since a fraction or a negative number is still meant as a pile.
[[nodiscard]] bool looksLikeNumber(QStringView cell);

} // namespace coin
