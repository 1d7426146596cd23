#pragma once

#include <QString>

#include <functional>
#include <vector>

/// Runs the trials in turn, so that drift hits all alike, and gives each one's median.
std::vector<double> medians(int rounds, const std::vector<std::function<double()>>& trials);
double secondsFor(const std::function<void()>& work);

void reportAtMost(const QString& what, double measured, double yardstick, double limit,
                  const char* unit);
void report(const QString& what, const QString& result);

/// These two read /proc, so they need Linux.
void benchStart();
void benchTableMemory();
