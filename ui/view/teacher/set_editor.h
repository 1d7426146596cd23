#pragma once

#include "ui/model/sets/document.h"
#include "ui/model/sets/puzzle.h"
#include "ui/model/sets/workbench.h"
#include "ui/view/controls/rules_picker.h"
#include "ui/view/teacher/drop_down.h"

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QLineEdit>

namespace coin {

/// Edits a teacher's own positions. Showing, printing and files are left to whoever owns it.
class SetEditor : public QDialog {
    Q_OBJECT

public:
    SetEditor(Workbench& workbench, const Match& onTable, QWidget* parent);

    /// Replaces the draft, after asking if it holds unsaved work. Says whether it did.
    bool edit(const PositionSet& set);
    void startNew();
    /// Throws BadInput.
    void editRows(const RowsFile& file);
    void markSaved() { workbench_.markSaved(); }

signals:
    // The first three are sent only while the draft has a good row.
    void useRequested(coin::Use use);
    void saveRequested();
    void saveForPupilsRequested();
    void openRequested();
    void fileDropped(const QString& path);

protected:
    void changeEvent(QEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    template <typename Action>
    QPushButton* addButton(QBoxLayout* row, const QString& text, Action action);
    /// What a question opens over. The editor is not on show yet when it is opened for a file.
    [[nodiscard]] QWidget* front();
    [[nodiscard]] bool mayReplace();
    void display();

    Workbench& workbench_;
    QLineEdit* title_ = new QLineEdit;
    QComboBox* task_ = new DropDown(Puzzle::requests());
    RulesPicker* rules_ = new RulesPicker(nullptr);
    QLabel* summary_ = new QLabel(this);
    QLabel* notice_ = new QLabel(this);
    QPushButton* undo_ = nullptr;
    QPushButton* redo_ = nullptr;
    QList<QPushButton*> uses_;
};

} // namespace coin
