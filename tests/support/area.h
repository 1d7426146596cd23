#pragma once

#include <QFileInfo>
#include <QTest>

#include <map>

/// The test classes of one program, by the names of their files without `_test.cpp`.
inline std::map<QString, std::unique_ptr<QObject> (*)()> testAreas;

template <typename Test>
bool addTestArea(const char* file) {
    const auto make = []() -> std::unique_ptr<QObject> { return std::make_unique<Test>(); };
    return testAreas.emplace(QFileInfo(file).fileName().remove("_test.cpp"), make).second;
}

#define TEST_AREA(Test) const bool added##Test = addTestArea<Test>(__FILE__);
