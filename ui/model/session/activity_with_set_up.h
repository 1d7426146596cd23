#pragma once

#include "ui/model/session/activity.h"

namespace coin {

/// An activity whose games are chosen on the New game page.
class ActivityWithSetUp : public Activity {
    Q_OBJECT

public:
    using Activity::Activity;

    /// The choices on the New game page. Empty while the table is on show.
    [[nodiscard]] const std::optional<SetUp>& choice() const { return choice_; }

protected:
    [[nodiscard]] virtual Prompt promptAtTable() const = 0;
    /// What the page opens with.
    [[nodiscard]] virtual SetUp setUp() const = 0;
    /// Writes into the tray what game these choices make.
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
