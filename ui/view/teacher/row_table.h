#pragma once

#include "ui/model/sets/workbench.h"

#include <QTableWidget>

namespace coin {

/// The rows of a draft, with a blank one always at the end to type in.
class RowTable : public QTableWidget {
    Q_OBJECT

public:
    RowTable(Workbench& workbench, QWidget* parent);

    /// Fills the table from `at` with the clipboard's cells, or else adds its rows at the end.
    void paste(std::optional<Workbench::Place> at = {});
    void pasteAtCursor();
    void goToLastRow();
    /// Moves the current row up (-1) or down (1).
    void shift(int by);
    void removeSelected();

protected:
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void keyPressEvent(QKeyEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    void display();
    QTableWidgetItem* showText(int row, int column, const QString& text);
    [[nodiscard]] QList<int> selectedRows() const;
    /// Each is a row and a column that can be typed in.
    [[nodiscard]] QList<std::pair<int, int>> selectedCells() const;
    [[nodiscard]] bool wholeRowsAreSelected() const;
    void copySelected();
    void clearSelected();
    void goToRow(int row);

    Workbench& workbench_;
};

} // namespace coin
