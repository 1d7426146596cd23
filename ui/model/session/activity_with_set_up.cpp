#include "ui/model/session/activity_with_set_up.h"

namespace coin {

Prompt ActivityWithSetUp::makePrompt() const {
    if (!choice_) {
        return promptAtTable();
    }
    const QString refusal = choice_->refusal();
    // While a number is mistyped, Start would use the last good one, and not the one on show.
    const bool ready = refusal.isEmpty() && !notice().warns;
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
        describe(*choice_, prompt.tray);
    }
    return prompt;
}

void ActivityWithSetUp::on(const intent::OpenSetUp& open) {
    cameFrom_ = open.cameFrom;
    on(intent::Choose{choice_.value_or(setUp())});
}

void ActivityWithSetUp::on(const intent::Choose& choose) {
    choice_ = choose.setUp;
    publish(Change::Other);
}

void ActivityWithSetUp::on(intent::CancelSetUp /*cancel*/) {
    on(intent::GoHome{});
    emit leadsTo({cameFrom_});
}

void ActivityWithSetUp::on(intent::GoHome /*home*/) {
    choice_.reset();
    publish(Change::Other);
}

} // namespace coin
