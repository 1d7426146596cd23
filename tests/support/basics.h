
// What nearly every file needs anyway. The lint precompiles it, to read each file by itself
// quickly.
#include <QCoreApplication>
#include <QStringList>

#include <random>
