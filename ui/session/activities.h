#pragma once

#include "ui/session/activity.h"

#include <memory>

namespace coin {

/// The activities, and which of them is in view. Only that one runs its timer.
/// The first holds the player's own game, from which the others take their players and coins.
class Activities : public QObject {
    Q_OBJECT

public:
    using List = std::vector<std::unique_ptr<Activity>>;

    explicit Activities(List list);

    [[nodiscard]] const List& all() const { return list_; }
    [[nodiscard]] Activity& current() const { return *current_; }
    [[nodiscard]] Settings& settings() const { return current_->settings(); }
    [[nodiscard]] const Game& ownGame() const { return list_.front()->game(); }
    /// Null for an unknown id.
    [[nodiscard]] Activity* find(const QString& id) const;

    /// `Kind` is in the list.
    template <typename Kind>
    [[nodiscard]] Kind& get() const {
        const auto asKind = [](const auto& each) { return dynamic_cast<Kind*>(each.get()); };
        return *asKind(*std::ranges::find_if(list_, asKind));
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
    /// Clears every activity for the next player.
    void forget();
    /// How often that has been done in this window.
    [[nodiscard]] int clearings() const { return clearings_; }
    /// Keeps the computer waiting while the player is busy with a dialog or a field.
    void setHeld(bool held);

signals:
    /// Of any activity, or of which one is in view.
    void changed(coin::Change change);

private:
    List list_;
    Activity* current_;
    bool held_ = false;
    int clearings_ = 0;
};

} // namespace coin
