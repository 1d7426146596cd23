#include "tests/bench/bench.h"

#include "engine/solver.h"
#include "tests/support/brute_force.h"
#include "ui/model/game.h"
#include "ui/model/text/language.h"

#include <QApplication>
#include <QElapsedTimer>

#include <cstdio>
#include <iostream>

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

void require(bool holds, const QString& otherwise) {
    if (!holds) {
        throw std::runtime_error(otherwise.toStdString());
    }
}

QString nameOf(Ending ending) {
    return ending == Ending::LastMoveWins ? ", last wins" : ", last loses";
}

PositionSet hardestTips() {
    PositionSet set{"Tips", manyWays, Task::Tip, {}};
    for (Count index = 0; index < SetFile::mostPositions; ++index) {
        set.positions.push_back({{9'001 + index, 9'001}});
    }
    return set;
}

Game longestGame() {
    Match match(Rules::make({1, 1}, 1).value(), {maxTablePile, maxTablePile});
    while (match.played() < 2 * maxTablePile - 10) {
        match.play(match.legalWays()[match.played() % 2]);
    }
    return {match, {}};
}

void report(const QString& what, const QString& result) {
    std::printf("%-62s %s\n", qPrintable(what), qPrintable(result));
    std::fflush(stdout);
}

void reportAtMost(const QString& what, double measured, double yardstick, double limit,
                  const char* unit) {
    require(measured > 0 && yardstick > 0, "no figure for: " + what);
    report(what, QString::asprintf("%.2f (%.3g / %.3g %s), at most %g: %s", measured / yardstick,
                                   measured, yardstick, unit, limit,
                                   measured <= limit * yardstick ? "met" : "MISSED"));
}

namespace {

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
    reportAtMost(name + nameOf(rules.ending()) + ": verdict at 10^18, beside 100", times[0],
                 times[1], 2, "ns");
    report("  times faster than a 10,000 x 10,000 table",
           QString::asprintf("%.1f million, at least 1 million: %s", table / times[0] / 1e6,
                             table >= 1e6 * times[0] ? "met" : "MISSED"));
}

void benchSolver() {
    for (const Ending ending : {Ending::LastMoveWins, Ending::LastMoveLoses}) {
        benchVerdicts("Classic", Rules::classic(ending));
        benchVerdicts("Two ways", Rules::twoWays(ending));
        benchVerdicts("Four ways", Rules::fourWays(ending));
    }
}

} // namespace

/// Arguments name the parts to run; with none, all do.
int main(int argc, char** argv) try {
    const QApplication application(argc, argv);
    setLanguage("en");
    const std::vector<std::pair<QString, void (*)()>> parts{
        {"start", benchStart},   {"resize", benchResize},     {"showings", benchFirstShowings},
        {"frames", benchFrames}, {"repaints", benchRepaints}, {"waits", benchWaits},
        {"solver", benchSolver}, {"table", benchTableMemory}};
    const QStringList asked = QApplication::arguments().mid(1);
    if (asked.value(0) == "--show") {
        timeFirstShowing(asked.value(1), asked.value(2));
        return 0;
    }
    for (const QString& name : asked) {
        require(
            std::ranges::count(parts, name, &std::pair<QString, void (*)()>::first) > 0,
            "the parts are start, resize, showings, frames, repaints, waits, solver and table, not " +
                name);
    }
    report("Qt platform", QApplication::platformName());
    for (const auto& [name, run] : parts) {
        if (asked.isEmpty() || asked.contains(name)) {
            run();
        }
    }
} catch (const std::exception& error) {
    std::cerr << "bench: " << error.what() << '\n';
    return 1;
}
