#include "ui/model/activities.h"

#include "ui/model/contests/climb.h"
#include "ui/model/contests/duel.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/play/play.h"
#include "ui/model/puzzles/puzzles.h"
#include "ui/model/text/fill.h"

namespace coin {

Activities::Activities(Settings& settings, std::uint64_t seed)
    : byType_(new Play(settings, players_, seed), new Puzzles(settings, players_, seed + 1),
              new Climb(settings, players_, seed + 2), new Duel(settings, players_, seed + 4),
              new Lessons(settings, players_, seed + 3)),
      list_{&get<Play>(), &get<Puzzles>(), &get<Climb>(), &get<Duel>(), &get<Lessons>()},
      current_(list_.front()) {
    for (Activity* activity : list_) {
        connect(activity, &Activity::changed, this, &Activities::changed);
        connect(activity, &Activity::leadsTo, this, &Activities::follow);
        connect(activity, &Activity::asksWhoPlays, this, [this, activity](Players::Role role) {
            putInView(*activity, Chooser{role, !activity->prompt().needsPlayer});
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
        if (activity->id() == id) {
            return activity;
        }
    }
    return nullptr;
}

void Activities::follow(const intent::LeadTo& lead) {
    Activity* next = find(lead.activity);
    if (lead.puzzle) {
        enter<Puzzles>().openPuzzle(*lead.puzzle);
    } else if (next != nullptr && next != current_) {
        turnTo(*next);
        if (lead.goesHome) {
            send(intent::GoHome{});
        }
    }
}

void Activities::enter(Activity& activity) {
    if (&activity != current_ || chooser_) {
        putInView(activity, std::nullopt);
        activity.enter();
    }
}

void Activities::show(Activity& activity) {
    const Chooser asking{.role = Players::Role::Own, .hasDefault = false};
    putInView(activity, activity.prompt().needsPlayer ? std::optional(asking) : std::nullopt);
}

void Activities::turnTo(Activity& activity) {
    if (&activity == current_) {
        enter(activity);
        activity.send(intent::GoHome{});
    } else {
        show(activity);
        activity.enter();
    }
}

void Activities::putInView(Activity& activity, const std::optional<Chooser>& chooser) {
    current_->setRunning(false);
    current_ = &activity;
    chooser_ = chooser;
    setHeld(held_);
    emit changed(Change::Other);
}

void Activities::closeChooser(const std::optional<PlayerId>& chosen) {
    const std::optional<Chooser> asked = chooser_;
    if (asked && chosen) {
        players_.choose(*chosen, asked->role);
        current_->send(intent::PlayerChosen{asked->role});
    }
    const bool asksAboutAnother = asked && chooser_ && chooser_->role != asked->role;
    if (!asksAboutAnother) {
        enter(*current_);
    }
}

bool Activities::allows(const Intent& intent) const {
    return chooser_ ? isAnyOf<intent::Back>(intent) : current_->allows(intent);
}

void Activities::send(const Intent& intent) {
    if (!chooser_) {
        current_->send(intent);
    } else if (allows(intent)) {
        closeChooser();
    }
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
    current_->setRunning(!held && !chooser_);
}

} // namespace coin
