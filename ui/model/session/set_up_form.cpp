#include "ui/model/session/set_up_form.h"

namespace coin {

Prompt SetUpForm::prompt(const Notice& notice, const Describe& describe) const {
    const QString refusal = choices().refusal();
    // While a number is mistyped, Start would use the last good one, and not the one on show.
    const bool ready = refusal.isEmpty() && !notice.refusesTyping;
    Prompt prompt;
    prompt.back = intent::CancelSetUp{};
    prompt.tray = {.title = tr("These coins make no game"),
                   .detail = refusal,
                   .buttons = {{tr("Back"), intent::CancelSetUp{}},
                               {.label = tr("Start"),
                                .intent = intent::Begin{},
                                .colour = Player::Alice,
                                .enabled = ready}},
                   .main = 1};
    if (refusal.isEmpty()) {
        describe(choices(), prompt.tray);
    }
    return prompt;
}

void SetUpForm::choose(const SetUp& choices) {
    choices_ = choices;
    changed_();
}

} // namespace coin
