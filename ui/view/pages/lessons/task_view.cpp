#include "ui/view/pages/lessons/task_view.h"

#include "ui/model/files/files.h"
#include "ui/model/text/fill.h"
#include "ui/view/pages/lessons/task_report_view.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace coin {
namespace {

Shell shellHere() {
    return QSysInfo::productType() == "windows" ? Shell::PowerShell : Shell::Unix;
}

} // namespace

TaskView::TaskView(Lessons& lessons, QWidget* parent) : View(lessons, parent) {
    const auto pasteAgain = [this] { paste(); };
    report_ = new TaskReportView(lessons, pasteAgain, this);
    steps_->setLayout(stepsBox_);
    stepsBox_->addLayout(sideBySide(0, {languages_, spareRoom}));
    addStep(addButton(tr("Copy the starter"),
                      [this] { copy(wholeProgram(Program::Starter, language())); }));
    addStep(addButton(tr("Copy the command"), [this] {
        // The page shows no path, since it may be projected. The copy needs one.
        const QString game = gameCommand(QCoreApplication::applicationDirPath(), shellHere());
        copy(checkCommand(language(), shellHere(), game));
    }));
    addStep(addButton(tr("Paste the output"), [this] { paste(); }));
    setLayout(stacked(0, {steps_, report_}));
    connect(languages_, &Choices::chosen, this,
            [&lessons](std::size_t index) { lessons.chooseCode(index); });
}

void TaskView::addStep(Button* button) {
    auto* panel = new Panel(steps_);
    Label* words = stepLabels_.emplaceBack(new Label({.size = strongType}, panel));
    words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    panel->setLayout(sideBySide(largeGap, {{words, 5}, {button, 2}})->padded(largeGap, smallGap));
    stepsBox_->addWidget(panel, 1);
}

void TaskView::copy(const QString& text) {
    QGuiApplication::clipboard()->setText(text);
    activity().send(Notice{tr("Copied.")});
}

void TaskView::paste() {
    if (const QMimeData* output = QGuiApplication::clipboard()->mimeData()) {
        take(*output);
    }
}

void TaskView::take(const QMimeData& output) {
    try {
        const QString path = output.urls().value(0).toLocalFile();
        activity().markOutput(path.isEmpty() ? output.text() : Files::decode(Files::read(path)));
    } catch (const Failure& failure) {
        activity().dropMark(); // The last mark must not pass for this file's.
        activity().send(Notice{failure.message(), true});
    }
}

QStringList TaskView::wordsOfSteps() const {
    QString run = tr("To mark it, run this in a terminal:");
    if (shellHere() == Shell::PowerShell) {
        // Python from the Microsoft Store has no `py`.
        const bool python = QLatin1String(language().folder) == QLatin1String("python");
        run =
            python
                ? tr("To mark it, run this in PowerShell. If py is not found, type python instead:")
                : tr("To mark it, run this in PowerShell:");
    }
    return {
        fill(tr("Paste the starter into a file called %1, and finish its function winningPlayer."),
             "mine." + QString(language().extension)),
        run + u'\n' + checkCommand(language(), shellHere()),
        tr("No terminal? Run it in any editor, and paste or drop the 100 lines that it prints here.")};
}

void TaskView::readState() {
    languages_->setOptions(tr("Programming language"), codeLanguageNames(),
                           static_cast<int>(activity().task().language));
    const QStringList words = wordsOfSteps();
    for (int step = 0; step < words.size(); ++step) {
        stepLabels_[step]->display(words[step]);
    }
    const std::optional<TaskReport>& report = activity().task().report;
    const bool swapsParts = report.has_value() == report_->isHidden();
    if (swapsParts && isAncestorOf(window()->focusWidget())) {
        returnFocus(); // The button that has it is about to go.
    }
    steps_->setVisible(!report);
    report_->setVisible(report.has_value());
    describe(tr("Task"), report ? report->verdict + u'\n' + report->advice : words.join(u'\n'));
}

} // namespace coin
