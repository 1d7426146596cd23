#pragma once

#include "tests/support/scratch.h"

#include <QProcess>

/// The real program, with a home of its own and no display unless one is named.
struct Process : QProcess {
    Process(const Scratch& home, const QString& arguments, const QStringList& settings = {}) {
        setEnvironment(
            QStringList{"HOME=" + home.path(), "XDG_DATA_HOME=" + home.path(), "LANG=C.UTF-8"} +
            settings);
        setWorkingDirectory(home.path());
        start(COIN_PROGRAM, splitCommand(arguments));
    }

    QString output() {
        waitForFinished();
        return QString::fromUtf8(readAllStandardOutput());
    }

    QString output(const QByteArray& input) {
        write(input);
        closeWriteChannel();
        return output();
    }

    void crash() {
        kill();
        waitForFinished();
    }
};
