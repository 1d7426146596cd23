#include "ui/view/teacher/key_pages.h"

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
    paper_.paragraph(sheet_.premise(), keyPrint);
    for (const auto* problems : {&sheet_.warmUps, &sheet_.problems}) {
        for (const Sheet::Problem& problem : *problems) {
            printAnswer(problem);
        }
    }
    if (sheet_.investigates) {
        Figures::pattern(paper_, sheet_.rules, true);
        printOpenAnswers();
    }
}

void KeyPages::printAnswer(const Sheet::Problem& problem) {
    constexpr qreal labelWidth = 150;
    constexpr qreal padding = 3;
    const Position& position = problem.position;
    const QString label = fill(tr("%1.  %2"), problem.label, Sentences::piles(position.piles));
    const std::array<std::pair<QString, Print>, 3> parts{{{position.question, keyPrint},
                                                          {sheet_.answer(position), keyAnswerPrint},
                                                          {sheet_.solution(position), keyPrint}}};
    const auto heightOf = [&](const QString& text, const Print& print) {
        return text.isEmpty() ? 0
                              : paper_.measure(text, paper_.width() - labelWidth, print).height();
    };
    qreal height = 0;
    for (const auto& [text, print] : parts) {
        height += heightOf(text, print);
    }
    QRectF area = paper_.strip(
        std::max(height, paper_.measure(label, labelWidth, keyPrint).height()) + 2 * padding);
    paper_.lineUnder(area);
    area = inset(area, 0, padding);
    paper_.write(cut(area, Qt::LeftEdge, labelWidth), label, keyPrint);
    for (const auto& [text, print] : parts) {
        paper_.write(area, text, print);
        area.setTop(area.top() + heightOf(text, print));
    }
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
