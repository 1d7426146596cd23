#pragma once

#include "ui/model/session/activity.h"

namespace coin {

/// An activity whose games are chosen on the New game page.
class ActivityWithSetUp : public Activity {
public:
    /// What is chosen there, besides the rules.
    enum class Scope { Everything, Opponent, Position };

    using Activity::Activity;

    [[nodiscard]] bool atTable() const override { return !choice_; }
    /// What that page holds. Empty at the table.
    [[nodiscard]] const std::optional<SetUp>& choice() const { return choice_; }
    [[nodiscard]] virtual Scope scope() const = 0;

protected:
    [[nodiscard]] virtual Prompt promptAtTable() const = 0;
    [[nodiscard]] virtual SetUp setUp() const { return SetUp(game()); }

    using Activity::on;
    void on(const intent::OpenSetUp& open);
    void on(const intent::Choose& choose);
    void on(intent::CancelSetUp cancel);
    void on(intent::GoHome home);

    std::optional<SetUp> choice_;

private:
    [[nodiscard]] Prompt makePrompt() const final;

    QString cameFrom_;
};

} // namespace coin
