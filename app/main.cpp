#include "app/command_line.h"
#include "app/opening.h"
#include "app/output.h"
#include "ui/model/activities.h"
#include "ui/model/autosave/autosave.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/language.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/files/dialogs.h"
#include "ui/view/window/main_window.h"

#include <QApplication>
#include <QFontDatabase>
#include <QRandomGenerator>
#include <QSettings>
#include <QTimer>

#include <future>

#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
#include <QAccessibilityHints>
#include <QStyleHints>
#endif

using namespace coin;

namespace {

/// With no display, Qt says why and aborts. This prints `otherwise` and exits with a status
/// instead.
std::unique_ptr<QApplication> openDisplay(int& argc, char** argv, const QString& otherwise) {
    static QString sentence;
    static QtMessageHandler usual = nullptr;
    sentence = otherwise;
    usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext& context, const QString& message) {
            if (type == QtFatalMsg) {
                Output::remark(sentence);
                std::_Exit(static_cast<int>(ExitStatus::Failed));
            }
            usual(type, context, message);
        });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

/// The settings of a first start.
Preferences desktopsWishes() {
    Preferences wished;
#if QT_VERSION >= QT_VERSION_CHECK(6, 10, 0)
    const QAccessibilityHints* hints = QGuiApplication::styleHints()->accessibility();
    wished.whiteTable = hints->contrastPreference() == Qt::ContrastPreference::HighContrast;
#endif
#if QT_VERSION >= QT_VERSION_CHECK(6, 12, 0)
    if (hints->motionPreference() == Qt::MotionPreference::ReducedMotion) {
        wished.pace = Pace::Instant;
    }
#endif
    return wished;
}

/// `refusal` says what was wrong with the arguments, if anything. It is shown over the usual game.
ExitStatus runWindow(const CommandLine& line, const std::optional<QString>& language,
                     const QString& refusal) {
    // Listing the system's fonts is the slowest step of the start, so it runs beside the others.
    const auto fonts = std::async(std::launch::async, [] { return QFontDatabase::families(); });
    QApplication::setDesktopFileName("coin-game");
    if (const std::optional<QString> folder = Autosave::portableFolder()) {
        // Qt's file dialog keeps settings of its own.
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, *folder);
    }
    installAccessibility();
    Settings settings;
    settings.set(desktopsWishes());
    // The first change is the loading of the saved settings, which may name a language.
    QObject::connect(
        &settings, &Settings::changed, &settings,
        [&] { setLanguage(language.value_or(settings.preferences().language)); },
        Qt::SingleShotConnection);
    Activities activities(settings, QRandomGenerator::global()->generate64());
    Autosave autosave(activities, Autosave::standardFolder());

    MainWindow window(activities);
    QObject::connect(&autosave, &Autosave::failed, &window,
                     [&](const QString& message) { Dialogs::complain(&window, message); });
    window.saveBeforeClosing([&] { return autosave.finish(); });
    openAsAsked(line, window);
    if (line.has("--present")) {
        window.present(true);
    }
    window.show();
    autosave.reportTrouble();
    if (!refusal.isEmpty()) {
        QTimer::singleShot(0, &window, [&] { Dialogs::complain(&window, refusal); });
    }
    return QApplication::exec() == 0 ? ExitStatus::Done : ExitStatus::Failed;
}

ExitStatus run(int& argc, char** argv) {
    QCoreApplication::setApplicationName("coin-game");
    // Commands must work without a display, so a core application comes first.
    // A script's locale often lacks UTF-8. Newer Qt switches to it anyway, but with a long warning,
    // which is silenced here.
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString&) {});
    auto core = std::make_unique<QCoreApplication>(argc, argv);
    qInstallMessageHandler(usual);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const std::optional<QString> language = CommandLine::languageIn(arguments);
    setLanguage(language.value_or(QString()));

    CommandLine line({});
    QString refusal;
    try {
        line = CommandLine(arguments);
    } catch (const BadInput& error) {
        // Where a desktop started the program, nobody would see a line of error.
        if (!arguments.contains("--desktop")) {
            throw;
        }
        refusal = error.message();
    }
    std::ranges::for_each(line.remarks, Output::remark);
    switch (line.command) {
    case CommandLine::Command::Help: Output::text(CommandLine::help()); return ExitStatus::Done;
    case CommandLine::Command::Version:
        Output::text("coin-game " COIN_VERSION "\n");
        return ExitStatus::Done;
    case CommandLine::Command::Solve:
        if (line.set) {
            Output::solutions(*line.set, line.has("--explain"));
        } else {
            Output::solution(line.game({}), line.has("--explain"));
        }
        return ExitStatus::Done;
    case CommandLine::Command::Check: return line.check.run();
    case CommandLine::Command::Table: Output::table(line.game({}).match); return ExitStatus::Done;
    case CommandLine::Command::Window: break;
    }
    const QString noDisplay = QCoreApplication::translate(
        "main",
        "Cannot open a window: no display was found, or Qt has no plugin for it. The commands solve, check and table need none.");
    core.reset();
    const std::unique_ptr<QApplication> application = openDisplay(argc, argv, noDisplay);
    return runWindow(line, language, refusal);
}

} // namespace

int main(int argc, char** argv) {
    try {
        return static_cast<int>(run(argc, argv));
    } catch (const BadInput& error) {
        Output::remark(error.message());
        return static_cast<int>(ExitStatus::Refused);
    } catch (const std::exception& error) {
        Output::remark(QString::fromUtf8(error.what()));
        return static_cast<int>(ExitStatus::Failed);
    }
}
