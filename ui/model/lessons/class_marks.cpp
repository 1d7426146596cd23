#include "ui/model/lessons/class_marks.h"

#include "ui/model/files/files.h"
#include "ui/model/game.h"
#include "ui/model/lessons/class_folder.h"
#include "ui/model/sets/spreadsheet.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

#include <QCollator>
#include <QDir>
#include <QPromise>
#include <QThreadPool>

namespace coin {
namespace {

/// A folder that cannot be listed is one line with its cause, and stops nothing else.
QList<ClassFolder::File> filesAmong(const QStringList& paths) {
    QList<ClassFolder::File> files;
    for (const QString& path : paths) {
        if (!QFileInfo(path).isDir()) {
            files.append({path});
        } else if (const QString cause = failureIn([&] { files += ClassFolder::filesIn(path); });
                   !cause.isEmpty()) {
            files.append({path, cause});
        }
    }
    if (files.size() > ClassFolder::mostFiles) {
        return {{paths.first(),
                 fill(ClassMarks::tr("That is more than %1 files. Mark fewer at a time."),
                      ClassFolder::mostFiles)}};
    }
    // As in a class register. The C locale would put Zoe before adam.
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::ranges::sort(files, order, &ClassFolder::File::path);
    return files;
}

/// The innermost folder that holds them all.
QDir folderAround(const QStringList& paths) {
    if (paths.size() == 1 && QFileInfo(paths.first()).isDir()) {
        return paths.first();
    }
    QDir folder = QFileInfo(paths.first()).absoluteDir();
    const auto liesOutside = [&](const QString& path) {
        return folder.relativeFilePath(path).startsWith("../");
    };
    while (std::ranges::any_of(paths, liesOutside) && !folder.isRoot()) {
        folder.setPath(QFileInfo(folder.path()).path());
    }
    return folder;
}

/// `mia.txt` is mia. In a folder of her own she is `mia/output`.
QString nameOf(const QString& path, const QDir& around) {
    const QString name = around.relativeFilePath(path);
    if (name == ".") {
        return around.dirName();
    }
    const QLatin1String usual(".txt");
    return name.endsWith(usual, Qt::CaseInsensitive) ? name.chopped(usual.size()) : name;
}

Marking markingOf(const Rules& rules, const ClassFolder::File& file) {
    Marking marking;
    marking.obstacle = file.obstacle;
    if (file.obstacle.isEmpty()) {
        const QString cause = failureIn(
            [&] { marking = Marking::ofOutput(rules, Files::decode(Files::read(file.path))); });
        marking.obstacle = cause.isEmpty() ? marking.obstacle : cause;
    }
    // The page shows no path, since it may be projected.
    marking.obstacle.replace(QDir::toNativeSeparators(file.path), QFileInfo(file.path).fileName());
    return marking;
}

void markAll(const Rules& rules, const QStringList& paths, QPromise<ClassMarks::Row>& promise) {
    const QList<ClassFolder::File> files = filesAmong(paths);
    const QDir around = folderAround(paths);
    promise.setProgressRange(0, static_cast<int>(files.size()));
    for (const ClassFolder::File& file : files) {
        if (promise.isCanceled()) {
            return;
        }
        promise.addResult(ClassMarks::Row{nameOf(file.path, around), markingOf(rules, file)});
    }
}

} // namespace

QString ClassMarks::Row::mark() const {
    return marking.obstacle.isEmpty() ? fill(tr("%1 of %2"), marking.right, marking.total)
                                      : tr("Not marked");
}

QString ClassMarks::Row::fault() const {
    if (!marking.obstacle.isEmpty()) {
        return marking.obstacle.simplified();
    }
    if (marking.wrong) {
        return fill(tr("Wrong for piles of %1."), Sentences::piles(*marking.wrong));
    }
    if (!marking.missing) {
        return {};
    }
    return Sentences::join(
        {fill(tr("No answer for piles of %1."), Sentences::piles(*marking.missing)),
         marking.cutOff ? tr("The output looks cut off.") : QString()});
}

ClassMarks::ClassMarks() {
    connect(&work_, &QFutureWatcherBase::resultsReadyAt, this, [this](int /*first*/, int end) {
        while (rows_.size() < end) {
            rows_ << work_.resultAt(static_cast<int>(rows_.size()));
        }
        emit changed();
    });
    connect(&work_, &QFutureWatcherBase::finished, this, [this] {
        atWork_ = false;
        emit changed();
    });
}

void ClassMarks::start(const Rules& rules, const QStringList& paths) {
    Q_ASSERT(!paths.isEmpty());
    close();
    open_ = true;
    atWork_ = true;
    const auto promise = std::make_shared<QPromise<Row>>();
    promise->start();
    work_.setFuture(promise->future());
    QThreadPool::globalInstance()->start([promise, rules, paths] {
        markAll(rules, paths, *promise);
        promise->finish();
    });
}

void ClassMarks::close() {
    work_.cancel();
    rows_.clear();
    open_ = false;
    emit cleared();
}

QString ClassMarks::summary() const {
    if (atWork_) {
        const Count all = work_.progressMaximum();
        return all == 0 ? tr("Looking for files…")
                        : fill(tr("Marking: %1 of %2 files"), rows_.size(), all);
    }
    const auto count = [this](auto test) {
        return std::ranges::count_if(rows_, test, &Row::marking);
    };
    const Count passed = count(&Marking::passes);
    const Count unmarked = count([](const Marking& each) { return !each.obstacle.isEmpty(); });
    return fill(tr("Passed: %1. Not passed: %2. Not marked: %3."), passed,
                rows_.size() - passed - unmarked, unmarked);
}

QString ClassMarks::asCells() const {
    QStringList lines{
        QStringList{tr("Name"), tr("Right"), tr("Out of"), tr("Smallest fault")}.join(u'\t')};
    for (const Row& row : rows_) {
        // Plain numbers, so that the spreadsheet can work with them.
        const bool marked = row.marking.obstacle.isEmpty();
        lines << QStringList{spreadsheetCell(row.name),
                             marked ? QString::number(row.marking.right) : row.mark(),
                             marked ? QString::number(row.marking.total) : QString(),
                             spreadsheetCell(row.fault())}
                     .join(u'\t');
    }
    return lines.join(u'\n') + u'\n';
}

} // namespace coin
