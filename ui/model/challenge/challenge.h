#pragma once

#include "ui/model/challenge/run.h"
#include "ui/model/session/dealer.h"
#include "ui/model/session/set_up.h"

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

    [[nodiscard]] bool deciding() const override;
    [[nodiscard]] bool setsUpEverything() const override { return false; }
    [[nodiscard]] SetUp setUp() const override;
    void begin(const SetUp& setUp) override { deal(setUp.game()); }
    /// Turns to the run for those rules and players, and begins it if need be.
    void deal(const Game& game) override;

private:
    using Phase = Run::Phase;

    [[nodiscard]] Rights rights() const override;
    [[nodiscard]] Prompt makePrompt() override;
    void gameEnded() override;
    void noteChange(Change change) override;
    [[nodiscard]] bool playsForcedTurns() const override { return !deciding(); }

    void show(const Run& run);
    void dealFor(Run run);
    void chooseStarter(Player first);
    void dealNext();
    void showAnswer();
    [[nodiscard]] Count best() const;
    [[nodiscard]] QString standing() const;
    [[nodiscard]] QString review() const;
    void sayResult(Prompt& prompt);

    std::optional<Run> run_; ///< Empty until the first visit.
    std::map<QString, Run> waiting_;

    QJsonObject bestStreaks_;
    Dealer dealer_;
};

} // namespace coin
