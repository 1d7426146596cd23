#include "ui/view/teacher/set_editor.h"

#include "ui/model/text/sentences.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/form.h"
#include "ui/view/teacher/column_dialog.h"
#include "ui/view/teacher/row_table.h"

#include <QDropEvent>
#include <QMessageBox>
#include <QMimeData>
#include <QPushButton>
#include <QScreen>
#include <QShortcut>
#include <QTimer>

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

SetEditor::SetEditor(Workbench& workbench, const Match& onTable, QWidget* parent)
    : QDialog(parent), workbench_(workbench) {
    setWindowTitle(tr("My positions") + "[*]");
    setAcceptDrops(true);
    auto* files = new QHBoxLayout;
    addButton(files, tr("&New"), &SetEditor::startNew);
    addButton(files, tr("&Open…"), &SetEditor::openRequested);
    uses_ << addButton(files, tr("&Save…"), &SetEditor::saveRequested);
    uses_ << addButton(files, tr("Save for pupi&ls…"), &SetEditor::saveForPupilsRequested);
    files->addStretch();
    undo_ = addButton(files, tr("Undo"), [this] { workbench_.undo(); });
    redo_ = addButton(files, tr("Redo"), [this] { workbench_.redo(); });
    new QShortcut(QKeySequence::Undo, this, &workbench, &Workbench::undo);
    // Each desktop has one of these, and a teacher may know the other.
    for (const char* keys : {"Ctrl+Y", "Ctrl+Shift+Z"}) {
        new QShortcut(QKeySequence(keys), this, &workbench, &Workbench::redo);
    }

    // Tab follows the order in which the dialog takes its controls.
    auto* page = new QVBoxLayout(this);
    page->addLayout(files);
    for (const auto& [name, field] :
         {std::pair<QString, QWidget*>{tr("Title"), title_}, {tr("Task as a puzzle"), task_}}) {
        auto* line = new FormLine(name, this);
        line->add(field)->setAccessibleName(name);
        page->addWidget(line);
    }
    page->addWidget(rules_);

    auto* rows = new RowTable(workbench, this);
    auto* tools = new QHBoxLayout;
    addButton(tools, tr("&Add the table's piles"), [this, rows, onTable] {
        workbench_.addPiles(onTable);
        rows->goToLastRow();
    });
    addButton(tools, tr("Paste ro&ws"), [rows] { rows->paste(); });
    tools->addStretch();
    addButton(tools, tr("Move &up"), [rows] { rows->shift(-1); });
    addButton(tools, tr("Move &down"), [rows] { rows->shift(1); });
    addButton(tools, tr("Re&move"), [rows] { rows->removeSelected(); });

    auto* commands = new QHBoxLayout;
    uses_ << addButton(commands, tr("Show the &class"), [this] { emit useRequested(Use::Show); });
    uses_ << addButton(commands, tr("Play as pu&zzles"),
                       [this] { emit useRequested(Use::Puzzles); });
    uses_ << addButton(commands, tr("&Print…"), [this] { emit useRequested(Use::Print); });
    commands->addStretch();
    addButton(commands, tr("Close"), &QDialog::reject);

    page->addWidget(rows, 1);
    page->addLayout(tools);
    for (QLabel* label : {summary_, notice_}) {
        label->setTextFormat(Qt::PlainText);
        label->setWordWrap(true);
        page->addWidget(label);
    }
    page->addLayout(commands);
    resize(QSize(1000, 680).boundedTo(screen()->availableSize() - QSize(20, 60)));

    connect(title_, &QLineEdit::textEdited, &workbench, &Workbench::setTitle);
    connect(title_, &QLineEdit::editingFinished, &workbench, &Workbench::endTyping);
    connect(task_, &QComboBox::activated, this,
            [this](int index) { workbench_.setTask(static_cast<Task>(index)); });
    connect(rules_, &RulesPicker::chosen, &workbench, &Workbench::setRules);
    connect(rules_, &RulesPicker::refusalChanged, &workbench, &Workbench::tell);
    connect(&workbench, &Workbench::changed, this, &SetEditor::display);
    display();
    rows->setFocus();
}

void SetEditor::startNew() {
    edit({.title = {}, .rules = workbench_.draft().lastChoice, .positions = {}});
}

bool SetEditor::edit(const PositionSet& set) {
    const bool agreed = mayReplace();
    if (agreed) {
        workbench_.replace(set);
    }
    return agreed;
}

void SetEditor::editRows(const RowsFile& file) {
    if (mayReplace()) {
        ColumnDialog::readAsking(
            front(), workbench_.draft().lastChoice.values(),
            [&](const std::optional<Layout>& chosen) { workbench_.replace(file, chosen); });
    }
}

QWidget* SetEditor::front() {
    return isVisible() ? this : parentWidget();
}

bool SetEditor::mayReplace() {
    if (!workbench_.holdsUnsavedRows()) {
        return true;
    }
    QMessageBox question(QMessageBox::Warning, tr("My positions"),
                         tr("Some of your positions are not saved in a file. Discard them?"),
                         QMessageBox::Discard | QMessageBox::Cancel, front());
    question.setDefaultButton(QMessageBox::Cancel);
    return question.exec() == QMessageBox::Discard;
}

void SetEditor::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    event->setAccepted(urls.size() == 1 && urls.front().isLocalFile());
}

void SetEditor::dropEvent(QDropEvent* event) {
    // Later, since a question asked during the drop would hold up the program that it came from.
    QTimer::singleShot(0, this, [this, path = event->mimeData()->urls().value(0).toLocalFile()] {
        emit fileDropped(path);
    });
}

void SetEditor::changeEvent(QEvent* event) {
    if (event->type() == QEvent::ActivationChange && isActiveWindow()) {
        workbench_.catchUp();
    }
    QDialog::changeEvent(event);
}

void SetEditor::display() {
    const SetDraft& draft = workbench_.draft();
    const Findings& findings = workbench_.findings();
    setWindowModified(draft.unsaved);
    // Setting the same text again would move the cursor.
    if (title_->text() != draft.title) {
        title_->setText(draft.title);
    }
    task_->setCurrentIndex(static_cast<int>(draft.task));
    rules_->display(draft.rules);
    undo_->setEnabled(workbench_.canUndo());
    redo_->setEnabled(workbench_.canRedo());
    for (QPushButton* use : std::as_const(uses_)) {
        use->setEnabled(!findings.set.positions.empty());
    }
    if (isVisible() && (summary_->text() != findings.summary || !workbench_.notice().isEmpty())) {
        announce(this, Sentences::join({workbench_.notice(), findings.summary}));
    }
    summary_->setText(findings.summary);
    notice_->setText(workbench_.notice());
}

} // namespace coin
