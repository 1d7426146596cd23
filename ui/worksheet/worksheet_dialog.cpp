#include "ui/worksheet/worksheet_dialog.h"

#include "ui/text/failure.h"
#include "ui/text/fill.h"
#include "ui/text/input.h"
#include "ui/text/sentences.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QRandomGenerator>

namespace coin {

WorksheetDialog::WorksheetDialog(const Rules& rules, QWidget* parent)
    : QDialog(parent), worksheet_{.rules = rules},
      problems_(new QLineEdit(QString::number(worksheet_.problems))),
      number_(new QLineEdit(QString::number(QRandomGenerator::global()->bounded(1000, 10'000)))),
      paper_(new QComboBox) {
    setWindowTitle(tr("Worksheet"));
    paper_->addItem("A4", QPageSize::A4);
    paper_->addItem(tr("Letter"), QPageSize::Letter);
    paper_->setCurrentIndex(QLocale::system().territory() == QLocale::UnitedStates ? 1 : 0);

    auto* remark = new QLabel;
    remark->setTextFormat(Qt::PlainText);
    remark->setWordWrap(true);
    remark->setMinimumSize(50 * fontMetrics().averageCharWidth(), 3 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(tr("&Problems:"), problems_);
    form->addRow(tr("Sheet &number:"), number_);
    form->addRow(tr("P&aper:"), paper_);
    form->addRow(remark);
    form->addRow(buttons);

    const auto check = [this, remark, buttons] {
        const QString refusal = read();
        remark->setText(
            refusal.isEmpty()
                ? fill(
                      tr("The sheet uses your game's coins, %1. The same number and count of problems give the same sheet again."),
                      Sentences::piles(worksheet_.rules.values()))
                : refusal);
        buttons->button(QDialogButtonBox::Save)->setEnabled(refusal.isEmpty());
    };
    connect(problems_, &QLineEdit::textChanged, this, check);
    connect(number_, &QLineEdit::textChanged, this, check);
    connect(paper_, &QComboBox::currentIndexChanged, this, check);
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
}

QString WorksheetDialog::read() {
    try {
        worksheet_.problems =
            static_cast<int>(Input::count(problems_->text(), 1, Worksheet::mostProblems));
        worksheet_.number =
            static_cast<int>(Input::count(number_->text(), 1, Worksheet::highestNumber));
        worksheet_.paper = static_cast<QPageSize::PageSizeId>(paper_->currentData().toInt());
        return {};
    } catch (const BadInput& error) {
        return error.message();
    }
}

} // namespace coin
