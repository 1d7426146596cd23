#pragma once

#include "ui/model/session/activity_with_set_up.h"

namespace coin {

/// The player's own table, where everything may be done and the switches decide what is revealed.
class Play : public ActivityWithSetUp {
    Q_OBJECT

public:
    Play(Settings& settings, std::uint64_t seed);

    [[nodiscard]] Identity identity() const override;
    [[nodiscard]] Reveals reveals() const override;
    [[nodiscard]] Memory memory() const override;
    bool restore(const Memory& memory) override;

    [[nodiscard]] Scope scope() const override { return Scope::Everything; }
    [[nodiscard]] bool predicts() const;

    /// Indices into the history of the last ten games before this one, newest first.
    [[nodiscard]] std::vector<std::size_t> recentGames() const;

private:
    [[nodiscard]] Rights rights() const override;
    [[nodiscard]] Prompt promptAtTable() const override;
    void gameEnded() override;
    void perform(const Intent& intent) override;
    using ActivityWithSetUp::on;
    void on(intent::Begin begin);
    void on(const intent::Deal& deal);
    void on(const intent::OpenGame& open) { start(open.game, false); }
    void on(intent::Resume resume);
    void on(intent::Retry retry);
    void on(intent::Predict predict);
    void on(intent::ResetScore reset);

    /// Can be undone. Between friends who chose a game with choices, the prediction would give it
    /// away.
    void start(const Game& game, bool chosen);
    void leadOn(Prompt::Tray& tray) const;
    /// The search can cost more than a move, so it runs once for each set-up.
    [[nodiscard]] bool hasChoice() const;

    QJsonObject scores_;
    bool hidesFromFriends_ = false; ///< Whatever the preferences say.
    mutable std::optional<std::pair<Rules, Coins>> searched_;
    mutable bool hasChoice_ = false;
};

} // namespace coin
