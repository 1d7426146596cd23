#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/model/text/fill.h"

namespace coin {

/// The activity with no window, and no animation.
struct Class {
    Class() { settings.set(&Preferences::pace, Pace::Instant); }

    /// One press of the clicker, and the computer's answer to it.
    void press(int times = 1) {
        for (; times > 0; --times) {
            lessons.send(intent::Next{});
            if (lessons.game().computerToMove()) {
                lessons.send(intent::Next{});
            }
        }
    }
    /// All that is told, a sentence or a cell to a line.
    [[nodiscard]] QStringList screen() const {
        const Moment& moment = lessons.moment();
        const Coins piles = lessons.match().piles();
        QStringList lines{moment.headline, moment.detail, fill("%1/%2", piles.first, piles.second)};
        for (const Card& card : moment.cards) {
            lines << card.title << card.body;
        }
        for (const QStringList& cells : moment.code ? moment.code->table : QList<QStringList>()) {
            lines << cells.join(u' ');
        }
        return lines;
    }
    [[nodiscard]] QString headline() const { return lessons.moment().headline; }
    /// Every screen from here to the end.
    [[nodiscard]] QList<QStringList> walk() {
        QList<QStringList> screens{screen()};
        while (lessons.allows(intent::Next{}) && screens.size() < 200) {
            press();
            screens << screen();
        }
        return screens;
    }
    /// Every screen from here back to the start, in the order of the lesson.
    [[nodiscard]] QList<QStringList> walkBack() {
        QList<QStringList> screens{screen()};
        while (lessons.allows(intent::Back{}) && screens.size() < 200) {
            lessons.send(intent::Back{});
            screens.prepend(screen());
        }
        return screens;
    }

    Settings settings;
    Players players;
    Lessons lessons{settings, players, 1};
};

} // namespace coin
