#pragma once

#include "ui/model/autosave/autosave.h"
#include "ui/model/play/play.h"

namespace coin {

/// What the program holds from its start to its end, but for the window.
struct Launch {
    explicit Launch(const QString& folder, std::uint64_t seed = 1)
        : activities(unguarded(settings), seed), autosave(activities, folder) {
        autosave.reportTrouble();
    }
    static Settings& unguarded(Settings& settings) {
        settings.pressDelay = {};
        return settings;
    }
    void play(Coins piles, const QString& name = {}) const {
        activities.get<Play>().openGame({Match(Rules::classic(), piles), {{name, {}}, {}}});
    }
    [[nodiscard]] Coins piles() const { return activities.get<Play>().game().match.piles(); }
    /// Of every game that undo can reach.
    [[nodiscard]] QStringList names() const {
        QStringList names;
        for (const History::Entry& entry : activities.get<Play>().session().history().entries()) {
            names << entry.game.name(Player::Alice);
        }
        names.removeAll("Alice");
        names.sort();
        return names;
    }
    [[nodiscard]] QString notice() const { return activities.current().notice().text; }

    Settings settings;
    Activities activities;
    Autosave autosave;
};

} // namespace coin
