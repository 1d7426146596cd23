#include "app/command_line.h"
#include "app/printing.h"
#include "ui/paint/accessibility.h"
#include "ui/session/autosave.h"
#include "ui/text/failure.h"
#include "ui/window/main_window.h"

#include <QApplication>

#include <iostream>

using namespace coin;

namespace {

enum Status { Done = 0, Failed = 1, Refused = 2 };

void complain(const QString& message) {
    std::cerr << "coin-game: " << QString(message).replace(u'\n', u' ').toStdString() << '\n';
}

/// Qt aborts when it finds no display. This turns the abort into a sentence and a status.
std::unique_ptr<QApplication> openDisplay(int& argc, char** argv, const QString& otherwise) {
    static QString sentence;
    sentence = otherwise;
    const QtMessageHandler usual =
        qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString&) {
            if (type == QtFatalMsg) {
                complain(sentence);
                std::_Exit(Failed);
            }
        });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);
    return application;
}

int runWindow(const CommandLine& line, std::optional<Language> language) {
    QApplication::setDesktopFileName("coin-game");
    installAccessibility();
    Session session;
    Autosave autosave(session, Autosave::standardFolder());
    setLanguage(language.value_or(session.preferences().language));
    if (const Game game = line.game(session.game()); line.namesAGame() || game != session.game()) {
        session.start(game);
    }

    MainWindow window(session);
    QObject::connect(&autosave, &Autosave::failed, &window,
                     [&](const QString& message) { window.files().complain(message); });
    window.showLesson(line.lesson);
    if (line.present) {
        window.present(true);
    }
    window.show();
    autosave.reportDamage(window.shownSession());
    return QApplication::exec();
}

int run(int& argc, char** argv) {
    QCoreApplication::setApplicationName("coin-game");
    // Commands must work without a display, so a core application comes first.
    auto core = std::make_unique<QCoreApplication>(argc, argv);
    const QStringList arguments = QCoreApplication::arguments().mid(1);
    const std::optional<Language> language = CommandLine::languageIn(arguments);
    setLanguage(language.value_or(Language::System));

    const CommandLine line(arguments);
    switch (line.command) {
    case CommandLine::Command::Help: Printing::text(CommandLine::help()); return Done;
    case CommandLine::Command::Version: Printing::text("coin-game " COIN_VERSION "\n"); return Done;
    case CommandLine::Command::Solve: Printing::solution(line.game({}), line.explain); return Done;
    case CommandLine::Command::Table: Printing::table(line.game({}).match); return Done;
    case CommandLine::Command::Window: break;
    }
    const QString noDisplay = QCoreApplication::translate(
        "main",
        "Cannot open a window: no display was found, or Qt has no plugin for it. The commands solve and table need none.");
    core.reset();
    const std::unique_ptr<QApplication> application = openDisplay(argc, argv, noDisplay);
    return runWindow(line, language);
}

} // namespace

int main(int argc, char** argv) {
    try {
        return run(argc, argv);
    } catch (const BadInput& error) {
        complain(error.message());
        return Refused;
    } catch (const std::exception& error) {
        complain(QString::fromUtf8(error.what()));
        return Failed;
    }
}
