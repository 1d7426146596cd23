#pragma once

#include "ui/model/session/dealer.h"
#include "ui/model/session/set_up.h"

namespace coin {

/// The player's own table, where everything may be done and the switches decide what is revealed.
class Play : public ActivityWithSetUp {
    Q_OBJECT

public:
    using ActivityWithSetUp::ActivityWithSetUp;

    [[nodiscard]] Identity identity() const override;
    [[nodiscard]] Reveals reveals() const override;
    [[nodiscard]] Memory memory() const override;
    bool restore(const Memory& memory) override;

    [[nodiscard]] bool setsUpEverything() const override { return true; }
    void begin(const SetUp& setUp) override;
    void deal(const Game& game) override;

    /// Can be undone.
    void start(const Game& game);
    [[nodiscard]] bool predicts() const;
    void setPredicts(bool predicts);

    /// Indices into the history of the last ten games before this one, newest first.
    [[nodiscard]] std::vector<std::size_t> recentGames() const;
    void resume(std::size_t index);
    /// Of these two players under these rules.
    void resetScore();

private:
    [[nodiscard]] Rights rights() const override;
    [[nodiscard]] Prompt makePrompt() override;
    void gameEnded() override;
    void startAsChosen(const Game& game);
    void leadOn(Prompt::Tray& tray);
    /// The search can cost more than a move, so it runs once for each set-up.
    bool hasChoice();

    QJsonObject scores_;
    Dealer dealer_;
    bool hidesFromFriends_ = false; ///< Whatever the preferences say.
    std::optional<std::pair<Rules, Coins>> searched_;
    bool hasChoice_ = false;
};

} // namespace coin
