#include "ui/model/lessons/bookmarks.h"

namespace coin {

Count Bookmarks::pageOf(const Lesson& lesson) const {
    return lesson.indexOf(of(lesson).page);
}

std::optional<Count> Bookmarks::stepOf(const Lesson& lesson) const {
    const Bookmark mark = of(lesson);
    const Count page = pageOf(lesson);
    const bool started = page > 0 || mark.visits[mark.page].moment > 0 || mark.visits.size() > 1;
    return started ? std::optional(lesson.stepOf(page) + 1) : std::nullopt;
}

QList<Coins> Bookmarks::resultsOf(const Lesson& lesson, const Rules& rules) const {
    const Bookmark mark = of(lesson);
    QList<Coins> found;
    for (const Page& page : lesson.pages.first(pageOf(lesson) + 1)) {
        for (const Coins piles : mark.visits[page.id].answered) {
            if (page.game.match.rules() == rules && !found.contains(piles)) {
                found.append(piles);
            }
        }
    }
    return found;
}

void Bookmarks::keepIn(Memory& memory) const {
    for (const auto& [lesson, mark] : byLesson_.asKeyValueRange()) {
        memory[lesson] = mark.json();
    }
}

void Bookmarks::restore(const Memory& memory) {
    byLesson_.clear();
    for (const QString& key : memory.keys()) {
        if (const QJsonObject stored = memory[key].toObject(); stored.contains("page")) {
            byLesson_[key] = Bookmark::read(stored);
        }
    }
}

} // namespace coin
