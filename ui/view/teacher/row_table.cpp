#include "ui/view/teacher/row_table.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/teacher/column_dialog.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace coin {
namespace {

enum DraftColumn {
    FirstColumn,
    SecondColumn,
    QuestionColumn,
    AnswerColumn,
    WinnerColumn,
    RemarkColumn,
    DraftColumns
};

/// A spreadsheet ends even one cell with a line break.
bool clipboardHoldsCells() {
    const QString text = QGuiApplication::clipboard()->text();
    return text.contains(u'\t') || text.contains(u'\n');
}

/// Passes on each key as it is typed, so that a kill loses none, and lets a mouse step a pile.
class CellTyping : public QStyledItemDelegate {
public:
    CellTyping(Workbench& workbench, RowTable* table)
        : QStyledItemDelegate(table), workbench_(workbench), table_(table) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* field = new QLineEdit(parent);
        field->setAccessibleName(table_->horizontalHeaderItem(index.column())->text());
        if (index.column() < QuestionColumn) {
            addStep(field, index, QStyle::SP_ArrowUp, RowTable::tr("One more"), 1);
            addStep(field, index, QStyle::SP_ArrowDown, RowTable::tr("One fewer"), -1);
        }
        connect(field, &QLineEdit::textChanged, table_,
                [cell = table_->item(index.row(), index.column())](const QString& text) {
                    cell->setText(text);
                });
        return field;
    }

    /// Setting the same text again would move the cursor.
    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (editor->property("text") != index.data()) {
            QStyledItemDelegate::setEditorData(editor, index);
        }
    }

protected:
    bool eventFilter(QObject* editor, QEvent* event) override {
        if (event->type() == QEvent::KeyPress) {
            const auto* key = dynamic_cast<QKeyEvent*>(event);
            if (key->matches(QKeySequence::Cancel)) {
                workbench_.cancelTyping();
            } else if (key->matches(QKeySequence::Paste) && clipboardHoldsCells()) {
                table_->pasteAtCursor();
                return true;
            }
        }
        return QStyledItemDelegate::eventFilter(editor, event);
    }

private:
    void addStep(QLineEdit* field, const QModelIndex& cell, QStyle::StandardPixmap icon,
                 const QString& name, int by) const {
        QAction* step =
            field->addAction(field->style()->standardIcon(icon), QLineEdit::TrailingPosition);
        step->setText(name);
        connect(step, &QAction::triggered, field,
                [this, cell, by] { workbench_.stepPile(cell.row(), cell.column(), by); });
    }

    Workbench& workbench_;
    RowTable* table_;
};

} // namespace

RowTable::RowTable(Workbench& workbench, QWidget* parent)
    : QTableWidget(0, DraftColumns, parent), workbench_(workbench) {
    setAccessibleName(tr("Positions"));
    setItemDelegate(new CellTyping(workbench, this));
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    setHorizontalHeaderLabels({{},
                               {},
                               tr("Question (optional)"),
                               tr("Answer (optional)"),
                               tr("If Alice starts"),
                               tr("Remark")});
    constexpr int roomForSteps = 56;
    horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("10,000") +
                                              roomForSteps);
    for (const int column : {QuestionColumn, AnswerColumn, RemarkColumn}) {
        horizontalHeader()->setSectionResizeMode(column, QHeaderView::Stretch);
    }
    verticalHeader()->setMinimumSectionSize(2 * fontMetrics().height());
    verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    // A remark wraps to its column, which has its width only once the table is shown.
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &RowTable::resizeRowsToContents,
            Qt::QueuedConnection);
    connect(this, &QTableWidget::cellChanged, this, [this](int row, int column) {
        workbench_.setCell(row, column, item(row, column)->text());
    });
    connect(&workbench, &Workbench::changed, this, &RowTable::display);
    display();
    goToRow(rowCount() - 1);
}

void RowTable::display() {
    const QSignalBlocker quiet(this);
    const std::vector<DraftRow>& rows = workbench_.draft().rows;
    const Findings& findings = workbench_.findings();
    setHorizontalHeaderLabels(findings.pileNames);
    // A row that is being typed in stays, even once it is empty.
    const int typedRow = state() == EditingState ? currentRow() : 0;
    setRowCount(std::max(static_cast<int>(rows.size()), typedRow) + 1);
    const QIcon warning = style()->standardIcon(QStyle::SP_MessageBoxWarning);
    for (int row = 0; row < rowCount(); ++row) {
        const auto index = static_cast<std::size_t>(row);
        const DraftRow cells = index < rows.size() ? rows[index] : DraftRow{};
        const Findings::Row result = index < rows.size() ? findings.rows[index] : Findings::Row{};
        for (int column = FirstColumn; column <= AnswerColumn; ++column) {
            showText(row, column, cells.*rowCells.at(static_cast<std::size_t>(column)));
        }
        showText(row, WinnerColumn, result.winner);
        QTableWidgetItem* remark = showText(row, RemarkColumn, result.remark);
        const bool warns = result.flagged || result.disputed;
        const bool hasIcon = !remark->icon().isNull();
        if (warns != hasIcon) {
            remark->setData(Qt::DecorationRole, warns ? QVariant(warning) : QVariant());
        }
    }
}

