#include "tests/bench/bench.h"

#include "engine/solver.h"
#include "tests/support/brute_force.h"
#include "ui/table/table.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>

using namespace coin;

std::vector<double> medians(int rounds, const std::vector<std::function<double()>>& trials) {
    std::vector<std::vector<double>> samples(trials.size());
    for (int round = 0; round < rounds; ++round) {
        for (std::size_t trial = 0; trial < trials.size(); ++trial) {
            samples[trial].push_back(trials[trial]());
        }
    }
    std::vector<double> middles;
    for (std::vector<double>& sample : samples) {
        std::ranges::sort(sample);
        middles.push_back(sample[sample.size() / 2]);
    }
    return middles;
}

double secondsFor(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    return double(timer.nsecsElapsed()) / 1e9;
}

void report(const QString& what, const QString& result) {
    std::printf("%-56s %s\n", qPrintable(what), qPrintable(result));
    std::fflush(stdout);
}

void reportAtMost(const QString& what, double measured, double yardstick, double limit,
                  const char* unit) {
    report(what, QString::asprintf("%.2f (%.3g / %.3g %s), at most %g: %s", measured / yardstick,
                                   measured, yardstick, unit, limit,
                                   measured <= limit * yardstick ? "met" : "MISSED"));
}

namespace {

constexpr QSize fullHd(1920, 1080);
constexpr Coins largest{maxTablePile, maxTablePile};

void benchPainting() {
    Session session;
    Surface felt(Surface::Kind::Felt, nullptr);
    new Table({session, felt}, &felt);
    felt.setAttribute(Qt::WA_DontShowOnScreen);
    felt.resize(fullHd);
    felt.show();

    QPixmap screen(fullHd);
    screen.fill(Qt::black);
    const QPixmap source = felt.grab();
    const auto copy = [&] {
        return 1000 * secondsFor([&] { QPainter(&screen).drawPixmap(0, 0, source); });
    };
    const auto repaint = [&](Coins piles, Count turns) {
        Match match(Rules::classic(), piles);
        while (match.played() < turns) {
            match.play(match.legalWays().front());
        }
        return [&, match] {
            session.restore({.game = {match, {}}});
            return 1000 * secondsFor([&] { felt.render(&screen); });
        };
    };
    const auto times =
        medians(201, {copy, repaint({100, 100}, 0), repaint(largest, 0), repaint(largest, 2000)});
    reportAtMost("Repaint of 100 + 100, beside a pixmap copy", times[1], times[0], 4, "ms");
    reportAtMost("Repaint of 10,000 + 10,000, beside 100 + 100", times[2], times[1], 1.5, "ms");
    reportAtMost("Repaint at turn 2,000, beside 100 + 100", times[3], times[1], 1.5, "ms");
}

void benchVerdicts(const QString& name, const Rules& rules) {
    constexpr Count verdicts = 100'000;
    volatile bool sink = false;
    const auto near = [&](Count size) {
        return [&, size] {
            return 1e9 / verdicts * secondsFor([&] {
                       for (Count index = 0; index < verdicts; ++index) {
                           sink = moverWins(rules, {size - index % 23, size - index % 29});
                       }
                   });
        };
    };
    const auto times = medians(21, {near(maxPile), near(100)});
    const double table =
        1e9 * secondsFor([&] {
            sink = BruteForce(int(rules.values().first), int(rules.values().second),
                              int(rules.target()), rules.ending() == Ending::LastMoveLoses,
                              maxTablePile, maxTablePile)
                       .wins(maxTablePile, maxTablePile);
        });
    reportAtMost(name + ": verdict at 10^18, beside 100", times[0], times[1], 2, "ns");
    report("  times faster than a 10,000 x 10,000 table",
           QString::asprintf("%.1f million, at least 1 million: %s", table / times[0] / 1e6,
                             table >= 1e6 * times[0] ? "met" : "MISSED"));
}

void benchMoves(const QString& name, Ending ending) {
    Session session;
    session.setPreferences({.pace = Pace::Instant});
    MainWindow window(session);
    window.show();
    Random random(1);
    // A move by each side, the perfect computer's choice and the repainting included.
    const auto move = [&](const Rules& rules) {
        return [&, rules] {
            session.restore({.game = {Match(rules, largest), {}}});
            QApplication::processEvents();
            return 500 * secondsFor([&] {
                       for (int turn = 0; turn < 2; ++turn) {
                           session.take(
                               chooseWay(rules, session.match().piles(), Level::Perfect, random));
                           QApplication::processEvents();
                       }
                   });
        };
    };
    const auto times =
        medians(51, {move(Rules::classic(ending)), move(Rules::make({1, 1}, 1000, ending).value()),
                     move(Rules::make({1, 2}, 999, ending).value())});
    reportAtMost("Move with 1, 1, 1000" + name + ", beside classic", times[1], times[0], 3, "ms");
    reportAtMost("Move with 1, 2, 999" + name + ", beside classic", times[2], times[0], 3, "ms");
}

} // namespace

int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    setLanguage(Language::English);
    report("Qt platform", QApplication::platformName());
    benchStart();
    benchPainting();
    for (const Ending ending : {Ending::LastMoveWins, Ending::LastMoveLoses}) {
        const QString name = ending == Ending::LastMoveWins ? ", last wins" : ", last loses";
        benchVerdicts("Classic" + name, Rules::classic(ending));
        benchVerdicts("Two ways" + name, Rules::twoWays(ending));
        benchVerdicts("Four ways" + name, Rules::fourWays(ending));
        benchMoves(name, ending);
    }
    benchTableMemory();
}
