#pragma once

#include "engine/match.h"
#include "ui/model/sets/draft_keeper.h"

#include <QDialog>

class QBoxLayout;
class QLabel;

namespace coin {

class RowTable;
class SetFields;

/// Edits a teacher's own positions. Showing, printing and files are left to whoever owns it.
class SetEditor : public QDialog {
    Q_OBJECT

public:
    /// Every change is kept at `draftPath`, bad rows included, and is there the next time.
    SetEditor(const QString& draftPath, const Match& onTable, QWidget* parent);

    /// Replaces the draft, after asking if it holds unsaved work.
    void edit(const PositionSet& set);
    /// The good rows. There are none while the title or the rules are bad.
    [[nodiscard]] PositionSet set() const;
    /// Bad rows are in no file, so a draft that has any stays unsaved.
    void markSaved();
    void tell(const QString& message);

signals:
    // All but the last are sent only while `set()` has positions.
    void showRequested();
    void puzzlesRequested();
    void printRequested();
    void saveRequested();
    void openRequested();

private:
    template <typename Action>
    QPushButton* addButton(QBoxLayout* row, const QString& text, Action action);
    [[nodiscard]] SetDraft draft() const;
    void display(const SetDraft& draft);
    void noteChange(bool unsaved);
    void check();
    void addTablePiles();
    void paste();

    Match onTable_;
    SetFields* fields_;
    RowTable* rows_;
    QLabel* summary_;
    QLabel* notice_;
    QList<QPushButton*> uses_;
    DraftKeeper keeper_;
};

} // namespace coin
