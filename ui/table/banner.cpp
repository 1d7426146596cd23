#include "ui/table/banner.h"

#include "ui/text/sentences.h"

namespace coin {

Banner::Text Banner::textFor(const Session& session) {
    const Game& game = session.game();
    if (session.finished() || session.showsAnswers()) {
        return {Sentences::verdict(game), Sentences::reason(game), game.match.winner()};
    }
    const std::optional<Challenge>& challenge = session.challenge();
    if (!challenge) {
        return {Sentences::toMove(game), {}, {}};
    }
    return {challenge->beforePlay() ? challenge->task(game) : Sentences::toMove(game),
            challenge->standing(session.bestStreak()),
            {}};
}

void Banner::readState() {
    text_ = textFor(session());
    describe(text_.headline, text_.detail);
}

void Banner::paint(Canvas& canvas) {
    QRectF area = bounds();
    const qreal detailHeight =
        text_.detail.isEmpty()
            ? 0
            : std::min(heightOf(text_.detail, area.width(), look().type(bodyType)),
                       area.height() - look().row(largeType));
    const QRectF detail =
        cut(area, Qt::BottomEdge,
            detailHeight + (area.height() - look().row(largeType) - detailHeight) / 2);
    canvas.text(area, text_.headline,
                {largeType, text_.winner ? look().accent[*text_.winner] : look().text, true,
                 Qt::AlignHCenter | Qt::AlignBottom});
    canvas.text(detail, text_.detail,
                {bodyType, look().muted, false, Qt::AlignHCenter | Qt::AlignTop});
}

} // namespace coin
