#pragma once

#include <QString>

#include <array>

namespace coin {

struct Language {
    const char* code;       ///< For --lang and the settings, and the manual's folder.
    const char* catalogue;  ///< The locale in the names of the game's and Qt's catalogues.
    const char* name;       ///< In the language itself, so that its readers can find it.
    const char* faces = ""; ///< Fonts that have its own letter forms, with commas between them.
};

/// The first is the language of the source.
inline constexpr std::array languages{
    Language{"en", "en", "English"},
    Language{"zh", "zh_CN", "简体中文",
             "Noto Sans CJK SC,Source Han Sans SC,WenQuanYi Micro Hei,Microsoft YaHei,PingFang SC"},
};

[[nodiscard]] QStringList languageCodes();
/// Installs the game's translations and Qt's own. English needs one too, for its plurals.
/// An empty code follows the system.
void setLanguage(const QString& code);
[[nodiscard]] const Language& currentLanguage();
[[nodiscard]] const Language& systemLanguage();

} // namespace coin
