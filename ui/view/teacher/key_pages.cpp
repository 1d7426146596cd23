#include "ui/view/teacher/key_pages.h"

#include "ui/model/text/explanation.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/draw/canvas.h"
#include "ui/view/teacher/figures.h"

namespace coin {
namespace {

constexpr Print keyPrint{12};
constexpr Print keyAnswerPrint{12, true};

} // namespace

void KeyPages::print() {
    paper_.beginPart(fill(tr("Answer key: %1"), sheet_.stamp));
    paper_.paragraph(tr("Answer key"), {24, true});
    paper_.paragraph(sheet_.stamp);
    paper_.paragraph(
        Explanation({Match(sheet_.rules, sheet_.example().start())}, Method::Turns).premise,
        keyPrint);
    for (const auto* problems : {&sheet_.warmUps, &sheet_.problems}) {
        for (const Sheet::Problem& problem : *problems) {
            printAnswer(problem);
        }
    }
    Figures::pattern(paper_, sheet_.rules, true);
    printOpenAnswers();
}

void KeyPages::printAnswer(const Sheet::Problem& problem) {
    constexpr qreal labelWidth = 150;
    constexpr qreal winnerWidth = 48;
    constexpr qreal padding = 3;
    const Coins piles = problem.position.piles;
    const bool tips = sheet_.task == Task::Tip;
    const QString label = fill(tr("%1.  %2"), problem.label, Sentences::piles(piles));
    const QString text = sheet_.solution(piles);
    const qreal height = std::max(
        paper_.measure(label, labelWidth, keyPrint).height(),
        paper_.measure(text, paper_.width() - labelWidth - winnerWidth, keyPrint).height());
    QRectF area = paper_.strip(height + 2 * padding);
    paper_.lineUnder(area);
    area = inset(area, 0, padding);
    paper_.write(cut(area, Qt::LeftEdge, labelWidth), label, keyPrint);
    if (!tips) {
        paper_.write(cut(area, Qt::LeftEdge, winnerWidth),
                     standardName(Match(sheet_.rules, piles).winner()), keyAnswerPrint);
    }
    paper_.write(area, text, keyPrint);
}

void KeyPages::printOpenAnswers() {
    const auto answers = sheet_.openQuestions();
    const auto heightOf = [&](const Sheet::OpenQuestion& open) {
        return paper_.heightOf(open.question, keyAnswerPrint) +
               paper_.heightOf(open.answer, keyPrint) + 10;
    };
    paper_.heading(tr("Think it over"), heightOf(answers[0]) + heightOf(answers[1]));
    for (const auto& [question, answer] : answers) {
        paper_.paragraph(question, keyAnswerPrint);
        paper_.paragraph(answer, keyPrint);
    }
}

} // namespace coin
