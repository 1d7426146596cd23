#pragma once

#include "engine/coins.h"

#include <QLocale>

namespace coin {

[[nodiscard]] inline QString asText(const QString& text) {
    return text;
}

/// Both of the game's languages group digits as English does.
[[nodiscard]] inline QString asText(Count number) {
    static const QLocale grouping(QLocale::English);
    return grouping.toString(static_cast<qlonglong>(number));
}

/// Chinese has a space beside a number or a Latin name, but none between two of its own characters.
/// So where a value is Chinese, this takes out the spaces round its %1, %2…
[[nodiscard]] QString spacedFor(QString sentence, std::initializer_list<QStringView> values);

/// Fills %1, %2… in one pass, so that a name containing "%1" stays as typed.
template <typename... Values>
[[nodiscard]] QString fill(const QString& sentence, const Values&... values) {
    const auto fillTexts = [&](const auto&... texts) {
        return spacedFor(sentence, {texts...}).arg(texts...);
    };
    return fillTexts(asText(values)...);
}

/// An int that takes the same plural form as `count`, which may be too large for tr().
[[nodiscard]] constexpr int plural(Count count) {
    constexpr Count million = 1'000'000;
    return static_cast<int>(count < million ? count : million + count % million);
}

} // namespace coin
