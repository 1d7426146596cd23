#include "ui/view/teacher/set_editor.h"

#include "ui/model/sets/pasted_rows.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/teacher/row_table.h"
#include "ui/view/teacher/set_fields.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QGuiApplication>
#include <QLabel>
#include <QMessageBox>
#include <QPushButton>
#include <QScreen>

namespace coin {
namespace {

/// Counts a double click as one.
class OnceButton : public QPushButton {
public:
    using QPushButton::QPushButton;

private:
    void mouseDoubleClickEvent(QMouseEvent* /*event*/) override {}
};

} // namespace

template <typename Action>
QPushButton* SetEditor::addButton(QBoxLayout* row, const QString& text, Action action) {
    auto* button = new OnceButton(text, this);
    // On a small screen a short label gives up its spare room.
    button->setMinimumWidth(fontMetrics().size(Qt::TextShowMnemonic, text).width() +
                            fontMetrics().height());
    button->setAutoDefault(false); // Enter belongs to the cell being typed in.
    row->addWidget(button);
    connect(button, &QPushButton::clicked, this, action);
    return button;
}

SetEditor::SetEditor(const QString& draftPath, const Match& onTable, QWidget* parent)
    : QDialog(parent), onTable_(onTable), fields_(new SetFields(this)), rows_(new RowTable(this)),
      summary_(new QLabel(this)), notice_(new QLabel(this)), keeper_(draftPath) {
    setWindowTitle(tr("My positions") + "[*]");
    auto* tools = new QHBoxLayout;
    addButton(tools, tr("&Add the table's piles"), &SetEditor::addTablePiles);
    addButton(tools, tr("Paste ro&ws"), &SetEditor::paste);
    tools->addStretch();
    addButton(tools, tr("Move &up"), [this] { rows_->shift(-1); });
    addButton(tools, tr("Move &down"), [this] { rows_->shift(1); });
    addButton(tools, tr("Re&move"), [this] { rows_->removeSelected(); });

    auto* commands = new QHBoxLayout;
    addButton(commands, tr("&New"), [this] { edit({{}, onTable_.rules(), Task::Call, {}}); });
    addButton(commands, tr("&Open…"), &SetEditor::openRequested);
    uses_ << addButton(commands, tr("&Save…"), &SetEditor::saveRequested);
    commands->addStretch();
    uses_ << addButton(commands, tr("Show the &class"), &SetEditor::showRequested);
    uses_ << addButton(commands, tr("Play as pu&zzles"), &SetEditor::puzzlesRequested);
    uses_ << addButton(commands, tr("&Print…"), &SetEditor::printRequested);
    addButton(commands, tr("Close"), &QDialog::reject);

    auto* page = new QVBoxLayout(this);
    page->addWidget(fields_);
    page->addWidget(rows_, 1);
    page->addLayout(tools);
    for (QLabel* label : {summary_, notice_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        page->addWidget(label);
    }
    page->addLayout(commands);
    resize(QSize(900, 620).boundedTo(screen()->availableSize() - QSize(20, 60)));

    connect(&keeper_, &DraftKeeper::failed, this, &SetEditor::tell);
    display(keeper_.recover().value_or(SetDraft::of({{}, onTable.rules(), Task::Call, {}})));
    connect(fields_, &SetFields::edited, this, [this] { noteChange(true); });
    connect(rows_, &RowTable::edited, this, [this] { noteChange(true); });
    connect(rows_, &RowTable::pasteRequested, this, &SetEditor::paste);
    rows_->setFocus();
}

void SetEditor::edit(const PositionSet& set) {
    if (isWindowModified() && !rows_->rows().empty()) {
        QMessageBox question(QMessageBox::Warning, tr("My positions"),
                             tr("Some of your positions are not saved in a file. Discard them?"),
                             QMessageBox::Discard | QMessageBox::Cancel,
                             isVisible() ? this : parentWidget());
        question.setDefaultButton(QMessageBox::Cancel);
        if (question.exec() != QMessageBox::Discard) {
            return;
        }
    }
    display(SetDraft::of(set));
    noteChange(false);
}

PositionSet SetEditor::set() const {
    try {
        return draft().set();
    } catch (const BadInput&) {
        return {};
    }
}

void SetEditor::markSaved() {
    noteChange(std::ranges::any_of(draft().checkedRows(), &CheckedRow::bad));
}

SetDraft SetEditor::draft() const {
    SetDraft draft = fields_->draft();
    draft.rows = rows_->rows();
    draft.unsaved = isWindowModified();
    return draft;
}

void SetEditor::display(const SetDraft& draft) {
    fields_->display(draft);
    rows_->setRows(draft.rows);
    setWindowModified(draft.unsaved);
    check();
}

void SetEditor::noteChange(bool unsaved) {
    setWindowModified(unsaved);
    notice_->clear();
    keeper_.keep(draft());
    check();
}

void SetEditor::check() {
    const SetDraft now = draft();
    const std::vector<CheckedRow> checked = now.checkedRows();
    const Count bad = std::ranges::count_if(checked, &CheckedRow::bad);
    QStringList pileNames{tr("First pile"), tr("Second pile")};
    QStringList summary;
    Count good = 0;
    try {
        const PositionSet set = now.set();
        good = std::ssize(set.positions);
        pileNames = {Sentences::pileName(set.rules, Pile::First),
                     Sentences::pileName(set.rules, Pile::Second)};
        summary << (good == 0 ? tr("Type two piles in a row, or paste rows from a spreadsheet.")
                              : fill(tr("The set has %1 position(s). Alice starts.", nullptr,
                                        plural(good)),
                                     good));
    } catch (const BadInput& error) {
        summary << error.message();
    }
    if (bad > 0) {
        summary << fill(tr("Left out until mended: %1 marked row(s).", nullptr, plural(bad)), bad);
    }
    rows_->annotate(pileNames, checked);
    for (QPushButton* use : std::as_const(uses_)) {
        use->setEnabled(good > 0);
    }
    if (const QString text = Sentences::join(summary); text != summary_->text()) {
        summary_->setText(text);
        if (isVisible()) {
            announce(this, text);
        }
    }
}

void SetEditor::tell(const QString& message) {
    notice_->setText(message);
    if (isVisible()) {
        announce(this, Sentences::join({message, summary_->text()}));
    }
}

void SetEditor::addTablePiles() {
    if (rows_->rows().empty()) {
        fields_->setRules(onTable_.rules());
    }
    const Coins piles = onTable_.piles();
    rows_->append({{QString::number(piles.first), QString::number(piles.second)}});
    if (const SetDraft now = draft();
        Rules::make(now.values, now.target, now.ending) != onTable_.rules()) {
        tell(tr("The table has other rules than this set, so the winner here may differ."));
    }
}

void SetEditor::paste() {
    try {
        const PastedRows pasted =
            PastedRows::read(QGuiApplication::clipboard()->text(), draft().values);
        const Count count = std::ssize(pasted.rows);
        // Some rows over the limit are let in and marked, so that the teacher can choose.
        if (count + rows_->rowCount() > 2 * SetFile::mostPositions) {
            throw BadInput(fill(tr("That is too much to paste. A set holds at most %1 positions."),
                                SetFile::mostPositions));
        }
        rows_->append(pasted.rows);
        QStringList report{fill(tr("Pasted %1 row(s).", nullptr, plural(count)), count)};
        if (!pasted.headings.isEmpty()) {
            report << fill(tr("Skipped %1 line(s) of headings, ending with “%2”.", nullptr,
                              plural(pasted.headings.size())),
                           pasted.headings.size(), Input::excerpt(pasted.headings.last()));
        }
        tell(Sentences::join(report));
    } catch (const BadInput& error) {
        tell(error.message());
    }
}

} // namespace coin
