#include "ui/view/window/narrator.h"

#include "ui/model/session/activity.h"
#include "ui/model/text/coin_marks.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/table/note_view.h"

#include <QWidget>

namespace coin {
namespace {

QString standingOf(Activity& activity) {
    const Prompt& prompt = activity.prompt();
    if (prompt.banner.headline.isEmpty()) {
        return {};
    }
    QStringList lines{prompt.tray.showsHand ? Sentences::toMove(activity.game()) : QString(),
                      prompt.banner.headline, prompt.banner.detail, prompt.progress.words,
                      prompt.note ? spokenOf(*prompt.note) : QString()};
    if (std::ranges::count(prompt.tray.buttons, 0, &Offer::key) < std::ssize(prompt.tray.buttons)) {
        lines << prompt.tray.title;
        for (Count index = 0;
             prompt.tray.showsWays && index < std::min<Count>(activity.rules().ways().size(), 4);
             ++index) {
            lines << asText(index + 1) << withoutMarks(Prompt::offerOfWay(activity, index).label);
        }
        for (const Offer& offer : prompt.tray.buttons) {
            lines << (offer.key > 0 ? asText(offer.key) : QString()) << withoutMarks(offer.label);
        }
    }
    return paragraph(lines);
}

QString positionOf(Activity& activity) {
    return activity.atTable()
               ? paragraph({Sentences::pilesInFull(activity.rules(), activity.match().piles()),
                            standingOf(activity)})
               : QString();
}

QString newsOf(Activity& activity, Change change, bool standingChanged) {
    const QString notice = activity.notice().text;
    switch (change) {
    case Change::Hand: return Sentences::handTotal(activity.rules(), activity.session().hand());
    case Change::Aside:
        return paragraph({fill(QCoreApplication::translate("coin::Sentences", "%1 are left over."),
                               Sentences::pilesInFull(activity.rules(), activity.pilesInView())),
                          standingChanged ? standingOf(activity) : QString()});
    case Change::Move:
        // The computer's answer cuts off the announcement of the move before, so it repeats that
        // move.
        return paragraph({Sentences::lastMoves(activity.game()), standingOf(activity)});
    case Change::Position: return paragraph({positionOf(activity), notice});
    case Change::Notice:
    case Change::Other: break;
    }
    return notice.isEmpty() && standingChanged && activity.atTable() ? standingOf(activity)
                                                                     : notice;
}

} // namespace

void narrate(Activity& activity, QWidget* view) {
    QObject::connect(&activity, &Activity::changed, view,
                     [&activity, view, before = standingOf(activity)](Change change) mutable {
                         const QString now = standingOf(activity);
                         const QString sentence =
                             newsOf(activity, change, std::exchange(before, now) != now);
                         if (view->isVisible() && !sentence.isEmpty()) {
                             announce(view, sentence);
                         }
                     });
}

void introduce(Activity& activity, QWidget* view) {
    announce(view, paragraph({activity.identity().title, positionOf(activity)}));
}

} // namespace coin
