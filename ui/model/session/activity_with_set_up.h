#pragma once

#include "ui/model/session/activity.h"

namespace coin {

/// An activity whose games are chosen on the New game page.
class ActivityWithSetUp : public Activity {
    Q_OBJECT

public:
    using Activity::Activity;

    /// What that page holds. Empty at the table.
    [[nodiscard]] const std::optional<SetUp>& choice() const { return choice_; }

protected:
    [[nodiscard]] virtual Prompt promptAtTable() const = 0;
    /// What the page opens with.
    [[nodiscard]] virtual SetUp setUp() const = 0;
    /// The words in the tray, for the game that the choices make.
    virtual void describe(const SetUp& choice, Prompt::Tray& tray) const = 0;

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
