#include "ui/view/window/narrator.h"

#include "ui/model/session/activity.h"
#include "ui/model/text/coin_marks.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/table/aside_control.h"
#include "ui/view/table/claim_view.h"
#include "ui/view/table/note_view.h"

#include <QWidget>

namespace coin {
namespace {

/// Each button of the tray, after the digit that presses it.
QStringList choicesOf(const Activity& activity) {
    constexpr Count mostWays = 4;
    const Prompt::Tray& tray = activity.prompt().tray;
    QStringList lines;
    if (tray.showsWays) {
        for (Count index = 0; index < std::min(activity.rules().ways().size(), mostWays); ++index) {
            lines << asText(index + 1) << withoutMarks(Prompt::offerOfWay(activity, index).label);
        }
    }
    for (const Offer& offer : tray.buttons) {
        if (offer.key > 0) {
            lines << asText(offer.key);
        }
        lines << withoutMarks(offer.label) << offer.detail;
    }
    return lines;
}

QString scoreOfDuel(const Activity& activity) {
    const Prompt& prompt = activity.prompt();
    if (prompt.progress.scorers.isEmpty() || !prompt.score) {
        return {};
    }
    return fill(QCoreApplication::translate("coin::Sentences", "Score: %1 %2, %3 %4."),
                activity.game().name(Player::Alice), prompt.score->alice,
                activity.game().name(Player::Bob), prompt.score->bob);
}

QString standingOf(Activity& activity) {
    const Prompt& prompt = activity.prompt();
    if (prompt.banner.headline.isEmpty()) {
        return {};
    }
    QStringList lines{prompt.tray.showsHand ? Sentences::toMove(activity.game()) : QString(),
                      prompt.banner.headline,
                      prompt.banner.detail,
                      prompt.progress.words,
                      prompt.hint,
                      prompt.note ? spokenOf(*prompt.note) : QString(),
                      prompt.claim ? spokenOf(*prompt.claim, activity.game()) : QString()};
    const auto hasKey = [](const Offer& offer) { return offer.key > 0; };
    if (std::ranges::any_of(prompt.tray.buttons, hasKey)) {
        lines << prompt.tray.title << choicesOf(activity);
    } else if (prompt.tray.guarded && prompt.tray.main) {
        // After a game, the tray says what it has earned or cost, and Enter leads on.
        lines << prompt.tray.title << scoreOfDuel(activity) << prompt.tray.detail
              << fill(QCoreApplication::translate("coin::Sentences", "Enter: %1"),
                      prompt.tray.buttons.at(*prompt.tray.main).label);
    }
    return paragraph(lines);
}

QString positionOf(Activity& activity) {
    if (!activity.atTable()) {
        return {};
    }
    return paragraph(
        {Sentences::pilesInFull(activity.rules(), activity.match().piles()), standingOf(activity)});
}

QString newsOf(Activity& activity, Change change, bool standingChanged) {
    const QString& notice = activity.notice().text;
    switch (change) {
    case Change::Hand: return Sentences::handTotal(activity.rules(), activity.session().hand());
    case Change::Aside:
        return paragraph({fill(QCoreApplication::translate("coin::Sentences", "%1 are left."),
                               Sentences::pilesInFull(activity.rules(), activity.pilesInView())),
                          AsideControl::whyItStops(activity),
                          standingChanged ? standingOf(activity) : QString()});
    case Change::Move:
        // The computer's answer cuts off the announcement of the move before, so it repeats that
        // move.
        return paragraph({Sentences::lastMoves(activity.game()), standingOf(activity)});
    case Change::Position: return paragraph({positionOf(activity), notice});
    case Change::Notice:
    case Change::Other: break;
    }
    const Prompt& prompt = activity.prompt();
    const bool showsChoices = prompt.note && prompt.note->choices;
    if (standingChanged && activity.aid() != Aid::Map && (showsChoices || !prompt.hint.isEmpty())) {
        return paragraph({notice, prompt.hint, showsChoices ? spokenOf(*prompt.note) : QString()});
    }
    if (notice.isEmpty() && standingChanged && activity.atTable()) {
        return standingOf(activity);
    }
    return notice;
}

} // namespace

void narrate(Activity& activity, QWidget* view) {
    auto tell = [&activity, view, before = standingOf(activity)](Change change) mutable {
        const QString now = standingOf(activity);
        const QString sentence = newsOf(activity, change, now != before);
        before = now;
        if (view->isVisible() && !sentence.isEmpty()) {
            announce(view, sentence);
        }
    };
    QObject::connect(&activity, &Activity::changed, view, std::move(tell));
}

void introduce(Activity& activity, QWidget* view) {
    announce(view, paragraph({activity.title(), positionOf(activity)}));
}

} // namespace coin
