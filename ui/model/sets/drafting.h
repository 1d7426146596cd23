#pragma once

#include "engine/match.h"
#include "ui/model/sets/rows.h"
#include "ui/model/storage/writer.h"

namespace coin {

/// The teacher's draft, and every way to change it. Each change is kept on disk, in a file that
/// all windows share without a lock: each takes up what another has written.
class Drafting : public QObject {
    Q_OBJECT

public:
    Drafting(QString path, const Rules& rules);

    /// Takes up the draft on disk, unless this one has changes that are not there yet.
    void catchUp();

    [[nodiscard]] const SetDraft& draft() const { return draft_; }
    [[nodiscard]] const Review& review() const { return review_; }
    /// What the last change did, or why it failed. May be empty.
    [[nodiscard]] const QString& notice() const { return notice_; }
    [[nodiscard]] bool holdsUnsavedRows() const { return draft_.unsaved && !draft_.rows.empty(); }

    void replace(const PositionSet& set);
    /// Throws BadInput.
    void replace(const RowsFile& file);
    void setTitle(const QString& title);
    void setTask(Task task);
    void setRules(const DraftRules& rules);
    /// `row` may be the one after the last.
    void setCell(int row, int column, const QString& text);
    /// Adds `by` to a pile. A cell that holds no pile stays as it is.
    void stepPile(int row, int column, int by);
    void addPiles(const Match& onTable);
    void paste(const QString& text);
    /// Whether both rows were there to swap.
    bool swapRows(int one, int another);
    void removeRows(const QList<int>& rows);
    /// Marked rows are in no file, so a draft that has any stays unsaved.
    void markSaved();
    void tell(const QString& notice);

signals:
    /// Of the draft or of the notice.
    void changed();

private:
    /// Throws BadInput.
    void addRows(SetDraft draft, const QString& text);
    void edit(SetDraft draft, const QString& notice = {});
    void take(const SetDraft& draft, const QString& notice);
    void keep();
    /// Throws BadInput, and then the file is set aside.
    [[nodiscard]] SetDraft stored() const;
    void addRowsOf(const SetDraft& theirs, const SetDraft& before);

    QString path_;
    SetDraft draft_;
    Review review_;
    QString notice_;
    SetDraft lastStored_; ///< The writer's thread has it until all is stored.
    Count changes_ = 0;
    Count storedChanges_ = 0;
    Writer writer_;
};

} // namespace coin
