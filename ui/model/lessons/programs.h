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
    const char* run; ///< The command for a file called mine.
    const char* runOnWindows = run;
    const char* compile = nullptr; ///< What must succeed first, if anything.
};

inline constexpr std::array codeLanguages{
    CodeLanguage{.name = "Python",
                 .folder = "python",
                 .extension = "py",
                 .run = "python3 mine.py",
                 .runOnWindows = "py mine.py"},
    CodeLanguage{.name = "C++",
                 .folder = "cpp",
                 .extension = "cpp",
                 .run = "./mine",
                 .compile = "g++ mine.cpp -o mine"},
    CodeLanguage{.name = "Java", .folder = "java", .extension = "java", .run = "java mine.java"},
    CodeLanguage{
        .name = "JavaScript", .folder = "javascript", .extension = "js", .run = "node mine.js"},
    CodeLanguage{.name = "Go", .folder = "go", .extension = "go", .run = "go run mine.go"},
};

/// What that program's listings answer, for piles up to `maxTablePile`.
[[nodiscard]] Player answerOf(Program program, Coins piles);
/// The piles with the fewest coins, and at least one in each, that the program gets wrong.
/// `program` is one with a bug.
[[nodiscard]] Coins smallestWrongPiles(Program program);
/// The function alone, indented with spaces, and ending in a line break.
[[nodiscard]] QString listingOf(Program program, const CodeLanguage& language);

/// With a main part that prints what `check` reads.
[[nodiscard]] QString wholeProgram(Program program, const CodeLanguage& language);

enum class Shell { Unix, PowerShell };

/// The command that runs such a program and has it marked. `game` starts this game, and is used as
/// it is.
[[nodiscard]] QString checkCommand(const CodeLanguage& language, Shell shell,
                                   const QString& game = "coin-game");
/// What that shell needs to start the copy of the game in `folder`.
[[nodiscard]] QString gameCommand(const QString& folder, Shell shell);

[[nodiscard]] QStringList codeLanguageNames();

} // namespace coin
