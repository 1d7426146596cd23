#include "ui/model/session/why_text.h"

#include "ui/model/session/activity.h"
#include "ui/model/session/game_review.h"
#include "ui/model/text/explanation.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

QList<WhyText> WhyText::of(const Activity& activity) {
    const Match& match = activity.match();
    const bool finished = match.over() && match.played() > 0;
    const Game worked = finished ? activity.game().restarted(match.first()) : activity.game();
    const auto by = [&](Method method, const QString& heading) {
        const Explanation working(worked, method);
        return WhyText{heading, Sentences::join(QStringList(working.premise) + working.steps),
                       working.sum, working.conclusion};
    };
    if (!match.rules().forced()) {
        return {finished ? WhyText{tr("The plan"),
                                   GameReview::key(activity.game(), activity.reveals().rounds)}
                         : by(Method::Rounds, tr("The plan"))};
    }
    QList<WhyText> both{by(Method::Turns, Explanation::title(Method::Turns)),
                        by(Method::Rounds, Explanation::title(Method::Rounds))};
    if (finished) {
        both[0].steps = Sentences::join(
            {fill(tr("The game began with %1."), Sentences::piles(match.start())), both[0].steps});
    }
    return both;
}

} // namespace coin
