#include "ui/view/table/pile_places.h"

#include <algorithm>

namespace coin {

bool PilePlaces::isVacated(Count place) const {
    return std::ranges::find(vacated_, place) != vacated_.end();
}

void PilePlaces::follow(const Counts& counts, std::optional<Count> clicked) {
    if (counts.places != counts_.places) {
        vacated_.clear();
    }
    counts_ = counts;
    const Count gone = std::clamp<Count>(counts.taken + counts.held, 0, counts.places);
    if (clicked && std::ssize(vacated_) > gone) {
        std::erase(vacated_, *clicked); // The click has put this coin back.
    } else if (clicked && std::ssize(vacated_) < gone && !isVacated(*clicked)) {
        vacated_.push_back(*clicked); // The click has picked this coin up.
    }
    for (Count place = 0; std::ssize(vacated_) < gone; ++place) {
        if (!isVacated(place)) {
            vacated_.push_back(place);
        }
    }
    vacated_.resize(static_cast<std::size_t>(gone));
}

std::vector<Count> PilePlaces::lying() const {
    const Count count = counts_.places - std::ssize(vacated_) - counts_.aside;
    std::vector<Count> places;
    for (Count place = 0; std::ssize(places) < count; ++place) {
        if (!isVacated(place)) {
            places.push_back(place);
        }
    }
    return places;
}

std::vector<Count> PilePlaces::lifted() const {
    return {vacated_.end() - std::min<Count>(counts_.held, std::ssize(vacated_)), vacated_.end()};
}

} // namespace coin
