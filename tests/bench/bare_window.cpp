#include <QApplication>
#include <QMainWindow>
#include <QMenuBar>

/// The yardstick for start-up. Arguments: width, height, and optionally the title of one menu.
int main(int argc, char** argv) {
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    QMainWindow window;
    window.resize(arguments.value(1).toInt(), arguments.value(2).toInt());
    if (arguments.size() > 3) {
        window.menuBar()->addMenu(arguments[3]);
    }
    window.show();
    return QApplication::exec();
}
