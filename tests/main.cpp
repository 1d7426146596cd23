#include "tests/support/area.h"

#ifdef QT_WIDGETS_LIB
#include <QApplication>
using Application = QApplication;
#else
using Application = QCoreApplication;
#endif

/// Runs the area that the first argument names. The other arguments go to Qt Test.
int main(int argc, char** argv) {
    const Application application(argc, argv);
    Application::setAttribute(Qt::AA_Use96Dpi);
    QStringList arguments = Application::arguments();
    const auto area = testAreas.find(arguments.value(1));
    if (area == testAreas.end()) {
        qCritical("Name an area first, such as rows for rows_test.cpp.");
        return 2;
    }
    arguments.removeAt(1);
    return QTest::qExec(area->second().get(), arguments);
}
