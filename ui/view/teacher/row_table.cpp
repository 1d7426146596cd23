#include "ui/view/teacher/row_table.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/accessibility.h"

#include <QAction>
#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QStyledItemDelegate>

namespace coin {
namespace {

enum DraftColumn { FirstColumn, SecondColumn, QuestionColumn, RemarkColumn, DraftColumns };

/// Passes on each key as it is typed, so that a kill loses none, and lets a mouse step a pile.
class CellTyping : public QStyledItemDelegate {
public:
    explicit CellTyping(RowTable* table) : QStyledItemDelegate(table), table_(table) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        auto* field = new QLineEdit(parent);
        field->setAccessibleName(table_->horizontalHeaderItem(index.column())->text());
        field->setProperty("before", index.data());
        if (index.column() != QuestionColumn) {
            addStep(field, QStyle::SP_ArrowUp, RowTable::tr("One more"), 1);
            addStep(field, QStyle::SP_ArrowDown, RowTable::tr("One fewer"), -1);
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
                editor->setProperty("text", editor->property("before"));
            } else if (key->matches(QKeySequence::Paste) && clipboardHoldsCells()) {
                emit table_->pasteRequested();
                return true;
            }
        }
        return QStyledItemDelegate::eventFilter(editor, event);
    }

private:
    static bool clipboardHoldsCells() {
        const QString text = QGuiApplication::clipboard()->text().trimmed();
        return text.contains(u'\t') || text.contains(u'\n');
    }

    static void addStep(QLineEdit* field, QStyle::StandardPixmap icon, const QString& name,
                        int by) {
        QAction* step =
            field->addAction(field->style()->standardIcon(icon), QLineEdit::TrailingPosition);
        step->setText(name);
        connect(step, &QAction::triggered, field, [field, by] {
            field->setText(QString::number(
                std::clamp<Count>(Count{field->text().toInt()} + by, 0, maxTablePile)));
        });
    }

    RowTable* table_;
};

} // namespace

RowTable::RowTable(QWidget* parent) : QTableWidget(0, DraftColumns, parent) {
    setAccessibleName(tr("Positions"));
    setItemDelegate(new CellTyping(this));
    setEditTriggers(DoubleClicked | SelectedClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    setHorizontalHeaderLabels({{}, {}, tr("Question (optional)"), tr("Remark")});
    constexpr int roomForSteps = 56;
    horizontalHeader()->setDefaultSectionSize(fontMetrics().horizontalAdvance("10,000") +
                                              roomForSteps);
    horizontalHeader()->setSectionResizeMode(QuestionColumn, QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(RemarkColumn, QHeaderView::Stretch);
    verticalHeader()->setMinimumSectionSize(2 * fontMetrics().height());
    verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    // A remark wraps to its column, which has its width only once the table is shown.
    connect(horizontalHeader(), &QHeaderView::sectionResized, this, &RowTable::resizeRowsToContents,
            Qt::QueuedConnection);
    connect(this, &QTableWidget::cellChanged, this, [this](int row, int column) {
        if (row == rowCount() - 1 && !item(row, column)->text().isEmpty()) {
            addRow({});
        }
        emit edited();
    });
}

std::vector<DraftRow> RowTable::rows() const {
    std::vector<DraftRow> all;
    all.reserve(static_cast<std::size_t>(rowCount()));
    for (int row = 0; row < rowCount(); ++row) {
        all.push_back({item(row, FirstColumn)->text(), item(row, SecondColumn)->text(),
                       item(row, QuestionColumn)->text()});
    }
    while (!all.empty() && all.back().blank()) {
        all.pop_back();
    }
    return all;
}

void RowTable::addRow(const DraftRow& row) {
    const QSignalBlocker quiet(this);
    const int last = rowCount();
    insertRow(last);
    for (int column = 0; const QString& text : {row.first, row.second, row.question, QString()}) {
        setItem(last, column++, new QTableWidgetItem(text));
    }
    item(last, RemarkColumn)->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
}

void RowTable::setRows(const std::vector<DraftRow>& rows) {
    setRowCount(0);
    for (const DraftRow& row : rows) {
        addRow(row);
    }
    addRow({});
    setCurrentCell(rowCount() - 1, FirstColumn);
}

void RowTable::replaceRows(const std::vector<DraftRow>& rows, int current) {
    const int column = std::max(currentColumn(), 0);
    setRows(rows);
    setCurrentCell(std::min(current, rowCount() - 1), column, QItemSelectionModel::ClearAndSelect);
    emit edited();
}

void RowTable::append(const std::vector<DraftRow>& added) {
    std::vector<DraftRow> all = rows();
    all.insert(all.end(), added.begin(), added.end());
    replaceRows(all, static_cast<int>(all.size()) - 1);
}

void RowTable::shift(int by) {
    std::vector<DraftRow> all = rows();
    const int from = currentRow();
    if (std::min(from, from + by) >= 0 && std::max(from, from + by) < std::ssize(all)) {
        std::iter_swap(all.begin() + from, all.begin() + from + by);
        replaceRows(all, from + by);
    }
}

void RowTable::removeSelected() {
    std::vector<DraftRow> kept;
    for (int index = 0; const DraftRow& row : rows()) {
        if (!selectionModel()->rowIntersectsSelection(index++)) {
            kept.push_back(row);
        }
    }
    replaceRows(kept, currentRow());
}

void RowTable::annotate(const QStringList& pileNames, const std::vector<CheckedRow>& checked) {
    const QSignalBlocker quiet(this);
    setHorizontalHeaderLabels(pileNames);
    const QIcon warning = style()->standardIcon(QStyle::SP_MessageBoxWarning);
    for (int row = 0; row < rowCount(); ++row) {
        const CheckedRow result =
            row < std::ssize(checked) ? checked[static_cast<std::size_t>(row)] : CheckedRow{};
        if (QTableWidgetItem* cell = item(row, RemarkColumn); cell->text() != result.remark) {
            cell->setText(result.remark);
            cell->setData(Qt::DecorationRole, result.bad() ? QVariant(warning) : QVariant());
        }
    }
}

/// Tab goes from a question on to the next row, since a remark cannot be typed in.
QModelIndex RowTable::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    const QModelIndex next = QTableWidget::moveCursor(action, modifiers);
    if (next.column() == RemarkColumn && action == MoveNext) {
        return next.sibling(next.row() + 1, FirstColumn);
    }
    return next.column() == RemarkColumn && action == MovePrevious
               ? next.siblingAtColumn(QuestionColumn)
               : next;
}

void RowTable::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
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
        emit pasteRequested();
    } else {
        QTableWidget::keyPressEvent(event);
    }
}

} // namespace coin
