#pragma once

#include "ui/model/challenge/run.h"
#include "ui/model/session/activity_with_set_up.h"
#include "ui/model/session/dealer.h"

#include <map>

namespace coin {

/// Win by the first decision, with the answers hidden. Each rule set has a run against the computer
/// and one for each pair of friends, and those not in view wait where they are.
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

    [[nodiscard]] bool deciding() const override;
    [[nodiscard]] Scope scope() const override { return Scope::Opponent; }

private:
    using Phase = Run::Phase;

    [[nodiscard]] Rights rights() const override;
    [[nodiscard]] Prompt promptAtTable() const override;
    [[nodiscard]] SetUp setUp() const override;
    void gameEnded() override;
    void noteChange(Change change) override;
    [[nodiscard]] bool playsForcedTurns() const override { return !deciding(); }

    void perform(const Intent& intent) override;
    using ActivityWithSetUp::on;
    void on(intent::Begin /*begin*/) { on(intent::Deal{choice_->game()}); }
    /// Turns to the run for those rules and players, and begins it if need be.
    void on(const intent::Deal& deal);
    void on(intent::DealAgain again);
    void on(intent::Submit ready);
    void on(intent::LetStart start);
    void on(intent::ShowAnswer answer);

    void show(const Run& run);
    void dealFor(Run run);
    [[nodiscard]] Count best() const;
    [[nodiscard]] QString standing() const;
    [[nodiscard]] QString review() const;
    void sayResult(Prompt& prompt) const;

    std::optional<Run> run_; ///< Empty until the first visit.
    std::map<QString, Run> waiting_;

    QJsonObject bestStreaks_;
    Dealer dealer_;
};

} // namespace coin
