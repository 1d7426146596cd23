#include "tests/bench/bench.h"
#include "tests/support/scratch.h"
#include "ui/model/files/game_file.h"

#include <QCoreApplication>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>
#include <QThread>

using namespace coin;

namespace {

/// Nothing once the process has ended.
std::optional<double> readStatus(const QProcess& process, const QByteArray& key) {
    QFile file(QString("/proc/%1/status").arg(process.processId()));
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const qsizetype at = text.indexOf('\n' + key + ':');
    bool number = false;
    const double value =
        text.mid(at + key.size() + 2).simplified().split(' ').first().toDouble(&number);
    return at >= 0 && number ? std::optional(value) : std::nullopt;
}

double statusOf(const QProcess& process, const QByteArray& key) {
    const std::optional<double> value = readStatus(process, key);
    require(value.has_value(), "cannot read " + key + " of " + process.program());
    return value.value_or(0);
}

/// A program from its start to its first painted window.
struct Started {
    Started(const QString& program, const QStringList& arguments) {
        const QString folder = QCoreApplication::applicationDirPath();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", home.path());
        environment.insert("QT_PLUGIN_PATH", folder);
        environment.insert("QT_QPA_GENERIC_PLUGINS", "first_paint");
        process.setProcessEnvironment(environment);
        seconds = secondsFor([&] {
            process.start(folder + u'/' + program, arguments);
            require(process.waitForReadyRead(), program + " painted no window");
        });
        size = QString::fromUtf8(process.readAll()).simplified().split(u' ');
        require(size.size() == 2, program + " gave no size");
    }
    ~Started() {
        process.kill();
        process.waitForFinished();
    }
    Q_DISABLE_COPY_MOVE(Started)

    QTemporaryDir home;
    QProcess process;
    double seconds = 0;
    QStringList size;
};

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

    QByteArray rows;
    for (int row = 0; row < 10'000; ++row) {
        rows += QString("%1,%2,%3\n")
                    .arg(row / 100 + 1)
                    .arg(row % 100 + 1)
                    .arg(row % 2 == 0 ? "Alice" : "Bob")
                    .toUtf8();
    }
    const auto checking = [&](int copies, const QStringList& options) {
        return [options, path = files.file(QString::number(copies), rows.repeated(copies))] {
            QProcess process;
            const double seconds = secondsFor([&] {
                process.start(QCoreApplication::applicationDirPath() + "/coin-game",
                              QStringList{"check", path} + options);
                process.waitForFinished();
            });
            require(process.exitCode() == 1, "check did not mark the output");
            return 1000 * seconds;
        };
    };
    for (const QStringList& options : {QStringList(), QStringList("--only-given")}) {
        const auto checked = medians(9, {checking(1, options), checking(10, options)});
        reportAtMost((QStringList("check") + options).join(u' ') +
                         " of 10,000 rows, beside a start",
                     checked[0], opened[0], 1, "ms");
        reportAtMost("  of ten times the rows, beside that", checked[1], checked[0], 11, "ms");
    }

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

void benchTableMemory() {
    const auto peak = [](const QString& pile) {
        QProcess process;
        process.setStandardOutputFile(QProcess::nullDevice());
        process.start(QCoreApplication::applicationDirPath() + "/coin-game",
                      {"table", pile, pile, "--coins", "15,10"});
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
