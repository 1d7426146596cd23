#include "engine/computer.h"
#include "tests/bench/bench.h"
#include "ui/model/activities.h"
#include "ui/model/autosave/autosave.h"
#include "ui/model/contests/duel.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/play/kept_table.h"
#include "ui/model/play/play.h"
#include "ui/model/puzzles/puzzles.h"
#include "ui/view/controls/background.h"
#include "ui/view/window/main_window.h"
#include "ui/view/window/toolbar.h"

#include <QAbstractAnimation>
#include <QApplication>
#include <QPainter>
#include <QRandomGenerator>
#include <QTemporaryDir>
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
    QApplication::sendPostedEvents(); // The change itself, which benchWaits() times.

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
    reportAtMost("Slowest frame of " + name + ", beside a copy", times[1], times[2], limit, "ms");
    report("  its mean frame", QString::asprintf("%.2f (%.3g ms)", times[0] / times[2], times[0]));
}

void beginSweep(Lessons& lessons) {
    lessons.restartLesson(2);
    lessons.openLesson(2, 6);
    while (!lessons.reveals().map) {
        require(lessons.allows(intent::Next{}), "the second lesson fills no map");
        QApplication::processEvents();
        lessons.send(intent::Next{});
    }
}

/// The result screen of a chapter, as it comes into view.
void beginShower(Activities& activities) {
    activities.players().startAfresh();
    auto& puzzles = activities.enter<Puzzles>();
    puzzles.send(intent::OpenPuzzle{{1, 1}});
    puzzles.send(intent::Next{});
    activities.players().editRecord([](PlayerRecord& record) { record.finishedChapter = 1; });
    puzzles.send(intent::Next{});
    QApplication::processEvents();
    puzzles.send(intent::LookBack{false});
    require(puzzles.screen() == Screen::Finale, "the chapter has no result screen");
}

/// A new duel, in which that many games have been played.
void playDuelUpTo(Activities& activities, DuelState::Kind kind, Count games) {
    auto& duel = activities.enter<Duel>();
    duel.send(intent::EndDuel{});
    duel.chooseKind(kind);
    duel.send(intent::Begin{});
    while (duel.state().results.size() < games) {
        duel.send(intent::DealAgain{});
        duel.send(intent::LetStart{other(duel.match().mover())});
        duel.send(intent::AnswerClaim{DuelState::Answer::Believe});
        duel.send(intent::SkipToEnd{});
    }
}

/// A window that saves, in a folder of its own.
struct SavingScreening {
    explicit SavingScreening(int left) { screening.window.move(left, 0); }

    [[nodiscard]] double timePick() const {
        Activity& table = screening.activities.current();
        table.send(intent::PutBack{table.session().hand()});
        QApplication::sync();
        return 1000 * secondsFor([&] {
                   table.send(intent::Pick{Pile::Second});
                   QApplication::processEvents();
               });
    }

    Screening screening{{940, 600}};
    QTemporaryDir home;
    Autosave autosave{screening.activities, home.path()};
};

void benchSaving() {
    SavingScreening empty(0);
    SavingScreening full(960);
    addFullClass(full.screening.activities.players());
    for (SavingScreening* each : {&empty, &full}) {
        each->screening.lay(Game{}.match);
        require(each->autosave.finish().isEmpty(), "cannot save");
    }
    const auto times =
        medians(51, {[&] { return full.timePick(); }, [&] { return empty.timePick(); }});
    reportAtMost("Picking up a coin with 200 players, beside none", times[0], times[1], 1.2, "ms");

    // Laying the game starts a save, so the move is made while that is being written.
    const auto move = [](Screening& screening) {
        screening.lay(Game{}.match);
        return 1000 * secondsFor([&] {
                   screening.activities.current().send(intent::Next{});
                   QApplication::processEvents();
               });
    };
    empty.screening.window.hide();
    Screening plain({940, 600});
    full.screening.recentGames = gamesKept;
    const auto moves = medians(51, {[&] { return move(full.screening); },
                                    [&] {
                                        std::ignore = full.autosave.finish();
                                        return move(plain);
                                    }});
    reportAtMost("A move with 200 players to save, beside one with none", moves[0], moves[1], 2,
                 "ms");
}

} // namespace

void benchFrames() {
    for (const QSize pixels : {fullHd, ultraHd}) {
        Screening screening(pixels);
        const QString at = QString(" at %1p").arg(pixels.height());
        for (const Coins piles : {Coins{7, 34}, Coins{100, 100}}) {
            const QString of = QString(" of %1 + %2").arg(piles.first).arg(piles.second) + at;
            benchAnimation(screening, "a move" + of, 2, [&] {
                screening.lay(playedFor(piles, 0));
                screening.activities.current().send(intent::TakeOnlyWay{});
            });
            benchAnimation(screening, "Group" + of, 4, [&] {
                screening.lay(playedFor(piles, 0));
                screening.activities.current().send(intent::Group{true});
            });
        }
        benchAnimation(screening, "the shower" + at, 4, [&] { beginShower(screening.activities); });
        benchAnimation(screening, "the map's sweep" + at, 4,
                       [&] { beginSweep(screening.activities.enter<Lessons>()); });
    }
}

