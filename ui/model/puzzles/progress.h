#pragma once

#include "ui/model/puzzles/chapter.h"
#include "ui/model/puzzles/puzzle.h"
#include "ui/model/session/memory.h"

namespace coin {

inline constexpr const char* starIcon =
    "M12 3 L14.5 9.3 L21.3 9.8 L16.1 14.1 L17.8 20.7 L12 17.1 L6.2 20.7 L7.9 14.1 L2.7 9.8 L9.5 9.3 Z";

/// How far the player has come with each puzzle. A mark never falls.
struct Progress {
    /// A miss or a hint makes a puzzle `Tried`, and then it can no longer earn a star.
    enum class Mark { New, Tried, Solved, Star };

    [[nodiscard]] Mark of(const Puzzle& puzzle) const {
        return static_cast<Mark>(
            std::min<qint64>(countIn(marks, puzzle.key()), static_cast<int>(Mark::Star)));
    }
    void raise(const Puzzle& puzzle, Mark mark) {
        marks[puzzle.key()] = static_cast<int>(std::max(of(puzzle), mark));
    }
    [[nodiscard]] int solvedIn(const Chapter& chapter) const {
        int solved = 0;
        for (int index = 0; index < chapter.size(); ++index) {
            solved += of({chapter.set, index}) >= Mark::Solved ? 1 : 0;
        }
        return solved;
    }

    QJsonObject marks;
};

} // namespace coin
