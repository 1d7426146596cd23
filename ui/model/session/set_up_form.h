#pragma once

#include "ui/model/session/prompt.h"
#include "ui/model/session/set_up.h"

#include <functional>

namespace coin {

/// The form on which a game is chosen, for an activity that has one.
class SetUpForm {
    Q_DECLARE_TR_FUNCTIONS(SetUpForm)

public:
    /// Writes into the tray what game these choices make.
    using Describe = std::function<void(const SetUp&, Prompt::Tray&)>;

    /// `changed` is called when it opens, and at each choice.
    explicit SetUpForm(std::function<void()> changed) : changed_(std::move(changed)) {}

    [[nodiscard]] bool isOpen() const { return choices_.has_value(); }
    /// It must be open.
    [[nodiscard]] const SetUp& choices() const { return choices_.value(); }
    [[nodiscard]] Prompt prompt(const Notice& notice, const Describe& describe) const;

    /// If it is open already, its choices stay.
    void open(const SetUp& usual) { choose(choices_.value_or(usual)); }
    void choose(const SetUp& choices);
    void close() { choices_.reset(); }

private:
    std::function<void()> changed_;
    std::optional<SetUp> choices_;
};

} // namespace coin
