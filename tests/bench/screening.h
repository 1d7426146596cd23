#pragma once

#include "tests/bench/bench.h"
#include "ui/model/activities.h"
#include "ui/model/play/play.h"
#include "ui/view/window/main_window.h"

#include <QApplication>
#include <QPainter>
#include <QTest>

namespace coin {

inline constexpr Coins largestPiles{maxTablePile, maxTablePile};

/// The program's window on the display, of `pixels` however small the screen is.
struct Screening {
    explicit Screening(QSize pixels)
        : twoScreens(pixels.width(), 2 * pixels.height(), QImage::Format_RGB32) {
        twoScreens.fill(Qt::gray);
        settings.pressDelay = {};
        window.setWindowFlag(Qt::BypassWindowManagerHint);
        window.setGeometry({{}, pixels / window.devicePixelRatio()});
        window.show();
        require(QTest::qWaitForWindowExposed(&window), "the window did not appear");
    }

    /// Two humans, so that nothing moves by itself.
    void lay(const Match& match) {
        const QString table = tableWith({match, {}}, recentGames);
        activities.players().editRecord([table](PlayerRecord& record) { record.table = table; });
        activities.enter<Play>().restore({});
        settings.set(&Preferences::grouped, false);
        QApplication::sync(); // The display, too, has then finished with the last frame.
    }

    /// The yardstick, in milliseconds. Copies follow each other, so that it is at its quickest.
    double timeCopy() {
        const auto half = [&](int index) {
            const int height = twoScreens.height() / 2;
            return QImage(twoScreens.scanLine(index * height), twoScreens.width(), height,
                          twoScreens.format());
        };
        const QImage from = half(0);
        QImage to = half(1);
        const auto once = [&] { QPainter(&to).drawImage(0, 0, from); };
        return 1000 * medians(7, {[&] { return secondsFor(once); }}).front();
    }

    std::size_t recentGames = 0; ///< How many stand behind the game that is laid.
    Settings settings;
    Activities activities{settings, 1};
    MainWindow window{activities};
    /// In one block, since the time of a copy depends on where the allocator puts its two ends.
    QImage twoScreens;
};

} // namespace coin
