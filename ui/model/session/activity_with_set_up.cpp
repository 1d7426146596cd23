#include "ui/model/session/activity_with_set_up.h"

namespace coin {

Prompt ActivityWithSetUp::makePrompt() const {
    if (!choice_) {
        return promptAtTable();
    }
    Prompt prompt;
    prompt.back = intent::CancelSetUp{};
    if (choice_->refusal().isEmpty()) {
        prompt.next = intent::Begin{};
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
