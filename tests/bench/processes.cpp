#include "tests/bench/started.h"
#include "tests/support/right_output.h"
#include "tests/support/scratch.h"
#include "ui/model/autosave/autosave.h"
#include "ui/model/files/game_file.h"

#include <QThread>

using namespace coin;

namespace {

void benchFullClass() {
    const Scratch home;
    {
        Settings settings;
        Activities activities(settings, 1);
        Autosave autosave(activities, home.path());
        addFullClass(activities.players());
        require(autosave.finish().isEmpty(), "cannot save the class");
    }
    const auto times = medians(
        15,
        {[] { return 1000 * Started("coin-game", {}).seconds; },
         [&] { return 1000 * Started("coin-game", {}, home.filePath("autosave.json")).seconds; }});
    reportAtMost("Start with 200 players, beside a plain start", times[1], times[0], 2, "ms");
}

QString gameProgram() {
    return QCoreApplication::applicationDirPath() + "/coin-game";
}

/// A trial that gives the milliseconds of one command, which must end with that status.
std::function<double()> running(const QStringList& arguments, int status) {
    return [=] {
        QProcess process;
        const double seconds = secondsFor([&] {
            process.start(gameProgram(), arguments);
            process.waitForFinished();
        });
        require(process.exitCode() == status, arguments.join(u' ') + " had another status");
        return 1000 * seconds;
    };
}

/// `start` is the time of a plain start of the window.
void benchFolder(double start) {
    const Scratch folder;
    QStringList named{"check"};
    for (int pupil = 1; pupil <= 200; ++pupil) {
        named << folder.file(QString("%1.txt").arg(pupil), rightLetters().toUtf8());
    }
    const auto times = medians(7, {running({"check", folder.path()}, 0), running(named, 0)});
    reportAtMost("check of a folder of 200, beside the same files by name", times[0], times[1], 1.2,
                 "ms");
    for (int extra = 1; extra <= 5'000; ++extra) {
        require(QFile(folder.filePath(QString("%1.csv").arg(extra))).open(QFile::WriteOnly),
                "cannot fill the folder");
    }
    const double refusal = medians(9, {running({"check", folder.path()}, 2)})[0];
    report("Refusing a folder of 5,200 files, beside a start",
           QString::asprintf("%.2f (%.3g ms)", refusal / start, refusal));
}

/// `start` is the time of a plain start of the window.
void benchRows(double start) {
    QByteArray rows;
    for (int x = 1; x <= 100; ++x) {
        for (int y = 1; y <= 100; ++y) {
            rows += QString("%1,%2,%3\n").arg(x).arg(y).arg(y % 2 == 1 ? "Alice" : "Bob").toUtf8();
        }
    }
    const Scratch files;
    const QString few = files.file("few.csv", rows);
    const QString many = files.file("many.csv", rows.repeated(10));
    const QString wide = files.file("wide.csv", QByteArray("a,").repeated(2'000'000) + "\n5,16");
    for (const QString command : {"solve", "check", "check --only-given"}) {
        const int status = command == "solve" ? 0 : 1;
        const auto times = medians(9, {running(command.split(u' ') << few, status),
                                       running(command.split(u' ') << many, status)});
        reportAtMost(command + " of 10,000 rows, beside a start", times[0], start, 1, "ms");
        reportAtMost("  of ten times the rows, beside that", times[1], times[0], 11, "ms");
    }
    const double refusal = medians(9, {running({"solve", wide}, 2)})[0];
    report("Refusing two million columns, beside a start",
           QString::asprintf("%.2f (%.3g ms)", refusal / start, refusal));

    // The working fills the pipe, so the program is still there to be asked once it has read all.
    const auto peak = [&](const QString& path) {
        QProcess process;
        process.start(gameProgram(), {"solve", path, "--explain"});
        require(process.waitForReadyRead(), "solve printed nothing");
        const double mebibytes = statusOf(process, "VmHWM") / 1024;
        process.kill();
        process.waitForFinished();
        return mebibytes;
    };
    reportAtMost("Peak memory for ten times the rows", peak(many), peak(few), 11, "MiB");
}

/// The milliseconds of a step in each direction, and the resident memory at the end.
struct Drag {
    double growing = 0;
    double shrinking = 0;
    double mebibytes = 0;
};

Drag drag(const QString& program, const QStringList& arguments, int times) {
    Started run(program, arguments, {}, times);
    require(run.process.waitForReadyRead(600'000), program + " was not resized");
    const QByteArrayList steps = run.process.readAll().trimmed().split(' ');
    return {steps.value(0).toDouble(), steps.value(1).toDouble(),
            statusOf(run.process, "VmRSS") / 1024};
}

} // namespace

void benchStart() {
    const QStringList size = Started("coin-game", {}).size;
    const auto compare = [&](int rounds, const std::function<double(const Started&)>& measure) {
        return medians(
            rounds, {[&] { return measure(Started("coin-game", {})); },
                     [&] { return measure(Started("bare_window", size)); },
                     [&] { return measure(Started("bare_window", size + QStringList{"Game"})); }});
    };
    const auto times = compare(31, [](const Started& run) { return run.seconds * 1000; });
    reportAtMost("Start, beside a bare window with one menu", times[0], times[2], 1.25, "ms");
    const Scratch files;
    const QString tips = files.file("tips.coinset", SetFile::text(hardestTips()));
    const QString game = files.file("long.coingame", GameFile::text(longestGame()));
    const auto opening = [](const QStringList& arguments) {
        return [arguments] { return 1000 * Started("coin-game", arguments).seconds; };
    };
    const auto opened =
        medians(9, {opening({}), opening({tips, "--puzzles"}), opening({tips}), opening({game})});
    reportAtMost("Start on 200 tips, beside a plain start", opened[1], opened[0], 2, "ms");
    reportAtMost("Start on their show", opened[2], opened[0], 2, "ms");
    reportAtMost("Start on the longest game", opened[3], opened[0], 2, "ms");

    benchFullClass();
    benchRows(opened[0]);
    benchFolder(opened[0]);

    const auto memory = compare(3, [](const Started& run) {
        QThread::msleep(300);
        return statusOf(run.process, "VmRSS") / 1024;
    });
    reportAtMost("Resident memory, beside a bare window", memory[0], memory[1], 1.4, "MiB");

    const Started idle("coin-game", {});
    const auto wakes = [&] {
        return statusOf(idle.process, "voluntary_ctxt_switches") +
               statusOf(idle.process, "nonvoluntary_ctxt_switches");
    };
    QThread::sleep(2);
    const double before = wakes();
    QThread::sleep(3);
    report("Wake-ups in 3 s of waiting for a human", QString::number(wakes() - before));
}

void benchResize() {
    const QStringList size = Started("coin-game", {}).size;
    const auto compare = [&](const QString& name, const QStringList& arguments) {
        Drag bare;
        Drag game;
        const auto times =
            medians(5, {[&] { return (bare = drag("bare_window", size, 1)).growing; },
                        [&] { return (game = drag("coin-game", arguments, 1)).growing; },
                        [&] { return (bare.growing + bare.shrinking) / 2; },
                        [&] { return (game.growing + game.shrinking) / 2; }});
        reportAtMost("A step of growth of " + name + ", beside a bare window's", times[1], times[0],
                     1.5, "ms");
        reportAtMost("  a step of the way out and back", times[3], times[2], 1.5, "ms");
    };
    compare("the first screen", {});
    compare("100 + 100", {"100", "100"});
    compare("four ways in Chinese", {"16", "35", "--coins", "15,10", "--lang", "zh"});
    reportAtMost("Resident memory after 1,260 steps, beside a bare window's",
                 drag("coin-game", {}, 7).mebibytes, drag("bare_window", size, 7).mebibytes, 1.5,
                 "MiB");
}

void benchTableMemory() {
    const auto peak = [](const QString& pile) {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start(gameProgram(), {"table", pile, pile, "--coins", "15,10"});
        double most = 0;
        while (!process.waitForFinished(2) && process.state() != QProcess::NotRunning) {
            most = std::max(most, readStatus(process, "RssAnon").value_or(0) / 1024);
        }
        require(process.exitStatus() == QProcess::NormalExit && process.exitCode() == 0,
                "table failed");
        return most;
    };
    reportAtMost("Peak heap of table, 10,000 beside 1,000", peak("10000"), peak("1000"), 1.05,
                 "MiB");
}
