#pragma once

#include "ui/model/session/activity.h"

#include <memory>

namespace coin {

class Challenge;
class Lessons;
class Play;
class Puzzles;

/// The activities, and which of them is in view. Only that one runs its timer.
class Activities : public QObject {
    Q_OBJECT

public:
    Activities(Settings& settings, std::uint64_t seed);
    ~Activities() override;
    Q_DISABLE_COPY_MOVE(Activities)

    /// In the order of the toolbar.
    [[nodiscard]] const std::array<Activity*, 4>& all() const { return list_; }
    [[nodiscard]] Activity& current() const { return *current_; }
    [[nodiscard]] Settings& settings() const { return current_->settings(); }
    [[nodiscard]] Players& players() { return players_; }
    /// Null for an unknown id.
    [[nodiscard]] Activity* find(const QString& id) const;

    template <typename Kind>
    [[nodiscard]] Kind& get() const {
        return *std::get<std::unique_ptr<Kind>>(byType_);
    }
    /// Turns to that activity, and gives it.
    template <typename Kind>
    Kind& enter() {
        enter(get<Kind>());
        return get<Kind>();
    }
    void enter(Activity& activity);
    /// Puts an activity in view exactly as it stands.
    void show(Activity& activity);
    /// Clears the players, and every activity.
    void startAfresh();
    /// Clears just the activities, for a window that follows another's fresh start.
    void forget();
    /// How often that has been done in this window.
    [[nodiscard]] int clearings() const { return clearings_; }
    /// Keeps the computer waiting while the player is busy with a dialog or a field.
    void setHeld(bool held);

signals:
    /// An activity has changed, or another has come into view.
    void changed(coin::Change change);
    /// The player has come back to this window, perhaps from another.
    void lookedAt();

private:
    Players players_;
    std::tuple<std::unique_ptr<Play>, std::unique_ptr<Puzzles>, std::unique_ptr<Challenge>,
               std::unique_ptr<Lessons>>
        byType_;
    std::array<Activity*, 4> list_;
    Activity* current_;
    bool held_ = false;
    int clearings_ = 0;
};

} // namespace coin
