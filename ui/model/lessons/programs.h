#pragma once

#include "engine/match.h"

#include <QString>

#include <array>

namespace coin {

/// Programs that name the winner of the classic game. The last three are only nearly right.
enum class Program { Loop, Formula, Rounds, Bug1, Bug2, Bug3 };

struct CodeLanguage {
    const char* name;   ///< The same in every human language.
    const char* folder; ///< Under resources/listings.
    const char* extension;
};

inline constexpr std::array codeLanguages{
    CodeLanguage{"Python", "python", "py"}, CodeLanguage{"C++", "cpp", "cpp"},
    CodeLanguage{"Java", "java", "java"},   CodeLanguage{"JavaScript", "javascript", "js"},
    CodeLanguage{"Go", "go", "go"},
};

/// What that program's listings answer, for piles up to `maxTablePile`.
[[nodiscard]] Player answerOf(Program program, Coins piles);
/// From 1 and 1 up, by least sum. `program` is one with a bug.
[[nodiscard]] Coins smallestWrongPiles(Program program);
/// Indented with spaces, and ending in a line break.
[[nodiscard]] QString listingOf(Program program, const CodeLanguage& language);

} // namespace coin
