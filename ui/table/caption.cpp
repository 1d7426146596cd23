#include "ui/table/caption.h"

#include "engine/solver.h"
#include "ui/text/sentences.h"

namespace coin {

bool Caption::hasChoice() {
    if (const std::pair setUp(rules(), match().start()); searched_ != setUp) {
        searched_ = setUp;
        hasChoice_ = choiceMatters(rules(), match().start());
    }
    return hasChoice_;
}

void Caption::readState() {
    const Notice& notice = session().notice();
    const std::optional<Challenge>& challenge = session().challenge();
    QString text;
    if (!notice.text.isEmpty()) {
        text = notice.text;
        type_ = {bodyType, notice.warns ? look().warning : look().text, !look().presenting};
    } else if (challenge && session().finished()) {
        text = challenge->review(game());
        type_ = {bodyType, look().text, !look().presenting};
    } else if (session().showsBundles() && session().showsAnswers()) {
        text = Explanation::ofBundles(game(), Method::Rounds);
        type_ = {strongType, look().accent[match().winner()], true};
    } else {
        text = Sentences::rule(rules()) +
               (hasChoice() ? QString() : u' ' + Sentences::noChoice(rules()));
        type_ = {bodyType, look().muted};
    }
    describe(text, text);
}

void Caption::paint(Canvas& canvas) {
    canvas.text(bounds(), accessibleName(), type_);
}

} // namespace coin
