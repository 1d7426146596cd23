#include "ui/view/pages/lessons/task_view.h"

#include "ui/model/files/files.h"
#include "ui/model/text/fill.h"
#include "ui/view/pages/lessons/class_marks_view.h"
#include "ui/view/pages/lessons/task_report_view.h"

#include <QClipboard>
#include <QFileDialog>
#include <QGuiApplication>
#include <QMenu>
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
    stepsBox_->addLayout(sideBySide(smallGap, {languages_, spareRoom, makeMarkButton()}));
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

/// Qt has no dialog that takes both folders and files.
Button* TaskView::makeMarkButton() {
    auto* menu = new QMenu(this);
    const auto mark = [this](QStringList paths) {
        if (paths.removeAll(QString()); !paths.isEmpty()) {
            activity().markClass(paths);
        }
    };
    menu->addAction(tr("Choose a &folder…"), this, [this, mark] {
        mark({QFileDialog::getExistingDirectory(this, tr("The folder with the class's files"))});
    });
    menu->addAction(tr("Choose f&iles…"), this, [this, mark] {
        mark(QFileDialog::getOpenFileNames(this, tr("The class's files")));
    });
    auto* button = new Button(steps_);
    button->setLabel(tr("Mark a class…"));
    button->setToolTip(tr("Choose a folder or several files, or drop them on this page"));
    connect(button, &Button::clicked, menu,
            [menu, button] { menu->popup(button->mapToGlobal(button->rect().bottomLeft())); });
    return button;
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
    QStringList paths;
    for (const QUrl& url : output.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    if (paths.size() > 1 || QFileInfo(paths.value(0)).isDir()) {
        activity().markClass(paths);
        return;
    }
    try {
        activity().markOutput(paths.isEmpty() ? output.text()
                                              : Files::decode(Files::read(paths.first())));
    } catch (const Failure& failure) {
        if (activity().task().report) {
            activity().dropMark(); // The last mark must not pass for this file's.
        }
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
    const ClassMarks& marks = activity().task().marks;
    if (marks.isOpen() && marks_ == nullptr) {
        marks_ = new ClassMarksView(activity(), this);
        layout()->addWidget(marks_);
    }
    QWidget* shown = steps_;
    QString spoken = words.join(u'\n');
    if (report) {
        shown = report_;
        spoken = report->verdict + u'\n' + report->advice;
    } else if (marks.isOpen()) {
        shown = marks_;
        spoken = marks.isAtWork() ? tr("Marking the class…") : marks.summary();
    }
    if (shown->isHidden() && isAncestorOf(window()->focusWidget())) {
        returnFocus(); // The button that has it is about to go.
    }
    for (QWidget* part : {steps_, report_, marks_}) {
        if (part != nullptr) {
            part->setVisible(part == shown);
        }
    }
    describe(tr("Task"), spoken);
}

} // namespace coin
