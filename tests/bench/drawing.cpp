#include "engine/computer.h"
#include "tests/bench/bench.h"
#include "ui/model/activities.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/play/kept_games.h"
#include "ui/model/play/play.h"
#include "ui/view/controls/background.h"
#include "ui/view/window/main_window.h"

#include <QAbstractAnimation>
#include <QApplication>
#include <QPainter>
#include <QTest>

using namespace coin;

namespace {

constexpr QSize fullHd(1920, 1080);
constexpr QSize ultraHd(3840, 2160);
constexpr Coins largestPiles{maxTablePile, maxTablePile};

/// The program's window on the display, of `pixels` however small the screen is.
struct Screening {
    explicit Screening(QSize pixels)
        : twoScreens(pixels.width(), 2 * pixels.height(), QImage::Format_RGB32) {
        twoScreens.fill(Qt::gray);
        window.setWindowFlag(Qt::BypassWindowManagerHint);
        window.setGeometry({{}, pixels / window.devicePixelRatio()});
        window.show();
        require(QTest::qWaitForWindowExposed(&window), "the window did not appear");
    }

    /// Two humans, so that nothing moves by itself.
    void lay(const Match& match) {
        activities.enter<Play>().restore(memoryOf(History(Game{match, {}})));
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

    Settings settings;
    Activities activities{settings, 1};
    MainWindow window{activities};
    /// In one block, since the time of a copy depends on where the allocator puts its two ends.
    QImage twoScreens;
};

Match playedFor(Coins piles, Count turns) {
    Match match(Rules::classic(), piles);
    while (match.played() < turns) {
        match.play(match.legalWays().front());
    }
    return match;
}

class PaintCounter : public QObject {
public:
    int paints = 0;

private:
    bool eventFilter(QObject* /*object*/, QEvent* event) override {
        paints += event->type() == QEvent::Paint ? 1 : 0;
        return false;
    }
};

/// Steps the running animations at 60 frames a second, and gives the milliseconds of each frame
/// that paints. Qt's backing store decides what is painted, as it does in play.
std::vector<double> timeFrames(QWidget& window) {
    constexpr int frameTime = 16;
    QList<QAbstractAnimation*> clocks = window.findChildren<QAbstractAnimation*>();
    clocks.removeIf(
        [](const auto* clock) { return clock->state() != QAbstractAnimation::Running; });
    int duration = 0;
    for (const QAbstractAnimation* clock : clocks) {
        duration = std::max(duration, clock->duration());
    }
    // This paints, but unlike the event loop it lets no timer move the clocks.
    QApplication::sendPostedEvents(); // The change itself, which benchMoves() times.

    PaintCounter counter;
    qApp->installEventFilter(&counter);
    std::vector<double> frames;
    for (int time = frameTime; time < duration + frameTime; time += frameTime) {
        counter.paints = 0;
        const double seconds = secondsFor([&] {
            for (QAbstractAnimation* clock : clocks) {
                clock->setCurrentTime(time);
            }
            QApplication::sendPostedEvents();
        });
        if (counter.paints > 0) {
            frames.push_back(1000 * seconds);
        }
    }
    require(!frames.empty(), "an animation painted no frame");
    return frames;
}

void benchAnimation(Screening& screening, const QString& name, double limit,
                    const std::function<void()>& begin) {
    std::vector<double> frames;
    const auto mean = [&] {
        begin();
        frames = timeFrames(screening.window);
        return std::reduce(frames.begin(), frames.end()) / double(frames.size());
    };
    const auto times = medians(
        9, {mean, [&] { return std::ranges::max(frames); }, [&] { return screening.timeCopy(); }});
    reportAtMost(name + ", beside a copy", times[0], times[2], limit, "ms");
    report("  its slowest frame",
           QString::asprintf("%.2f (%.3g ms)", times[1] / times[2], times[1]));
}

void beginSweep(Lessons& lessons) {
    lessons.restartLesson(2);
    lessons.openStep(2, 6);
    while (!lessons.reveals().map) {
        require(lessons.hasNext(), "the second lesson fills no map");
        QApplication::processEvents();
        lessons.next();
    }
}

} // namespace

void benchFrames() {
    for (const QSize pixels : {fullHd, ultraHd}) {
        Screening screening(pixels);
        const QString at = QString(" at %1p").arg(pixels.height());
        for (const Coins piles : {Coins{7, 34}, Coins{100, 100}}) {
            const QString of = QString(" of %1 + %2").arg(piles.first).arg(piles.second) + at;
            const auto takeAfter = [&](Count turns) {
                return [&screening, match = playedFor(piles, turns)] {
                    screening.lay(match);
                    screening.activities.current().send(intent::TakeOnlyWay{});
                };
            };
            benchAnimation(screening, "Frame of a move" + of, 1, takeAfter(0));
            benchAnimation(screening, "Frame of the glide" + of, 3, [&] {
                screening.lay(playedFor(piles, 0));
                screening.settings.set(&Preferences::grouped, true);
            });
            benchAnimation(screening, "Frame of the celebration" + of, 3,
                           takeAfter(timesFits(Rules::classic().ways().front(), piles) - 1));
        }
        benchAnimation(screening, "Frame of the map's sweep" + at, 3,
                       [&] { beginSweep(screening.activities.enter<Lessons>()); });
    }
}

void benchRepaints() {
    Screening screening(fullHd);
    const auto repaint = [&](Coins piles, Count turns) {
        return [&, match = playedFor(piles, turns)] {
            screening.lay(match);
            auto* felt = screening.window.findChild<Background*>();
            return 1000 * secondsFor([&] { felt->repaint(); });
        };
    };
    const auto times = medians(101, {[&] { return screening.timeCopy(); }, repaint({100, 100}, 0),
                                     repaint(largestPiles, 0), repaint(largestPiles, 2000)});
    reportAtMost("Repaint of the table, 100 + 100, beside a copy", times[1], times[0], 4, "ms");
    reportAtMost("Repaint of 10,000 + 10,000, beside 100 + 100", times[2], times[1], 1.5, "ms");
    reportAtMost("Repaint at turn 2,000, beside 100 + 100", times[3], times[1], 1.5, "ms");
}

void benchMoves() {
    Screening screening({1200, 760});
    screening.settings.set(&Preferences::pace, Pace::Instant);
    Activity& play = screening.activities.current();
    Random random(1);
    // A move by each side, the perfect computer's choice and the repainting included.
    const auto move = [&](const Rules& rules) {
        return [&, rules] {
            screening.lay(Match(rules, largestPiles));
            const double seconds = secondsFor([&] {
                for (int turn = 0; turn < 2; ++turn) {
                    play.send(intent::Take{
                        chooseWay(rules, play.match().piles(), Level::Perfect, random)});
                    QApplication::processEvents();
                }
            });
            require(play.match().played() == 2, "a move was refused");
            return 500 * seconds;
        };
    };
    for (const Ending ending : {Ending::LastMoveWins, Ending::LastMoveLoses}) {
        const auto times = medians(51, {move(Rules::classic(ending)),
                                        move(Rules::make({1, 1}, 1000, ending).value()),
                                        move(Rules::make({1, 2}, 999, ending).value())});
        const QString beside = nameOf(ending) + ", beside classic";
        reportAtMost("Move with 1, 1, 1000" + beside, times[1], times[0], 3, "ms");
        reportAtMost("Move with 1, 2, 999" + beside, times[2], times[0], 3, "ms");
    }
}
