#pragma once

#include "engine/match.h"
#include "ui/model/files/own_file.h"
#include "ui/model/files/writer.h"
#include "ui/model/sets/document.h"
#include "ui/model/sets/rows/row_reader.h"

namespace coin {

/// The teacher's draft, and every way to change it. Each change is saved at once. All windows share
/// that file without a lock, and each takes up what another has written.
class Workbench : public QObject {
    Q_OBJECT

public:
    /// A cell that can be typed in.
    struct Place {
        int row;
        int column;
    };

    explicit Workbench(QString path);

    /// Stores what is not on disk yet, and waits for that. False if it fails.
    [[nodiscard]] bool finish();
    /// Takes up the draft on disk, unless this one has changes that are not there yet.
    void catchUp();

    [[nodiscard]] const SetDraft& draft() const { return draft_; }
    [[nodiscard]] const Findings& findings() const { return findings_; }
    /// What the last change did, or why it failed. May be empty.
    [[nodiscard]] const QString& notice() const { return notice_; }
    [[nodiscard]] bool holdsUnsavedRows() const { return draft_.unsaved && !draft_.rows.empty(); }

    /// Rows of cells as a spreadsheet takes them.
    [[nodiscard]] static QString textOf(const QList<QStringList>& block, int firstColumn);
    [[nodiscard]] bool canUndo() const { return !earlier_.isEmpty(); }
    [[nodiscard]] bool canRedo() const { return !later_.isEmpty(); }

    void undo() { travel(earlier_, later_); }
    void redo() { travel(later_, earlier_); }
    /// What is typed in one cell or field is one step to undo, until this is called.
    void endTyping() { typingIn_.clear(); }
    void cancelTyping();

    /// Notes a choice that was made outside the editor, for the next new set or worksheet.
    void chooseRules(const Rules& rules);
    void replace(const PositionSet& set);
    /// Throws BadInput. `chosen` answers UncertainRows.
    void replace(const RowsFile& file, const std::optional<Layout>& chosen = {});
    void setTitle(const QString& title);
    void setTask(Task task);
    void setRules(const RulesChoice& rules);
    /// `row` may be the one after the last.
    void setCell(int row, int column, const QString& text);
    /// Each is a row and a column.
    void clearCells(const QList<std::pair<int, int>>& cells);
    /// Adds `by` to a pile. A cell that holds no pile stays as it is.
    void stepPile(int row, int column, int by);
    void addPiles(const Match& onTable);
    /// Fills the table from `at`, cell for cell. With no place, or at the start of the empty row,
    /// it reads the text as rows, and adds them. Throws UncertainRows, which `chosen` answers. Any
    /// other fault becomes the notice.
    void paste(const QString& text, std::optional<Place> at = {},
               const std::optional<Layout>& chosen = {});
    /// False if either row does not exist.
    bool swapRows(int one, int another);
    void removeRows(const QList<int>& rows);
    /// Flagged rows are in no file, so a draft that has any stays unsaved.
    void markSaved();
    void tell(const QString& notice);

signals:
    /// The draft or the notice has changed.
    void changed();

private:
    // These two throw BadInput.
    void addRows(SetDraft draft, const QString& text, const std::optional<Layout>& chosen);
    void putCells(int row, int column, const QString& text);

    [[nodiscard]] static SetDraft withCell(SetDraft draft, int row, int column,
                                           const QString& text);
    /// Leaves the draft unsaved. `field` names what is being typed in, if anything is.
    void edit(SetDraft draft, const QString& notice = {}, const QString& field = {});
    /// Makes a step that can be undone.
    void step(const SetDraft& draft, const QString& notice = {}, const QString& field = {});
    void travel(QList<SetDraft>& from, QList<SetDraft>& to);
    void show(const SetDraft& draft, const QString& notice = {});
    void keep();
    /// Throws Failure.
    [[nodiscard]] SetDraft stored();
    void addRowsOf(const SetDraft& theirs, const SetDraft& before);

    SetDraft draft_;
    QList<SetDraft> earlier_;
    QList<SetDraft> later_;
    QString typingIn_;
    Findings findings_;
    QString notice_;
    // While a change is being stored, only the writer's thread may touch these two.
    OwnFile file_;
    SetDraft lastStored_;
    Count changes_ = 0;
    Count storedChanges_ = 0;
    Writer writer_;
};

} // namespace coin
