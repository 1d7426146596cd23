#pragma once

#include "engine/rules.h"
#include "ui/model/activities.h"
#include "ui/model/game.h"
#include "ui/model/players/players.h"
#include "ui/model/sets/set_file.h"

#include <QString>

#include <functional>
#include <vector>

/// Runs the trials in turn, so that drift hits all alike, and gives each one's median.
std::vector<double> medians(int rounds, const std::vector<std::function<double()>>& trials);
double secondsFor(const std::function<void()>& work);

/// Ends the run with status 1. A figure that could not be read must not pass for a good one.
void require(bool holds, const QString& otherwise);
QString nameOf(coin::Ending ending);
void reportAtMost(const QString& what, double measured, double yardstick, double limit,
                  const char* unit);
void report(const QString& what, const QString& result);

inline const coin::Rules manyWays = coin::Rules::make({1, 1}, 1000).value();
/// The fullest set, of positions that are slow to tip.
coin::PositionSet hardestTips();
/// Nearly 20,000 turns, with a few still to play.
coin::Game longestGame();

/// Adds as many players as there may be, each with every star, five sets of 20 results and ten
/// recent games.
void addFullClass(coin::Players& players);
/// A table in Play with that game on it, and so many finished ones behind it.
[[nodiscard]] QString tableWith(const coin::Game& game, std::size_t recentGames);

/// A new duel, in which that many games have been played.
void playDuelUpTo(coin::Activities& activities, coin::DuelState::Kind kind, coin::Count games);
/// That of a chapter, as it comes into view.
void showResultScreen(coin::Activities& activities);

void benchFrames();
void benchRepaints();
void benchWaits();

void benchFirstShowings();
/// Prints the milliseconds that it takes. It is for a process that has shown nothing yet.
void timeFirstShowing(const QString& name, const QString& language);

/// These read /proc, so they need Linux.
void benchStart();
void benchResize();
void benchTableMemory();
