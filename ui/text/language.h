#pragma once

namespace coin {

enum class Language { System, English, Chinese };

/// Installs the game's translations and Qt's own. English needs one too, for its plurals.
void setLanguage(Language language);

/// Each of these is English or Chinese.
[[nodiscard]] Language currentLanguage();
[[nodiscard]] Language systemLanguage();

} // namespace coin
