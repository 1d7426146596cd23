#pragma once

#include "ui/model/sets/set_draft.h"

#include <QTableWidget>

namespace coin {

/// The rows of a draft, with a blank one always at the end to type in.
class RowTable : public QTableWidget {
    Q_OBJECT

public:
    explicit RowTable(QWidget* parent);

    /// Without the blank ones at the end.
    [[nodiscard]] std::vector<DraftRow> rows() const;
    void setRows(const std::vector<DraftRow>& rows);
    void append(const std::vector<DraftRow>& added);
    /// Moves the current row up (-1) or down (1).
    void shift(int by);
    void removeSelected();

    /// Names the piles' columns and puts each row's remark beside it.
    void annotate(const QStringList& pileNames, const std::vector<CheckedRow>& checked);

signals:
    /// By the user, at every key, and by every change above but `setRows`.
    void edited();
    void pasteRequested();

protected:
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void keyPressEvent(QKeyEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    void replaceRows(const std::vector<DraftRow>& rows, int current);
    void addRow(const DraftRow& row);
};

} // namespace coin
