#pragma once

#include "ui/model/session/activity.h"

namespace coin {

/// The choices for a new game, as they stand while they are being made. None changes another.
struct SetUp {
    /// The index of the player's own coins, after the presets.
    static constexpr int ownCoins = 3;

    /// A seat keeps its level while a human has it, and the human's name while the computer has.
    struct SeatChoice {
        bool human = true;
        Level level = Level::Perfect;
        QString humanName{};
        QString computerName{};

        [[nodiscard]] QString& name() { return human ? humanName : computerName; }
    };

    explicit SetUp(const Game& game = {});

    [[nodiscard]] static std::array<Rules, ownCoins> presets(Ending ending = Ending::LastMoveWins);
    /// Both throw BadInput.
    [[nodiscard]] Rules rules() const;
    [[nodiscard]] Game game() const;

    int coins;
    Coins ownValues;
    Count ownTarget;
    Ending ending;
    PerPlayer<SeatChoice> seats;
    bool dealt = true;
    Coins piles;
    Player first = Player::Alice;
};

/// An activity whose coins and players are chosen on the New game page.
class ActivityWithSetUp : public Activity {
public:
    using Activity::Activity;

    [[nodiscard]] bool atTable() const override { return !settingUp_; }
    void goHome() override;

    /// Opens that page, for a player who comes from the activity with this id.
    void openSetUp(const QString& cameFrom);
    /// Leaves it for where the player came from.
    void cancelSetUp();
    /// Whether the piles, the levels and who starts are the player's to choose too.
    [[nodiscard]] virtual bool setsUpEverything() const = 0;
    [[nodiscard]] virtual SetUp setUp() const { return SetUp(game()); }
    /// Its choices make a game.
    virtual void begin(const SetUp& setUp) = 0;

protected:
    bool settingUp_ = false;

private:
    QString cameFrom_;
};

} // namespace coin
