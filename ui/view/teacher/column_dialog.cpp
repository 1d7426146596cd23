#include "ui/view/teacher/column_dialog.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/view/teacher/drop_down.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace coin {
namespace {

qsizetype columnsIn(const QList<Line>& lines) {
    qsizetype most = 0;
    for (const Line& line : lines) {
        most = std::max(most, line.cells.size());
    }
    return most;
}

QString shownText(const Cell& cell) {
    return Input::excerpt(cell.text.simplified());
}

QTableWidget* previewOf(const UnknownHeading::Details& heading) {
    const QList<Line>& lines = heading.firstLines;
    auto* table =
        new QTableWidget(static_cast<int>(lines.size()), static_cast<int>(columnsIn(lines)));
    table->setAccessibleName(ColumnDialog::tr("The first lines"));
    table->setEditTriggers(QTableWidget::NoEditTriggers);
    table->setSelectionMode(QTableWidget::NoSelection);
    table->setTabKeyNavigation(false);
    QStringList columnNames;
    for (int column = 0; column < table->columnCount(); ++column) {
        columnNames << fill(ColumnDialog::tr("Column %1"), column + 1);
    }
    table->setHorizontalHeaderLabels(columnNames);
    for (int row = 0; row < table->rowCount(); ++row) {
        const Line& line = lines[row];
        table->setVerticalHeaderItem(
            row, new QTableWidgetItem(fill(ColumnDialog::tr("Line %1"), line.number)));
        QFont font = table->font();
        font.setBold(line.number == heading.line);
        for (int column = 0; column < line.cells.size(); ++column) {
            auto* item = new QTableWidgetItem(shownText(line.at(column)));
            item->setFont(font);
            table->setItem(row, column, item);
        }
    }
    table->resizeColumnsToContents();
    return table;
}

/// The first entry chooses nothing.
QStringList choicesFor(const UnknownHeading::Details& heading) {
    const auto found = std::ranges::find(heading.firstLines, heading.line, &Line::number);
    Q_ASSERT_X(found != heading.firstLines.end(), "ColumnDialog",
               "the lines on show include the heading");
    const Line& line = *found;
    QStringList choices{ColumnDialog::tr("Choose a column")};
    for (qsizetype column = 0; column < columnsIn(heading.firstLines); ++column) {
        const QString name = heading.garbled ? QString() : shownText(line.at(column));
        choices << (name.isEmpty() ? fill(ColumnDialog::tr("Column %1"), column + 1)
                                   : fill(ColumnDialog::tr("Column %1: %2"), column + 1, name));
    }
    return choices;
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
    } catch (const UnknownHeading& unknown) {
        ColumnDialog dialog(unknown.details(), values, over);
        if (dialog.exec() == Accepted) {
            read(dialog.chosen());
        }
    }
}

ColumnDialog::ColumnDialog(const UnknownHeading::Details& heading, Coins values, QWidget* parent)
    : QDialog(parent), first_(new DropDown(choicesFor(heading))),
      second_(new DropDown(choicesFor(heading))) {
    setWindowTitle(tr("Which column holds each pile?"));
    auto* form = new QFormLayout(this);
    form->addRow(paragraphOf(fill(
        tr("Line %1 may be a heading, but the game cannot tell from it which column holds which pile. That line will not become a position."),
        heading.line)));
    if (heading.garbled) {
        form->addRow(paragraphOf(
            tr("Some of that line cannot be read. Save the file as UTF-8, and open it again.")));
    }
    form->addRow(previewOf(heading));
    form->addRow(fill(tr("&First pile, coins of %1:"), values.first), first_);
    form->addRow(fill(tr("&Second pile, coins of %1:"), values.second), second_);
    QLabel* refusal = paragraphOf({});
    form->addRow(refusal);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    QPushButton* add = buttons->addButton(tr("&Add the rows"), QDialogButtonBox::AcceptRole);
    form->addRow(buttons);
    add->setDefault(true);
    resize(80 * fontMetrics().averageCharWidth(), sizeHint().height());

    const auto check = [this, add, refusal] {
        const PileColumns piles = chosen();
        const bool bothChosen = piles.first >= 0 && piles.second >= 0;
        const bool same = bothChosen && piles.first == piles.second;
        add->setEnabled(bothChosen && !same);
        refusal->setText(same ? tr("Each pile needs a column of its own.") : QString());
    };
    connect(first_, &QComboBox::currentIndexChanged, this, check);
    connect(second_, &QComboBox::currentIndexChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
    first_->setFocus();
}

PileColumns ColumnDialog::chosen() const {
    return {first_->currentIndex() - 1, second_->currentIndex() - 1};
}

} // namespace coin
