#include "ui/view/pages/lessons/task_view.h"

#include "ui/model/files/files.h"
#include "ui/model/sets/rows/row_reader.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/layouts.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>
#include <QUrl>

namespace coin {

namespace {

bool onWindows() {
    return QSysInfo::productType() == "windows";
}

} // namespace

TaskView::TaskView(Lessons& lessons, QWidget* parent) : View(lessons, parent) {
    const auto copy = [&lessons](const QString& text) {
        QGuiApplication::clipboard()->setText(text);
        lessons.send(Notice{tr("Copied.")});
    };
    Box* all = stacked(smallGap, {sideBySide(0, {languages_, spareRoom})});
    Box* actions = nullptr;
    for (Button* button :
         {addButton(tr("Copy the starter"),
                    [this, copy] { copy(wholeProgram(Program::Starter, language())); }),
          addButton(tr("Copy the command"), [this, copy] { copy(command()); }),
          addButton(tr("Paste the output"), [this] { paste(); })}) {
        auto* panel = new Panel(this);
        Label* words = steps_.emplaceBack(new Label({.size = strongType}, panel));
        words->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        actions = stacked(smallGap, {spareRoom, button, spareRoom});
        panel->setLayout(
            sideBySide(largeGap, {{words, 5}, {actions, 2}})->padded(largeGap, smallGap));
        all->addWidget(panel, 1);
    }
    explain_ = new Button(this);
    actions->insertWidget(2, explain_);
    setLayout(all);
    connect(languages_, &Choices::chosen, this,
            [&lessons](std::size_t index) { lessons.send(intent::ChooseCode{index}); });
    connect(explain_, &Button::accepted, &lessons, &Activity::send);
}

void TaskView::paste() {
    if (const QMimeData* output = QGuiApplication::clipboard()->mimeData()) {
        take(*output);
    }
}

void TaskView::take(const QMimeData& output) {
    try {
        const QString path = output.urls().value(0).toLocalFile();
        activity().send(intent::MarkOutput{path.isEmpty() ? output.text()
                                                          : RowReader::decode(Files::read(path))});
    } catch (const Failure& failure) {
        activity().send(Notice{failure.message(), true});
    }
}

QString TaskView::command() const {
    return checkCommand(language(), QCoreApplication::applicationDirPath(), onWindows());
}

QString TaskView::mark() const {
    const std::optional<Marking>& marking = activity().marking();
    if (!marking) {
        return tr("No terminal? Run it anywhere, and paste or drop all that it prints here.");
    }
    QString fault = tr("Your program passes.");
    if (marking->wrong) {
        fault = fill(tr("The smallest piles that it gets wrong are %1."),
                     Sentences::piles(*marking->wrong));
    } else if (marking->missing) {
        fault = fill(tr("It gives no answer for %1."), Sentences::piles(*marking->missing));
    }
    return fill(tr("%1 of %2 right."), marking->right, marking->total) + u'\n' + fault;
}

void TaskView::readState() {
    languages_->setOptions(tr("Programming language"), codeLanguageNames(),
                           static_cast<int>(activity().codeLanguage()));
    const QStringList words{
        fill(tr("Paste the starter into a file called %1, and finish its function winningPlayer."),
             "mine." + QString(language().extension)),
        (onWindows() ? tr("To mark it, run this in PowerShell:")
                     : tr("To mark it, run this in a terminal:")) +
            u'\n' + command(),
        mark()};
    for (int step = 0; step < words.size(); ++step) {
        steps_[step]->display(words[step]);
    }

    const std::optional<Marking>& marking = activity().marking();
    const Coins wrong = marking ? marking->wrong.value_or(Coins{}) : Coins{};
    explain_->setOffer({tr("Show why"), intent::WhatIf{Match(rules(), wrong)}, Player::Alice});
    explain_->setVisible(marking && marking->wrong && fits(wrong, {maxTablePile, maxTablePile}));
    describe(tr("Task"), words.join(u'\n'));
}

} // namespace coin
