#pragma once

#include "ui/model/session/activity.h"
#include "ui/model/session/dealer.h"

namespace coin {

/// The player's own table, where everything may be done and the switches decide what is revealed.
class Play : public Activity {
    Q_OBJECT

public:
    using Activity::Activity;

    [[nodiscard]] Label label() const override;
    [[nodiscard]] bool atTable() const override { return !settingUp_; }
    [[nodiscard]] Reveals reveals() const override;
    void goHome() override;
    [[nodiscard]] Memory memory() const override;
    void restore(const Memory& memory) override;

    /// Opens the New game page, for a player who comes from the activity with this id.
    void setUp(const QString& cameFrom);
    /// Leaves that page for where the player came from.
    void goBack();
    /// Can be undone.
    void start(const Game& game);
    /// The same, with piles dealt for `game`'s rules and players.
    void deal(const Game& game);

    /// Indices into the history of the last ten games before this one, newest first.
    [[nodiscard]] std::vector<std::size_t> recentGames() const;
    void resume(std::size_t index);
    /// Of these two players under these rules.
    void resetScore();

private:
    [[nodiscard]] Rights rights() const override;
    [[nodiscard]] Prompt makePrompt() override;
    void gameEnded() override;
    void leadOn(Prompt::Tray& tray);
    /// The search can cost more than a move, so it runs once for each set-up.
    bool hasChoice();

    QJsonObject tallies_;
    Dealer dealer_;
    bool settingUp_ = false;
    QString cameFrom_;
    std::optional<std::pair<Rules, Coins>> searched_;
    bool hasChoice_ = false;
};

} // namespace coin
