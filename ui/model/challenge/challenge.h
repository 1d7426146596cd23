#pragma once

#include "ui/model/challenge/run.h"
#include "ui/model/session/activity.h"
#include "ui/model/session/dealer.h"

#include <map>

namespace coin {

/// Choose who starts, with the answers hidden. Each rule set has a run against the computer and one
/// for each pair of friends, and those not in view wait where they are.
class Challenge : public Activity {
    Q_OBJECT

public:
    using Activity::Activity;

    [[nodiscard]] Label label() const override;
    [[nodiscard]] Reveals reveals() const override;
    void enter(const Game& onTable) override;
    [[nodiscard]] Memory memory() const override;
    void restore(const Memory& memory) override;

    /// Turns to the run for `onTable`'s rules, with its players' names, and begins it if need be.
    void challenge(const Game& onTable, bool friends);

private:
    using Phase = Run::Phase;

    [[nodiscard]] Rights rights() const override;
    [[nodiscard]] Prompt makePrompt() override;
    void gameEnded() override;
    void noteChange(Change change) override;
    [[nodiscard]] bool playsForcedTurns() const override { return true; }

    void turnTo(const Game& onTable, bool friends);
    void show(const Run& run);
    void deal(Run run);
    void chooseStarter(Player first);
    void goOn();
    [[nodiscard]] Count best() const;
    [[nodiscard]] QString standing() const;
    [[nodiscard]] QString review() const;
    void sayResult(Prompt& prompt);
    [[nodiscard]] std::optional<Offer> waitingStreak();

    std::optional<Run> run_; ///< Empty until the first visit.
    std::map<QString, Run> waiting_;
    QString cameFrom_; ///< The key of the run that the table asked for at the last visit.
    QJsonObject bestStreaks_;
    Dealer dealer_;
};

} // namespace coin
