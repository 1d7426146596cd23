#pragma once

#include <QTest>

/// Waits for a condition, for as long as a busy machine or a slow disk may need. Qt's own QTRY_
/// macros give up after 5 s, and ask again once it has held, when it may have passed.
#define EVENTUALLY(...)                                                                            \
    QVERIFY2(QTest::qWaitFor([&] { return static_cast<bool>(__VA_ARGS__); }, 60'000), #__VA_ARGS__)
