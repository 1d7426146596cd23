#include "ui/window/narrator.h"

#include "ui/paint/accessibility.h"
#include "ui/table/banner.h"
#include "ui/text/sentences.h"

namespace coin {
namespace {

QString standing(const Session& session) {
    const Banner::Text banner = Banner::textFor(session);
    const std::optional<Challenge>& challenge = session.challenge();
    if (session.finished()) {
        return paragraph({banner.headline, banner.detail,
                          challenge ? challenge->review(session.game()) : QString()});
    }
    return paragraph({session.beforePlay() ? QString() : Sentences::toMove(session.game()),
                      banner.headline, banner.detail});
}

/// The computer's answer cuts off the announcement of the move before, so it repeats that move.
QString lastMoves(const Session& session) {
    const Game& game = session.game();
    const Count last = game.match.played() - 1;
    const bool answered = last > 0 && !game.isHuman(game.match.moverAt(last)) && game.hasHuman();
    return paragraph(
        {answered ? Sentences::move(game, last - 1) : QString(), Sentences::move(game, last)});
}

QString news(const Session& session, Change change, bool standingChanged) {
    switch (change) {
    case Change::Hand: return Sentences::handTotal(session.rules(), session.hand());
    case Change::Notice: return session.notice().text;
    case Change::Move: return paragraph({lastMoves(session), standing(session)});
    case Change::Position:
        return paragraph(
            {Sentences::pilesInFull(session.rules(), session.match().piles()), standing(session)});
    case Change::Settings: break;
    }
    return standingChanged ? standing(session) : QString();
}

} // namespace

void narrate(Session& session, QWidget* view) {
    QObject::connect(&session, &Session::changed, view,
                     [&session, view, before = standing(session)](Change change) mutable {
                         const QString now = standing(session);
                         const QString sentence =
                             news(session, change, std::exchange(before, now) != now);
                         if (view->isVisible() && !sentence.isEmpty()) {
                             announce(view, sentence);
                         }
                     });
}

} // namespace coin
