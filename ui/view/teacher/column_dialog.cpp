#include "ui/view/teacher/column_dialog.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/view/teacher/drop_down.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QSet>
#include <QTableWidget>

namespace coin {
namespace {

enum RowPart { FirstPile, SecondPile, Question, Answer };

/// There is always a column for each pile.
qsizetype columnsIn(const ColumnQuestion& rows) {
    qsizetype most = rows.inOrder.columns.second + 1;
    for (const Line& line : rows.lines) {
        most = std::max(most, line.cells.size());
    }
    return most;
}

QString shownText(const Cell& cell) {
    return Input::excerpt(cell.text.simplified());
}

QTableWidget* previewOf(const ColumnQuestion& rows) {
    auto* table =
        new QTableWidget(static_cast<int>(rows.lines.size()), static_cast<int>(columnsIn(rows)));
    table->setAccessibleName(ColumnDialog::tr("The first lines"));
    table->setEditTriggers(QTableWidget::NoEditTriggers);
    table->setSelectionMode(QTableWidget::NoSelection);
    table->setTabKeyNavigation(false);
    for (int row = 0; row < table->rowCount(); ++row) {
        const Line& line = rows.lines[row];
        table->setVerticalHeaderItem(
            row, new QTableWidgetItem(fill(ColumnDialog::tr("Line %1"), line.number)));
        for (int column = 0; column < line.cells.size(); ++column) {
            table->setItem(row, column, new QTableWidgetItem(shownText(line.at(column))));
        }
    }
    return table;
}

QLabel* paragraphOf(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

} // namespace

void ColumnDialog::readAsking(QWidget* over, Coins values, const Read& read) {
    try {
        read(std::nullopt);
    } catch (const UncertainRows& uncertain) {
        ColumnDialog dialog(ColumnQuestion::about(uncertain, values), values, over);
        if (dialog.exec() == Accepted) {
            read(dialog.chosen());
        }
    }
}

ColumnDialog::ColumnDialog(ColumnQuestion rows, Coins values, QWidget* parent)
    : QDialog(parent), rows_(std::move(rows)), form_(new QFormLayout(this)),
      preview_(previewOf(rows_)), headed_(new QCheckBox), refusal_(paragraphOf({})) {
    setWindowTitle(tr("What does each column hold?"));
    form_->addRow(paragraphOf(fill(
        tr("Line %1 leaves it unclear which numbers are the piles. Check the names above the columns, and change any that are wrong."),
        rows_.line)));
    if (rows_.garbled) {
        form_->addRow(paragraphOf(
            tr("Some of that line cannot be read. Save the file as UTF-8, and open it again.")));
    }
    form_->addRow(preview_);
    const Count firstLine = rows_.lines.first().number;
    const Count lastOnTop = rows_.lines[static_cast<qsizetype>(linesOnTop()) - 1].number;
    headed_->setText(
        lastOnTop == firstLine
            ? fill(tr("Line %1 is a &heading or a title: skip it"), firstLine)
            : fill(tr("Lines %1 to %2 are &headings or titles: skip them"), firstLine, lastOnTop));
    headed_->setChecked(rows_.inOrder.linesSkipped > 0);
    form_->addRow(headed_);

    const Columns& inOrder = rows_.inOrder.columns;
    addPart(fill(tr("&First pile, coins of %1:"), values.first),
            fill(tr("Coins of %1"), values.first), false, inOrder.first);
    addPart(fill(tr("&Second pile, coins of %1:"), values.second),
            fill(tr("Coins of %1"), values.second), false, inOrder.second);
    addPart(tr("&Question:"), tr("Question"), true, inOrder.unheaded);
    // Where spaces part the cells, the next column is only the question's second word.
    addPart(tr("A&nswer:"), tr("Answer"), true,
            rows_.spaced ? std::nullopt : std::optional(inOrder.unheaded + 1));

    form_->addRow(refusal_);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    add_ = buttons->addButton(tr("&Add the rows"), QDialogButtonBox::AcceptRole);
    form_->addRow(buttons);
    add_->setDefault(true);
    connect(headed_, &QCheckBox::toggled, this, &ColumnDialog::display);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    display();
    resize(90 * fontMetrics().averageCharWidth(), sizeHint().height());
    parts_.first().list->setFocus();
}

void ColumnDialog::addPart(const QString& label, const QString& title, bool optional,
                           std::optional<qsizetype> column) {
    auto* list = new DropDown({});
    if (optional) {
        list->addItem(tr("None"));
    }
    // Each column is known by its cell in the heading or, with no heading, in the first row.
    const Line& sample = rows_.lines[static_cast<qsizetype>(linesOnTop()) - 1];
    for (qsizetype each = 0; each < preview_->columnCount(); ++each) {
        const QString name = rows_.garbled ? QString() : shownText(sample.at(each));
        list->addItem(name.isEmpty() ? fill(tr("Column %1"), each + 1)
                                     : fill(tr("Column %1: %2"), each + 1, name),
                      each);
        if (each == column) {
            list->setCurrentIndex(list->count() - 1);
        }
    }
    form_->addRow(label, list);
    parts_.append({title, list});
    connect(list, &QComboBox::currentIndexChanged, this, &ColumnDialog::display);
}

std::optional<qsizetype> ColumnDialog::columnOf(qsizetype part) const {
    const QVariant column = parts_[part].list->currentData();
    return column.isValid() ? std::optional(column.value<qsizetype>()) : std::nullopt;
}

std::size_t ColumnDialog::linesOnTop() const {
    return std::max<std::size_t>(rows_.inOrder.linesSkipped, 1);
}

Layout ColumnDialog::chosen() const {
    Columns columns{.first = columnOf(FirstPile).value(),
                    .second = columnOf(SecondPile).value(),
                    .question = columnOf(Question),
                    .answer = columnOf(Answer)};
    // A question that is made of words runs on to the end of its line.
    if (rows_.spaced && !columns.answer &&
        columns.question > std::max(columns.first, columns.second)) {
        columns.unheaded = std::exchange(columns.question, std::nullopt).value();
    }
    return {columns, headed_->isChecked() ? linesOnTop() : 0};
}

void ColumnDialog::display() {
    const Layout layout = chosen();
    QStringList titles;
    for (qsizetype column = 0; column < preview_->columnCount(); ++column) {
        titles << (column < layout.columns.unheaded ? tr("Left out") : parts_[Question].title);
    }
    QSet<qsizetype> taken;
    bool shared = false;
    for (qsizetype part = 0; part < parts_.size(); ++part) {
        if (const std::optional<qsizetype> column = columnOf(part)) {
            shared = shared || taken.contains(*column);
            taken << *column;
            titles[*column] = parts_[part].title;
        }
    }
    preview_->setHorizontalHeaderLabels(titles);
    QFont font = preview_->font();
    for (int row = 0; row < preview_->rowCount(); ++row) {
        font.setItalic(std::cmp_less(row, layout.linesSkipped));
        for (int column = 0; column < rows_.lines[row].cells.size(); ++column) {
            preview_->item(row, column)->setFont(font);
        }
    }
    preview_->resizeColumnsToContents();
    add_->setEnabled(!shared);
    refusal_->setText(shared ? tr("One column is chosen twice. Choose another, or None.")
                             : QString());
}

} // namespace coin
