#pragma once

#include "ui/model/sets/column_question.h"

#include <QDialog>

#include <functional>

class QCheckBox;
class QComboBox;
class QFormLayout;
class QLabel;
class QTableWidget;

namespace coin {

/// Shows the first lines of rows that are not certain, and asks what each column holds. It starts
/// with the columns in order, and shows above them what each would become.
class ColumnDialog : public QDialog {
    Q_OBJECT

public:
    using Read = std::function<void(const std::optional<Layout>&)>;

    /// Calls `read`. If the rows are not certain, asks, and calls it again with the answer.
    /// `values` are those of the coins that the rows are read for.
    static void readAsking(QWidget* over, Coins values, const Read& read);

private:
    /// A pile, the question or the answer, and the list in which its column is chosen.
    struct Part {
        QString title;
        QComboBox* list;
    };

    ColumnDialog(ColumnQuestion rows, Coins values, QWidget* parent);

    void addPart(const QString& label, const QString& title, bool optional,
                 std::optional<qsizetype> column);
    /// Empty for a part that no column holds.
    [[nodiscard]] std::optional<qsizetype> columnOf(qsizetype part) const;
    /// How many lines the check box is about.
    [[nodiscard]] std::size_t linesOnTop() const;
    [[nodiscard]] Layout chosen() const;
    void display();

    ColumnQuestion rows_;
    QFormLayout* form_;
    QTableWidget* preview_;
    QCheckBox* headed_;
    QList<Part> parts_; ///< In the order of a row's cells.
    QLabel* refusal_;
    QPushButton* add_ = nullptr;
};

} // namespace coin
