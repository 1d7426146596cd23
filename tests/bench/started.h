#pragma once

#include "tests/bench/bench.h"

#include <QCoreApplication>
#include <QDir>
#include <QFile>
#include <QProcess>
#include <QTemporaryDir>

/// Nothing once the process has ended.
inline std::optional<double> readStatus(const QProcess& process, const QByteArray& key) {
    QFile file(QString("/proc/%1/status").arg(process.processId()));
    const QByteArray text = file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    const qsizetype at = text.indexOf('\n' + key + ':');
    bool number = false;
    const double value =
        text.mid(at + key.size() + 2).simplified().split(' ').first().toDouble(&number);
    return at >= 0 && number ? std::optional(value) : std::nullopt;
}

inline double statusOf(const QProcess& process, const QByteArray& key) {
    const std::optional<double> value = readStatus(process, key);
    require(value.has_value(), "cannot read " + key + " of " + process.program());
    return value.value_or(0);
}

/// A program from its start to its first painted window.
struct Started {
    /// With a copy of the file `autosave`, unless that is empty. It then has its corner dragged
    /// out and back `drags` times.
    Started(const QString& program, const QStringList& arguments, const QString& autosave = {},
            int drags = 0) {
        require(autosave.isEmpty() ||
                    (QDir(home.path()).mkdir("coin-game") &&
                     QFile::copy(autosave, home.filePath("coin-game/autosave.json"))),
                "cannot copy the autosave");
        const QString folder = QCoreApplication::applicationDirPath();
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("XDG_DATA_HOME", home.path());
        environment.insert("QT_PLUGIN_PATH", folder);
        environment.insert("QT_QPA_GENERIC_PLUGINS", "probe:" + QString::number(drags));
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
