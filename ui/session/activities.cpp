#include "ui/session/activities.h"

namespace coin {

Activities::Activities(List list) : list_(std::move(list)), current_(list_.front().get()) {
    for (const std::unique_ptr<Activity>& activity : list_) {
        connect(activity.get(), &Activity::changed, this, &Activities::changed);
        connect(activity.get(), &Activity::leadsTo, this, [this](const QString& id) {
            if (Activity* next = find(id)) {
                enter(*next);
            }
        });
    }
    current_->setRunning(true);
}

Activity* Activities::find(const QString& id) const {
    const auto found =
        std::ranges::find_if(list_, [&](const auto& each) { return each->label().id == id; });
    return found == list_.end() ? nullptr : found->get();
}

void Activities::enter(Activity& activity) {
    if (&activity != current_) {
        activity.enter(ownGame());
        show(activity);
    }
}

void Activities::show(Activity& activity) {
    std::exchange(current_, &activity)->setRunning(false);
    current_->setRunning(!held_);
    emit changed(Change::Other);
}

void Activities::forget() {
    ++clearings_;
    show(*list_.front());
    for (const std::unique_ptr<Activity>& activity : list_) {
        activity->forget();
    }
}

void Activities::setHeld(bool held) {
    held_ = held;
    current_->setRunning(!held);
}

} // namespace coin
