#include "ui/view/table/pile_places.h"

#include <algorithm>

namespace coin {

bool PilePlaces::hasLeft(Count place) const {
    return std::ranges::find(left_, place) != left_.end();
}

void PilePlaces::follow(const Counts& counts, std::optional<Count> clicked) {
    if (counts.places != counts_.places) {
        left_.clear();
    }
    counts_ = counts;
    const Count gone = std::clamp<Count>(counts.taken + counts.held, 0, counts.places);
    if (clicked && std::ssize(left_) > gone) {
        std::erase(left_, *clicked);
    } else if (clicked && std::ssize(left_) < gone && !hasLeft(*clicked)) {
        left_.push_back(*clicked);
    }
    for (Count place = 0; std::ssize(left_) < gone; ++place) {
        if (!hasLeft(place)) {
            left_.push_back(place);
        }
    }
    left_.resize(static_cast<std::size_t>(gone));
}

std::vector<Count> PilePlaces::lying() const {
    const Count count = counts_.places - std::ssize(left_) - counts_.aside;
    std::vector<Count> places;
    for (Count place = 0; std::ssize(places) < count; ++place) {
        if (!hasLeft(place)) {
            places.push_back(place);
        }
    }
    return places;
}

std::vector<Count> PilePlaces::lifted() const {
    return {left_.end() - std::min<Count>(counts_.held, std::ssize(left_)), left_.end()};
}

} // namespace coin
