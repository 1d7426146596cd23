#pragma once

#include <QTest>

#ifdef COIN_FEW_TRIALS
inline constexpr bool runsAllTrials = false;
#else
inline constexpr bool runsAllTrials = true;
#endif

/// How often a simulation runs. The sanitizers need only see its code, which is slow under them.
[[nodiscard]] constexpr int trials(int all) {
    return runsAllTrials ? all : std::max(all / 20, 1);
}

/// For a share or an average, which a few trials cannot measure.
#define VERIFY_OVER_ALL_TRIALS(condition) QVERIFY(!runsAllTrials || (condition))
