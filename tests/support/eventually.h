#pragma once

#include <QDeadlineTimer>
#include <QTest>

/// Waits for a condition, for as long as a busy machine or a slow disk may need. Qt's own QTRY_
/// macros give up after 5 s, and ask again once it has held, when it may have passed.
#define EVENTUALLY(...)                                                                            \
    for (const QDeadlineTimer patience(60'000); !(__VA_ARGS__); QTest::qWait(10))                  \
    QVERIFY2(!patience.hasExpired(), #__VA_ARGS__)