QTableWidgetItem* RowTable::showText(int row, int column, const QString& text) {
    if (item(row, column) == nullptr) {
        auto* cell = new QTableWidgetItem;
        cell->setFlags(cell->flags().setFlag(Qt::ItemIsEditable, column < std::ssize(rowCells)));
        setItem(row, column, cell);
    }
    item(row, column)->setText(text);
    return item(row, column);
}

QList<int> RowTable::selectedRows() const {
    QList<int> rows;
    for (int row = 0; row < rowCount(); ++row) {
        if (selectionModel()->rowIntersectsSelection(row)) {
            rows << row;
        }
    }
    return rows;
}

void RowTable::goToRow(int row) {
    setCurrentCell(std::clamp(row, 0, rowCount() - 1), std::max(currentColumn(), 0),
                   QItemSelectionModel::ClearAndSelect);
}

void RowTable::goToLastRow() {
    goToRow(rowCount() - 2);
}

void RowTable::paste(std::optional<Workbench::Place> at) {
    const int before = rowCount();
    const QString text = QGuiApplication::clipboard()->text();
    ColumnDialog::readAsking(
        this, workbench_.draft().rules.values,
        [&](const std::optional<Layout>& chosen) { workbench_.paste(text, at, chosen); });
    // On to the empty row, so that more rows can be pasted and replace none.
    const bool atEnd = !at || (at->column == FirstColumn && at->row == before - 1);
    if (atEnd && rowCount() > before) {
        setCurrentCell(rowCount() - 1, FirstColumn, QItemSelectionModel::ClearAndSelect);
    }
}

void RowTable::shift(int by) {
    if (workbench_.swapRows(currentRow(), currentRow() + by)) {
        goToRow(currentRow() + by);
    }
}

void RowTable::removeSelected() {
    const QList<int> rows = selectedRows();
    workbench_.removeRows(rows);
    goToRow(rows.value(0, currentRow()));
}

/// Tab goes from an answer on to the next row, since the other cells cannot be typed in.
QModelIndex RowTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const QModelIndex next = QTableWidget::moveCursor(action, modifiers);
    if (next.column() > AnswerColumn && action == MoveNext) {
        return next.sibling(next.row() + 1, FirstColumn);
    }
    if (next.column() > AnswerColumn && action == MovePrevious) {
        return next.siblingAtColumn(AnswerColumn);
    }
    return next;
}

void RowTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    workbench_.endTyping();
    QTableWidget::closeEditor(editor, hint);
    const int below = currentRow() + 1;
    if (hint == QAbstractItemDelegate::SubmitModelCache && below < rowCount()) {
        // Enter goes down, as in a spreadsheet, and to the start of a new row.
        setCurrentCell(below, below == rowCount() - 1 ? FirstColumn : currentColumn());
    } else if (state() == EditingState) {
        // Tab has opened the next cell for typing at once, and Orca then says nothing of it.
        //: For a screen reader: a row's number, then a column's heading.
        const QString place =
            fill(tr("Row %1, %2"), currentRow() + 1, horizontalHeaderItem(currentColumn())->text());
        announce(this, paragraph({place, currentItem()->text(),
                                  item(currentRow(), RemarkColumn)->text()}));
    }
}

void RowTable::keyPressEvent(QKeyEvent* event) {
    if (event->matches(QKeySequence::Paste)) {
        pasteAtCursor();
    } else if (event->matches(QKeySequence::Copy)) {
        copySelected();
    } else if (event->matches(QKeySequence::Cut)) {
        copySelected();
        if (wholeRowsAreSelected()) {
            removeSelected();
        } else {
            clearSelected();
        }
    } else if (event->key() == Qt::Key_Delete || event->key() == Qt::Key_Backspace) {
        clearSelected();
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

bool RowTable::wholeRowsAreSelected() const {
    for (const int row : selectedRows()) {
        for (int column = FirstColumn; column <= AnswerColumn; ++column) {
            if (!item(row, column)->isSelected()) {
                return false;
            }
        }
    }
    return true;
}

QList<std::pair<int, int>> RowTable::selectedCells() const {
    QList<std::pair<int, int>> cells;
    for (const QModelIndex& cell : selectedIndexes()) {
        if (cell.column() <= AnswerColumn) {
            cells.append({cell.row(), cell.column()});
        }
    }
    return cells;
}

void RowTable::clearSelected() {
    workbench_.clearCells(selectedCells());
}

void RowTable::copySelected() {
    const QList<std::pair<int, int>> cells = selectedCells();
    if (cells.isEmpty()) {
        return;
    }
    const auto [left, right] = std::ranges::minmax(cells, {}, &std::pair<int, int>::second);
    QList<QStringList> block;
    for (const int row : selectedRows()) {
        if (row >= std::ssize(workbench_.draft().rows)) {
            break;
        }
        QStringList& texts = block.emplaceBack();
        for (int column = left.second; column <= right.second; ++column) {
            texts << (item(row, column)->isSelected() ? item(row, column)->text() : QString());
        }
    }
    QGuiApplication::clipboard()->setText(Workbench::textOf(block, left.second));
}

void RowTable::pasteAtCursor() {
    if (currentRow() >= 0 && currentColumn() <= AnswerColumn) {
        paste({{currentRow(), currentColumn()}});
    } else {
        paste();
    }
}

} // namespace coin
