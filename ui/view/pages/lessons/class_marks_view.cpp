#include "ui/view/pages/lessons/class_marks_view.h"

#include "ui/view/controls/keys.h"
#include "ui/view/controls/layouts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QHeaderView>
#include <QKeyEvent>
#include <QTableWidget>

namespace coin {

ClassMarksView::ClassMarksView(Lessons& lessons, QWidget* parent)
    : View(lessons, parent), table_(new QTableWidget(0, 3, this)) {
    table_->setAccessibleName(tr("Marks"));
    table_->setHorizontalHeaderLabels({tr("Name"), tr("Right"), tr("Smallest fault")});
    table_->horizontalHeader()->setStretchLastSection(true);
    table_->horizontalHeader()->setDefaultAlignment(flushLeft);
    table_->horizontalHeader()->setSectionsClickable(false);
    table_->verticalHeader()->hide();
    table_->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table_->setSelectionBehavior(QAbstractItemView::SelectRows);
    table_->setSelectionMode(QAbstractItemView::SingleSelection);
    table_->setTabKeyNavigation(false);
    table_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    table_->installEventFilter(this);
    GestureGuard::countEachClick(table_->viewport());
    summary_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);

    Button* back = addButton(tr("Back to the task"), [&lessons] { lessons.dropMark(); });
    why_ = addButton(tr("Show why"), [this] { showWhy(); });
    copy_ = addButton(
        tr("Copy the table"), [this] { copy(); }, Button::Tone::Alice);
    setLayout(stacked(
        smallGap, {summary_, {table_, 1}, sideBySide(smallGap, {spareRoom, back, why_, copy_})}));
    connect(&marks(), &ClassMarks::cleared, this, [this] { table_->setRowCount(0); });
    connect(table_, &QTableWidget::itemSelectionChanged, this,
            [this] { why_->setEnabled(wrongPiles().has_value()); });
    connect(table_, &QTableWidget::itemActivated, this, &ClassMarksView::showWhy,
            Qt::QueuedConnection);
}

void ClassMarksView::restyle() {
    const Look& its = look();
    const QString style =
        QString("QTableView { background: %1; color: %2; gridline-color: %3; border: none;"
                " selection-background-color: %2; selection-color: %4; font-size: %5px; }"
                "QHeaderView { background: %3; }"
                "QHeaderView::section { background: %3; color: %2; border: none; padding: %6px;"
                " font-size: %5px; font-weight: bold; }")
            .arg(its.card.name(), its.text.name(), its.well.name(), its.ground.name())
            .arg(its.type(strongType))
            .arg(its.space(tinyGap));
    const int nameWidth = width() / 4;
    if (style != table_->styleSheet() || nameWidth != table_->columnWidth(0)) {
        table_->setStyleSheet(style);
        table_->setColumnWidth(0, nameWidth);
        table_->setColumnWidth(1, 10 * its.type(strongType));
        layout()->activate();
        table_->resizeRowsToContents();
    }
}

void ClassMarksView::addNewRows() {
    const QList<ClassMarks::Row>& rows = marks().rows();
    for (int index = table_->rowCount(); index < rows.size(); ++index) {
        const ClassMarks::Row& row = rows[index];
        table_->insertRow(index);
        for (int column = 0; const QString& text : {row.name, row.mark(), row.fault()}) {
            table_->setItem(index, column++, new QTableWidgetItem(text));
        }
        table_->resizeRowToContents(index);
    }
}

void ClassMarksView::readState() {
    restyle();
    addNewRows();
    summary_->display(marks().summary());
    why_->setEnabled(wrongPiles().has_value());
    copy_->setEnabled(!marks().isAtWork());
}

std::optional<Coins> ClassMarksView::wrongPiles() const {
    const int row = table_->selectionModel()->selectedRows().value(0).row();
    if (row < 0 || row >= marks().rows().size()) {
        return std::nullopt;
    }
    const Marking& marking = marks().rows()[row].marking;
    const bool canShow = marking.obstacle.isEmpty() && marking.wrong &&
                         fits(*marking.wrong, {maxTablePile, maxTablePile});
    return canShow ? marking.wrong : std::nullopt;
}

void ClassMarksView::showWhy() {
    if (const std::optional<Coins> piles = wrongPiles(); piles && isVisible()) {
        activity().whatIf(Match(rules(), *piles));
    }
}

void ClassMarksView::copy() {
    if (!marks().isAtWork()) {
        QGuiApplication::clipboard()->setText(marks().asCells());
        activity().send(Notice{tr("Copied. Paste it into a spreadsheet.")});
    }
}

/// Qt's table would copy one cell, and a name that looks like a formula would go unguarded.
bool ClassMarksView::eventFilter(QObject* /*watched*/, QEvent* event) {
    const auto* key = dynamic_cast<QKeyEvent*>(event);
    if (event->type() != QEvent::KeyPress || !key->matches(QKeySequence::Copy)) {
        return false;
    }
    copy();
    return true;
}

} // namespace coin
