#pragma once

#include "ui/model/challenge/run.h"
#include "ui/model/session/activity_with_set_up.h"

#include <map>

namespace coin {

/// Win by the first decision, with the answers hidden. The runs that are not in view wait where
/// they are.
class Challenge : public ActivityWithSetUp {
    Q_OBJECT

public:
    using ActivityWithSetUp::ActivityWithSetUp;

    [[nodiscard]] Identity identity() const override;
    [[nodiscard]] Reveals reveals() const override;
    void enter(const Game& onTable) override;
    [[nodiscard]] Memory memory() const override;
    bool restore(const Memory& memory) override;
    void learn(const Memory& stored) override;
    [[nodiscard]] bool deciding() const override { return run_ && run_->phase == Phase::Choosing; }
    [[nodiscard]] Scope scope() const override { return Scope::Opponent; }

private:
    using Phase = Run::Phase;

    [[nodiscard]] Rights rights() const override;
    [[nodiscard]] SetUp setUp() const override;
    void gameEnded() override;
    void noteChange(Change change) override;
    [[nodiscard]] bool playsForcedTurns() const override { return !deciding(); }

    void perform(const Intent& intent) override;
    using ActivityWithSetUp::on;
    void on(intent::Begin /*begin*/) { turnTo(choice_->game(), choice_->climbs); }
    void on(const intent::Deal& deal) { turnTo(deal.game, true); }
    void on(intent::DealAgain again);
    void on(intent::LetStart start);
    void on(intent::ShowAnswer answer);

    /// To the run for those players and, unless it climbs, those rules. It is begun if need be.
    void turnTo(const Game& chosen, bool climbs);
    void show(const Run& run);
    [[nodiscard]] Count best() const { return countIn(bests_, run_->key()); }

    // What the table says, in challenge_prompt.cpp.
    [[nodiscard]] Prompt promptAtTable() const override;
    [[nodiscard]] Progress progress() const;
    [[nodiscard]] QString review() const;
    void sayResult(Prompt& prompt) const;
    void sayEnd(Prompt& prompt) const;

    std::optional<Run> run_; ///< Empty until the first visit.
    std::map<QString, Run> waiting_;
    QJsonObject bests_; ///< The most games won, by the run's key.
    Game table_;        ///< As Play was left, for its players' names.
};

} // namespace coin
