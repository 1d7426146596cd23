#pragma once

#include "ui/model/lessons/bookmark.h"
#include "ui/model/lessons/lesson.h"
#include "ui/model/session/memory.h"

namespace coin {

/// A bookmark for each lesson that has been open.
class Bookmarks {
public:
    [[nodiscard]] Bookmark& of(const Lesson& lesson) { return byLesson_[lesson.id]; }
    [[nodiscard]] Bookmark of(const Lesson& lesson) const { return byLesson_.value(lesson.id); }
    void remove(const Lesson& lesson) { byLesson_.remove(lesson.id); }

    /// The index of the page at which the lesson waits.
    [[nodiscard]] Count pageOf(const Lesson& lesson) const;
    /// The number of that page's step. Empty if the lesson has not been started.
    [[nodiscard]] std::optional<Count> stepOf(const Lesson& lesson) const;
    /// The piles whose winner the class has found under these rules, up to that page.
    [[nodiscard]] QList<Coins> resultsOf(const Lesson& lesson, const Rules& rules) const;

    void keepIn(Memory& memory) const;
    void restore(const Memory& memory);

private:
    QMap<QString, Bookmark> byLesson_;
};

} // namespace coin
