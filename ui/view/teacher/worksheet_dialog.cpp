#include "ui/view/teacher/worksheet_dialog.h"

#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/model/text/sentences.h"
#include "ui/view/teacher/pdf_composer.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QPushButton>
#include <QRandomGenerator>

namespace coin {

WorksheetDialog::WorksheetDialog(const Rules& rules, const std::optional<PositionSet>& set,
                                 QWidget* parent)
    : QDialog(parent), worksheet_{.rules = rules, .set = set} {
    setWindowTitle(tr("Worksheet"));
    rules_->display(RulesChoice::of(set ? set->rules : rules));
    rules_->setEnabled(!set);
    example_->setChecked(!set);
    investigation_->setChecked(!set);
    difficulty_->setCurrentIndex(static_cast<int>(worksheet_.difficulty));
    number_->setText(QString::number(QRandomGenerator::global()->bounded(1000, 10'000)));
    paper_->setCurrentIndex(PdfComposer::usualSize() == QPageSize::Letter ? 1 : 0);

    auto* remark = new QLabel;
    remark->setTextFormat(Qt::PlainText);
    remark->setWordWrap(true);
    remark->setAlignment(Qt::AlignTop);
    remark->setMinimumSize(90 * fontMetrics().averageCharWidth(), 4 * fontMetrics().lineSpacing());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Save | QDialogButtonBox::Cancel);
    auto* form = new QFormLayout(this);
    form->addRow(rules_);
    form->addRow(tr("&Difficulty:"), difficulty_);
    form->addRow(tr("&Problems:"), problems_);
    form->addRow(tr("Sheet &number:"), number_);
    form->addRow(tr("&Versions:"), versions_);
    form->addRow(tr("P&aper:"), paper_);
    form->addRow(example_);
    form->addRow(investigation_);
    form->addRow(separateKey_);
    form->addRow(remark);
    form->addRow(buttons);

    for (QWidget* field :
         std::initializer_list<QWidget*>{difficulty_, problems_, number_, versions_}) {
        form->setRowVisible(field, !set);
    }

    const auto check = [this, remark, buttons] {
        const QString refusal = failureIn([this] { read(); });
        remark->setText(refusal.isEmpty() ? description() : refusal);
        buttons->button(QDialogButtonBox::Save)->setEnabled(refusal.isEmpty());
    };
    // Only the teacher's changes are heard, and this is the first to hear of them.
    connect(number_, &QLineEdit::textChanged, this, [this] { numberIsTyped_ = true; });
    for (QLineEdit* field : {problems_, number_}) {
        connect(field, &QLineEdit::textChanged, this, check);
    }
    for (QComboBox* box : {difficulty_, versions_, paper_}) {
        connect(box, &QComboBox::currentIndexChanged, this, check);
    }
    for (QCheckBox* box : {example_, investigation_, separateKey_}) {
        connect(box, &QCheckBox::toggled, this, check);
    }
    connect(rules_, &RulesPicker::chosen, this, check);
    connect(rules_, &RulesPicker::refusalChanged, this, [check, remark](const QString& refusal) {
        if (refusal.isEmpty()) {
            check();
        } else {
            remark->setText(refusal);
        }
    });
    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
    rules_->setFocus();
}

void WorksheetDialog::read() {
    worksheet_.showsExample = example_->isChecked();
    worksheet_.investigates = investigation_->isChecked();
    worksheet_.paper = paper_->currentIndex() == 0 ? QPageSize::A4 : QPageSize::Letter;
    worksheet_.separateKey = separateKey_->isChecked();
    if (!worksheet_.set) {
        worksheet_.rules = rules_->choice().checked();
        worksheet_.difficulty = static_cast<Difficulty>(difficulty_->currentIndex());
        worksheet_.versions = versions_->currentIndex() + 1;
        worksheet_.problems =
            static_cast<int>(Input::count(problems_->text(), 1, Handout::mostProblems));
        worksheet_.number =
            static_cast<int>(Input::count(number_->text(), 1, Handout::highestNumber));
        if (!numberIsTyped_) {
            worksheet_.number = worksheet_.suggestedNumber();
            const QSignalBlocker quiet(number_);
            number_->setText(QString::number(worksheet_.number));
        }
    }
}

QString WorksheetDialog::description() const {
    QStringList sentences;
    if (!worksheet_.set) {
        sentences << tr("The same choices and number give the same sheet again.");
        if (worksheet_.versions > 1) {
            sentences << tr("Each further version takes the next number.");
        }
        return Sentences::join(sentences);
    }
    const Count count = std::ssize(worksheet_.set->positions);
    sentences << fill(tr("The sheet has your %1 position(s). To change their rules, edit the set.",
                         nullptr, plural(count)),
                      count);

    constexpr qsizetype mostNamed = 8;
    QStringList missing = worksheet_.unprintable();
    if (missing.size() > mostNamed) {
        missing = missing.first(mostNamed) << "…";
    }
    if (!missing.isEmpty()) {
        sentences << fill(tr("These characters cannot be printed, and would leave gaps: %1."),
                          missing.join(tr(", ")));
    }
    return Sentences::join(sentences);
}

} // namespace coin
