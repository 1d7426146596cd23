#pragma once

#include "ui/model/lessons/marking.h"

#include <QFutureWatcher>

namespace coin {

/// The marks of a class's files. They are read and marked on another thread, and come in one by
/// one.
class ClassMarks : public QObject {
    Q_OBJECT

public:
    struct Row {
        [[nodiscard]] QString mark() const;
        /// The smallest fault, or why there is no mark. Empty for a pass.
        [[nodiscard]] QString fault() const;

        QString name;
        Marking marking;
    };

    ClassMarks();
    ~ClassMarks() override { work_.cancel(); }
    Q_DISABLE_COPY_MOVE(ClassMarks)

    /// In place of any earlier marks. `paths` are of files or folders.
    void start(const Rules& rules, const QStringList& paths);
    void close();

    [[nodiscard]] bool isOpen() const { return open_; }
    [[nodiscard]] bool isAtWork() const { return atWork_; }
    [[nodiscard]] const QList<Row>& rows() const { return rows_; }
    /// How far it has come or, at the end, how many have passed.
    [[nodiscard]] QString summary() const;
    /// With a heading, for a spreadsheet.
    [[nodiscard]] QString asCells() const;

signals:
    void changed();
    void cleared();

private:
    QFutureWatcher<Row> work_;
    QList<Row> rows_;
    bool open_ = false;
    bool atWork_ = false;
};

} // namespace coin
