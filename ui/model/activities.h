#pragma once

#include "ui/model/session/activity.h"

#include <memory>

namespace coin {

class Climb;
class Duel;
class Lessons;
class Play;
class Puzzles;

/// The activities, and which of them is in view. Only that one runs its timer. The chooser covers
/// whichever it is, and takes input first.
class Activities : public QObject {
    Q_OBJECT

public:
    /// What the chooser is open for.
    struct Chooser {
        Players::Role role;
        bool hasDefault; ///< Whether it opens on the player who has that role now.
        friend bool operator==(Chooser, Chooser) = default;
    };

    Activities(Settings& settings, std::uint64_t seed);
    ~Activities() override;
    Q_DISABLE_COPY_MOVE(Activities)

    /// In the order of the toolbar.
    [[nodiscard]] const std::vector<Activity*>& all() const { return list_; }
    [[nodiscard]] Activity& current() const { return *current_; }
    [[nodiscard]] Settings& settings() const { return current_->settings(); }
    [[nodiscard]] Players& players() { return players_; }
    /// Null for an unknown id.
    [[nodiscard]] Activity* find(const QString& id) const;

    template <typename Kind>
    [[nodiscard]] Kind& get() const {
        return *std::get<std::unique_ptr<Kind>>(byType_);
    }
    /// For opening something there. It closes the chooser, and gives that activity.
    template <typename Kind>
    Kind& enter() {
        enter(get<Kind>());
        return get<Kind>();
    }
    void enter(Activity& activity);
    /// Puts an activity in view as it stands. If that needs a player, the chooser opens.
    void show(Activity& activity);
    /// What its tab does. If the activity is in view already, it goes to its first page.
    void turnTo(Activity& activity);

    /// Empty while it is closed.
    [[nodiscard]] const std::optional<Chooser>& chooser() const { return chooser_; }
    /// With no player, nothing changes.
    void closeChooser(const std::optional<PlayerId>& chosen = {});

    // For the window's menus and keys: the activity in view, unless the chooser covers it.
    [[nodiscard]] bool atTable() const { return !chooser_ && current_->atTable(); }
    [[nodiscard]] bool allows(Right right) const { return !chooser_ && current_->allows(right); }
    [[nodiscard]] bool allows(const Intent& intent) const;
    void send(const Intent& intent);

    /// Clears the players, and every activity.
    void startAfresh();
    /// Clears just the activities, for a window that follows another's fresh start.
    void forget();
    /// How often that has been done in this window.
    [[nodiscard]] int clearings() const { return clearings_; }
    /// Keeps the computer waiting while the player is busy with a dialog or a field.
    void setHeld(bool held);

signals:
    /// An activity has changed, another has come into view, or the chooser has come or gone.
    void changed(coin::Change change);
    /// The player has come back to this window, perhaps from another.
    void lookedAt();

private:
    void follow(const intent::LeadTo& lead);
    void putInView(Activity& activity, const std::optional<Chooser>& chooser);

    Players players_;
    std::tuple<std::unique_ptr<Play>, std::unique_ptr<Puzzles>, std::unique_ptr<Climb>,
               std::unique_ptr<Duel>, std::unique_ptr<Lessons>>
        byType_;
    std::vector<Activity*> list_;
    Activity* current_;
    std::optional<Chooser> chooser_;
    bool held_ = false;
    int clearings_ = 0;
};

} // namespace coin
