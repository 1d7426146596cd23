#include "tests/bench/started.h"
#include "ui/model/contests/climb.h"
#include "ui/model/contests/duel.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/play/play.h"
#include "ui/model/puzzles/puzzles.h"
#include "ui/model/text/language.h"
#include "ui/view/teacher/handout.h"
#include "ui/view/window/main_window.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QScreen>
#include <QTest>
#include <QTimer>

#include <cstdio>

using namespace coin;

namespace {

struct Showing {
    /// What has to be painted before it counts as shown.
    enum class In { Window, FullScreen, Dialog, File };

    QString name;
    std::function<void(MainWindow&)> show;
    In place = In::Window;
};

template <typename Kind>
void turnToTab(MainWindow& window) {
    window.activities().turnTo(window.activities().get<Kind>());
}

void explainChoices(MainWindow& window) {
    auto& play = window.activities().get<Play>();
    play.send(intent::NewDeal{{Match(Rules::fourWays(), {16, 35}), {}}});
    play.send(intent::Show{Aid::Why});
}

void printWorksheet(MainWindow& /*window*/) {
    require(!Handout{.problems = Handout::mostProblems, .versions = 4}.pdf().isEmpty(), "no PDF");
}

std::vector<Showing> showings() {
    using In = Showing::In;
    const auto sending = [](const Intent& intent) {
        return [intent](MainWindow& window) { window.activities().send(intent); };
    };
    std::vector<Showing> all{
        {"New game", [](MainWindow& window) { window.activities().get<Play>().openSetUp("play"); }},
        {"The chooser", sending(intent::AskWhoPlays{})},
        {"Why", sending(intent::Show{Aid::Why})},
        {"Map", sending(intent::Show{Aid::Map})},
        {"Every choice", explainChoices},
        {"Puzzles", turnToTab<Puzzles>},
        {"Climb", turnToTab<Climb>},
        {"Duel", turnToTab<Duel>},
        {"Class", turnToTab<Lessons>},
        {"A result screen", [](MainWindow& window) { showResultScreen(window.activities()); }},
        {"The demonstration",
         [](MainWindow& window) {
             window.activities().enter<Lessons>().demonstrate(Game{}.match);
         }},
        {"Present", [](MainWindow& window) { window.present(true); }, In::FullScreen},
        {"The other language",
         [](MainWindow&) { setLanguage(&currentLanguage() == languages.data() ? "zh" : "en"); }},
        {"The editor", [](MainWindow& window) { window.files().editPositions(); }, In::Dialog},
        {"Worksheet", [](MainWindow& window) { window.files().makeWorksheet(); }, In::Dialog},
        {"Four sheets of 20 problems", printWorksheet, In::File}};
    for (const QString page : {"manual.md", "teaching.md", "materials.md"}) {
        all.push_back({page, [page](MainWindow& window) { window.showManual(page); }, In::Dialog});
    }
    for (int lesson = 1; lesson <= Lessons::lessonCount(); ++lesson) {
        for (Count step = 1; step <= Lessons::stepCount(lesson); ++step) {
            all.push_back({QString("Step %1.%2").arg(lesson).arg(step), [=](MainWindow& window) {
                               window.activities().enter<Lessons>().openLesson(lesson, step);
                           }});
        }
    }
    return all;
}

/// Ends the process once the showing is on the screen, since a dialog may be running a loop.
class Stopwatch : public QObject {
public:
    Stopwatch(const QWidget& window, Showing::In place) : window_(window), place_(place) {
        qApp->installEventFilter(this);
        clock_.start();
    }

    [[noreturn]] void stop() const {
        std::printf("%f\n", double(clock_.nsecsElapsed()) / 1e6);
        std::fflush(stdout);
        std::_Exit(0);
    }

private:
    bool eventFilter(QObject* object, QEvent* event) override {
        const auto* widget = qobject_cast<QWidget*>(object);
        if (event->type() == QEvent::Paint && widget != nullptr && awaits(*widget->window())) {
            QTimer::singleShot(0, this, &Stopwatch::stop);
        }
        return false;
    }

    [[nodiscard]] bool awaits(const QWidget& painted) const {
        if (place_ == Showing::In::FullScreen) {
            return painted.size() == painted.screen()->size();
        }
        return (&painted == &window_) == (place_ == Showing::In::Window);
    }

    const QWidget& window_;
    Showing::In place_;
    QElapsedTimer clock_;
};

double timeInNewProcess(const QString& name, const QString& language) {
    const QTemporaryDir home;
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("XDG_DATA_HOME", home.path());
    QProcess process;
    process.setProcessEnvironment(environment);
    process.start(QCoreApplication::applicationFilePath(), {"--show", name, language});
    require(process.waitForFinished() && process.exitCode() == 0, name + " was not shown");
    return process.readAll().trimmed().toDouble();
}

} // namespace

void timeFirstShowing(const QString& name, const QString& language) {
    const std::vector<Showing> all = showings();
    const auto showing = std::ranges::find(all, name, &Showing::name);
    require(showing != all.end(), "there is no showing of " + name);
    setLanguage(language);
    Settings settings;
    settings.pressDelay = {};
    Activities activities(settings, 1);
    MainWindow window(activities);
    window.show();
    require(QTest::qWaitForWindowActive(&window), "the window did not appear");
    QTest::qWait(50);

    const Stopwatch stopwatch(window, showing->place);
    showing->show(window);
    if (showing->place == Showing::In::File) {
        stopwatch.stop();
    }
    QApplication::exec();
}

void benchFirstShowings() {
    for (const Showing& showing : showings()) {
        const auto times = medians(5, {[] { return 1000 * Started("coin-game", {}).seconds; },
                                       [&] { return timeInNewProcess(showing.name, "en"); },
                                       [&] { return timeInNewProcess(showing.name, "zh"); }});
        const auto tell = [&](const QString& what, double time) {
            if (showing.place == Showing::In::File) {
                report(what, QString::asprintf("%.2f (%.3g ms)", time / times[0], time));
            } else {
                reportAtMost(what, time, times[0], 1, "ms");
            }
        };
        tell(showing.name + ", for the first time, beside a start", times[1]);
        tell("  in Chinese", times[2]);
    }
}
