#pragma once

#include "engine/match.h"

#include <QStringList>

#include <array>

namespace coin {

/// Programs that name the winner of the classic game. Those with a bug are nearly right, and the
/// starter is left to the pupil.
enum class Program { Loop, Formula, Rounds, Bug1, Bug2, Bug3, Starter };

struct CodeLanguage {
    const char* name;   ///< The same in every human language.
    const char* folder; ///< Under resources/listings.
    const char* extension;
    const char* run;          ///< The command for a file called mine, in a Unix shell.
    const char* runOnWindows; ///< In PowerShell.
};

inline constexpr std::array codeLanguages{
    CodeLanguage{"Python", "python", "py", "python3 mine.py", "py mine.py"},
    CodeLanguage{"C++", "cpp", "cpp", "g++ mine.cpp -o mine && ./mine",
                 "g++ mine.cpp -o mine; ./mine"},
    CodeLanguage{"Java", "java", "java", "java mine.java", "java mine.java"},
    CodeLanguage{"JavaScript", "javascript", "js", "node mine.js", "node mine.js"},
    CodeLanguage{"Go", "go", "go", "go run mine.go", "go run mine.go"},
};

/// What that program's listings answer, for piles up to `maxTablePile`.
[[nodiscard]] Player answerOf(Program program, Coins piles);
/// From 1 and 1 up, by least sum. `program` is one with a bug.
[[nodiscard]] Coins smallestWrongPiles(Program program);
/// The function alone, indented with spaces, and ending in a line break.
[[nodiscard]] QString listingOf(Program program, const CodeLanguage& language);

/// With a main part that prints what `check` reads.
[[nodiscard]] QString wholeProgram(Program program, const CodeLanguage& language);
/// Runs such a program, and has the copy of the game in `folder` mark it.
[[nodiscard]] QString checkCommand(const CodeLanguage& language, const QString& folder,
                                   bool windows);

[[nodiscard]] QStringList codeLanguageNames();

} // namespace coin
