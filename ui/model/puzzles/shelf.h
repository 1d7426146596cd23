#pragma once

#include "ui/model/puzzles/chapter.h"
#include "ui/model/session/intent.h"

#include <map>

namespace coin {

/// All the puzzles there are: the game's chapters, and the teacher's set if one has been opened.
class Shelf {
public:
    [[nodiscard]] const std::optional<PositionSet>& teachersSet() const { return set_; }
    void setTeachersSet(const std::optional<PositionSet>& set);

    [[nodiscard]] bool has(PuzzleId id) const;
    /// The shelf must have that chapter.
    [[nodiscard]] const Chapter& chapter(int number) const;
    /// Empty after the last chapter, and after the teacher's set.
    [[nodiscard]] std::optional<PuzzleId> after(PuzzleId id) const;

private:
    std::optional<PositionSet> set_;
    /// By number. They are made when first asked for, and again in another language.
    mutable std::map<int, Chapter> chapters_;
    mutable QString language_;
};

} // namespace coin
