#include "ui/model/puzzles/shelf.h"

#include "ui/model/text/language.h"

namespace coin {

void Shelf::setTeachersSet(const std::optional<PositionSet>& set) {
    set_ = set;
    chapters_.erase(Chapter::teachers);
}

bool Shelf::has(PuzzleId id) const {
    const int first = set_ ? Chapter::teachers : 1;
    return id.chapter >= first && id.chapter <= Chapter::count() && id.number >= 1 &&
           id.number <= chapter(id.chapter).size();
}

const Chapter& Shelf::chapter(int number) const {
    Q_ASSERT(number != Chapter::teachers || set_);
    if (language_ != QLatin1String(currentLanguage().code)) {
        language_ = currentLanguage().code;
        chapters_.clear();
    }
    if (!chapters_.contains(number)) {
        chapters_.emplace(number, number == Chapter::teachers ? Chapter::ofTeacher(set_.value())
                                                              : Chapter::numbered(number));
    }
    return chapters_.at(number);
}

std::optional<PuzzleId> Shelf::after(PuzzleId id) const {
    const Chapter& its = chapter(id.chapter);
    if (id.number < its.size()) {
        return PuzzleId{id.chapter, id.number + 1};
    }
    if (its.sequel == Chapter::Sequel::NextChapter) {
        return PuzzleId{id.chapter + 1, 1};
    }
    return std::nullopt;
}

} // namespace coin
