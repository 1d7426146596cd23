#include "tests/bench/screening.h"
#include "ui/model/contests/duel.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/puzzles/puzzles.h"
#include "ui/view/window/toolbar.h"

#include <QAbstractAnimation>
#include <QApplication>

using namespace coin;

namespace {

/// At 1080p a copy stays in the processor's cache, so it is no yardstick.
constexpr QSize ultraHd(3840, 2160);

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

/// A duel's game as it begins to play itself out.
void beginReveal(Activities& activities) {
    playDuelUpTo(activities, DuelState::Kind::Mixed, 6);
    auto& duel = activities.get<Duel>();
    duel.send(intent::DealAgain{});
    duel.send(intent::Take{duel.match().legalWays().front()});
    QApplication::processEvents();
    duel.send(intent::AnswerClaim{DuelState::Answer::Believe});
}

} // namespace

void showResultScreen(Activities& activities) {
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

void benchFrames() {
    Screening screening(ultraHd);
    Activities& activities = screening.activities;
    for (const Coins piles : {Coins{7, 34}, Coins{100, 100}}) {
        const QString of = QString(" of %1 + %2").arg(piles.first).arg(piles.second);
        benchAnimation(screening, "a move" + of, 1.5, [&] {
            screening.lay(playedFor(piles, 0));
            activities.current().send(intent::TakeOnlyWay{});
        });
        benchAnimation(screening, "Group" + of, 3, [&] {
            screening.lay(playedFor(piles, 0));
            activities.current().send(intent::Group{true});
        });
    }
    const Match withChoices(Rules::fourWays(), {46, 70});
    benchAnimation(screening, "a move of four ways", 1.5, [&] {
        screening.lay(withChoices);
        activities.current().send(intent::Take{withChoices.legalWays().front()});
    });
    benchAnimation(screening, "a duel's reveal", 3, [&] { beginReveal(activities); });
    benchAnimation(screening, "the shower", 3, [&] { showResultScreen(activities); });
    benchAnimation(screening, "the map's sweep", 3,
                   [&] { beginSweep(activities.enter<Lessons>()); });
}

void benchRepaints() {
    Screening screening(ultraHd);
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
    const auto times = medians(51, {[&] { return screening.timeCopy(); }, repaint({100, 100}, 0),
                                    repaint(largestPiles, 0), repaint(largestPiles, 2000),
                                    repaint(Game{}.match.piles(), 0)});
    reportAtMost("Whole repaint of the first screen, beside a copy", times[4], times[0], 3.5, "ms");
    reportAtMost("  with 100 + 100, beside a copy", times[1], times[0], 3.5, "ms");
    reportAtMost("  with 10,000 + 10,000, beside that", times[2], times[1], 1.5, "ms");
    reportAtMost("  at turn 2,000, beside that", times[3], times[1], 1.5, "ms");
}
