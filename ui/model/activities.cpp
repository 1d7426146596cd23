#include "ui/model/activities.h"

#include "ui/model/challenge/challenge.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/play/play.h"
#include "ui/model/puzzles/puzzles.h"
#include "ui/model/text/fill.h"

namespace coin {

Activities::Activities(Settings& settings, std::uint64_t seed)
    : byType_(new Play(settings, players_, seed), new Puzzles(settings, players_, seed + 1),
              new Challenge(settings, players_, seed + 2),
              new Lessons(settings, players_, seed + 3)),
      list_{&get<Play>(), &get<Puzzles>(), &get<Challenge>(), &get<Lessons>()},
      current_(list_.front()) {
    for (Activity* activity : list_) {
        connect(activity, &Activity::changed, this, &Activities::changed);
        connect(activity, &Activity::leadsTo, this, [this](const intent::LeadTo& lead) {
            if (Activity* next = find(lead.activity)) {
                enter(*next);
                if (lead.contest) {
                    next->send(intent::ChooseContest{*lead.contest});
                } else if (lead.puzzle) {
                    next->send(intent::OpenPuzzle{*lead.puzzle});
                }
            }
        });
    }
    connect(&players_, &Players::lost, this, [this](const QString& name) {
        current_->send(Notice{fill(tr("“%1” was removed in another window."), name), true});
    });
    current_->setRunning(true);
}

Activities::~Activities() = default;

Activity* Activities::find(const QString& id) const {
    for (Activity* activity : list_) {
        if (activity->identity().id == id) {
            return activity;
        }
    }
    return nullptr;
}

void Activities::enter(Activity& activity) {
    if (&activity != current_) {
        show(activity);
        activity.enter();
    }
}

void Activities::show(Activity& activity) {
    current_->setRunning(false);
    current_ = &activity;
    current_->setRunning(!held_);
    emit changed(Change::Other);
}

void Activities::startAfresh() {
    players_.startAfresh();
    forget();
}

void Activities::forget() {
    ++clearings_;
    show(*list_.front());
    for (Activity* activity : list_) {
        activity->forget();
    }
}

void Activities::setHeld(bool held) {
    held_ = held;
    current_->setRunning(!held);
}

} // namespace coin