void benchRepaints() {
    for (const QSize pixels : {fullHd, ultraHd}) {
        Screening screening(pixels);
        const auto repaint = [&](Coins piles, Count turns) {
            return [&, match = playedFor(piles, turns)] {
                screening.lay(match);
                return 1000 * secondsFor([&] {
                           // A widget's own repaint leaves out the opaque widgets on it.
                           screening.window.update();
                           screening.window.centralWidget()->update();
                           screening.window.findChild<Toolbar*>()->update();
                           QApplication::sendPostedEvents();
                       });
            };
        };
        const auto times =
            medians(51, {[&] { return screening.timeCopy(); }, repaint({100, 100}, 0),
                         repaint(largestPiles, 0), repaint(largestPiles, 2000),
                         repaint(Game{}.match.piles(), 0)});
        reportAtMost(
            QString("Whole repaint of the first screen at %1p, beside a copy").arg(pixels.height()),
            times[4], times[0], 4, "ms");
        reportAtMost("  with 100 + 100, beside a copy", times[1], times[0], 4, "ms");
        reportAtMost("  with 10,000 + 10,000, beside that", times[2], times[1], 1.5, "ms");
        reportAtMost("  at turn 2,000, beside that", times[3], times[1], 1.5, "ms");
    }
}

/// The worst cases that could be built within the limits, each from the intent to the screen.
void benchWaits() {
    Screening screening({1200, 760});
    screening.settings.set(&Preferences::pace, Pace::Slow);
    Activities& activities = screening.activities;
    const auto timed = [&](const std::function<void()>& prepare, const std::function<void()>& act) {
        return [=] {
            prepare();
            QApplication::sync();
            return 1000 * secondsFor([&] {
                       act();
                       QApplication::processEvents();
                   });
        };
    };
    const auto classic = timed([&] { screening.lay(Game{}.match); },
                               [&] { activities.current().send(intent::Next{}); });
    const auto measure = [&](const QString& name, const std::function<void()>& prepare,
                             const std::function<void()>& act) {
        const auto times = medians(11, {timed(prepare, act), classic});
        reportAtMost(name + ", beside a classic move", times[0], times[1], 10, "ms");
    };
    const auto hint = [&] { activities.current().send(intent::Hint{}); };
    const auto goOn = [&] { activities.current().send(intent::Next{}); };

    for (const Rules& rules : {manyWays, Rules::make({1, 2}, 999, Ending::LastMoveLoses).value(),
                               Rules::make({2, 1}, 3).value(), Rules::fourWays()}) {
        const QString with = QString(" with %1, %2, %3")
                                 .arg(rules.values().first)
                                 .arg(rules.values().second)
                                 .arg(rules.target());
        const auto lay = [&] { screening.lay(Match(rules, largestPiles)); };
        measure("Move" + with, lay, goOn);
        measure(
            "Second hint" + with,
            [&] {
                lay();
                hint();
            },
            hint);
        measure("Pile edit" + with, lay, [&] {
            activities.current().send(intent::SetPiles{{9'999, 9'998}});
        });
        measure("New deal" + with, lay, [&] {
            activities.get<Play>().send(intent::NewDeal{activities.get<Play>().game()});
        });
    }

    // Other piles each time, since words that have been laid out once are kept.
    for (const Rules& rules : {manyWays, Rules::make({1, 2}, 999, Ending::LastMoveLoses).value(),
                               Rules::fourWays(Ending::LastMoveLoses)}) {
        Count fewer = 0;
        const auto lay = [&] {
            fewer += 37;
            screening.lay(Match(rules, largestPiles - Coins{fewer, 2 * fewer}));
        };
        const auto why = [&] { activities.current().send(intent::Show{Aid::Why}); };
        const auto times = medians(21, {timed(lay, why), classic});
        reportAtMost(
            QString("Every choice of %1 ways, beside a classic move").arg(rules.ways().size()),
            times[0], times[1], 2, "ms");
    }

    auto& duel = activities.get<Duel>();
    using Kind = DuelState::Kind;
    for (const auto& [name, kind, game] : {std::tuple("classic piles", Kind::Mixed, 1),
                                           {"huge piles", Kind::Classic, 7},
                                           {"four ways", Kind::Mixed, 7},
                                           {"new coins", Kind::Hard, 7}}) {
        const auto before = [&, kind = kind, game = game] { playDuelUpTo(activities, kind, game); };
        const auto deal = [&] { duel.send(intent::DealAgain{}); };
        const auto claim = [&] {
            before();
            deal();
            duel.send(intent::Take{duel.match().legalWays().front()});
        };
        const auto answer = [&] { duel.send(intent::AnswerClaim{DuelState::Answer::Believe}); };
        const auto times = medians(21, {timed(before, deal), timed(claim, answer), classic});
        reportAtMost(QString("A duel's deal of %1, beside a classic move").arg(name), times[0],
                     times[2], 2, "ms");
        reportAtMost("  its reveal", times[1], times[2], 2, "ms");
    }

    auto& puzzles = activities.get<Puzzles>();
    const auto openTips = [&] { activities.enter<Puzzles>().openSet(hardestTips()); };
    measure(
        "Opening 200 tips", [&] { activities.enter<Play>(); }, openTips);
    measure("Their list", openTips, [&] { puzzles.send(intent::GoHome{}); });
    measure("A coin added to one", openTips,
            [&] { puzzles.send(*puzzles.prompt().tray.buttons.front().intent); });
    const auto showSet = [&] { activities.enter<Lessons>().openSet(hardestTips(), {}); };
    measure("A page of their show", showSet, [&] { activities.get<Lessons>().goToStep(150); });
    measure(
        "Skipping 10,000 forced turns",
        [&] {
            activities.enter<Puzzles>().openSet(
                {QString::number(QRandomGenerator::global()->generate()),
                 Rules::make({75, 10}, 85).value(),
                 Task::Call,
                 {{largestPiles}}});
            puzzles.send(*puzzles.prompt().tray.buttons.front().intent);
        },
        goOn);
    measure(
        "A move late in the longest game", [&] { screening.lay(longestGame().match); }, goOn);
    benchSaving();
}
