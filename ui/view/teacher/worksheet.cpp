#include "ui/view/teacher/worksheet.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/draw/canvas.h"
#include "ui/view/teacher/figures.h"
#include "ui/view/teacher/question_pages.h"

#include <set>

namespace coin {
namespace {

constexpr Print keyPrint{12};
constexpr Print keyAnswerPrint{12, true};

void printAnswer(Paper& paper, const Sheet& sheet, const Sheet::Problem& problem) {
    constexpr qreal labelWidth = 150;
    constexpr qreal padding = 3;
    const Position& position = problem.position;
    const QString label =
        fill(Worksheet::tr("%1.  %2"), problem.label, Sentences::piles(position.piles));
    const std::array<std::pair<QString, Print>, 3> parts{{{position.question, keyPrint},
                                                          {sheet.answer(position), keyAnswerPrint},
                                                          {sheet.solution(position), keyPrint}}};
    const auto heightOf = [&](const QString& text, const Print& print) {
        return text.isEmpty() ? 0 : paper.measure(text, paper.width() - labelWidth, print).height();
    };
    qreal height = 0;
    for (const auto& [text, print] : parts) {
        height += heightOf(text, print);
    }
    QRectF area = paper.strip(
        std::max(height, paper.measure(label, labelWidth, keyPrint).height()) + 2 * padding);
    paper.lineUnder(area);
    area = inset(area, 0, padding);
    paper.write(cut(area, Qt::LeftEdge, labelWidth), label, keyPrint);
    for (const auto& [text, print] : parts) {
        paper.write(area, text, print);
        area.setTop(area.top() + heightOf(text, print));
    }
}

void printOpenAnswers(Paper& paper, const Sheet& sheet) {
    const auto answers = sheet.openQuestions();
    const auto heightOf = [&](const Sheet::OpenQuestion& open) {
        return paper.heightOf(open.question, keyAnswerPrint) +
               paper.heightOf(open.answer, keyPrint) + 10;
    };
    paper.heading(Worksheet::tr("Think it over"), heightOf(answers[0]) + heightOf(answers[1]));
    for (const auto& [question, answer] : answers) {
        paper.paragraph(question, keyAnswerPrint);
        paper.paragraph(answer, keyPrint);
    }
}

void printKey(Paper& paper, const Sheet& sheet) {
    paper.beginPart(fill(Worksheet::tr("Answer key: %1"), sheet.stamp));
    paper.paragraph(Worksheet::tr("Answer key"), {24, true});
    paper.paragraph(sheet.stamp);
    paper.paragraph(sheet.premise(), keyPrint);
    for (const auto* problems : {&sheet.warmUps, &sheet.problems}) {
        for (const Sheet::Problem& problem : *problems) {
            printAnswer(paper, sheet, problem);
        }
    }
    if (sheet.investigates) {
        Figures::pattern(paper, sheet.rules, true);
        printOpenAnswers(paper, sheet);
    }
}

} // namespace

QString Worksheet::fileName() const {
    return set ? set->fileStem("worksheet") + ".pdf" : QString("worksheet-%1.pdf").arg(number);
}

QStringList Worksheet::unprintable() const {
    QString text = set ? set->title : QString();
    for (const Position& position : set ? set->positions : std::vector<Position>()) {
        text += position.question + position.answer;
    }
    const std::u32string all = text.toStdU32String();
    QStringList named;
    for (const char32_t character : std::set(all.begin(), all.end())) {
        if (!Paper::canPrint(character)) {
            named << QString::fromUcs4(&character, 1) +
                         QString::asprintf(" (U+%04X)", static_cast<uint>(character));
        }
    }
    return named;
}

QString Worksheet::stamp(int sheetNumber) const {
    QString sentence = tr("Sheet %1, with %2 problem(s)", nullptr, problems);
    if (difficulty == Difficulty::Easier) {
        sentence = tr("Sheet %1, with %2 easier problem(s)", nullptr, problems);
    } else if (difficulty == Difficulty::Harder) {
        sentence = tr("Sheet %1, with %2 harder problem(s)", nullptr, problems);
    }
    return fill(sentence, QString::number(sheetNumber), problems);
}

std::vector<Sheet> Worksheet::sheets() const {
    std::vector<Sheet> all;
    if (set) {
        all.push_back(Sheet::of(set->title.isEmpty() ? tr("My positions") : set->title, *set));
    }
    for (int version = 0; !set && version < versions; ++version) {
        const int own = (number - 1 + version) % highestNumber + 1;
        all.push_back(
            Sheet::dealt(stamp(own), rules, problems, static_cast<std::uint64_t>(own), difficulty));
    }
    for (Sheet& sheet : all) {
        sheet.showsExample = showsExample;
        sheet.investigates = investigates;
    }
    return all;
}

QByteArray Worksheet::pdf() const {
    const std::vector<Sheet> all = sheets();
    Paper pages(paper, all.front().stamp);
    for (const Sheet& sheet : all) {
        QuestionPages(pages, sheet).print();
        if (!separateKey || &sheet != &all.back()) {
            pages.finishLeaf(tr("This page is left empty, for printing on both sides."));
        }
    }
    for (const Sheet& sheet : separateKey ? std::vector<Sheet>() : all) {
        printKey(pages, sheet);
    }
    return pages.finish();
}

QByteArray Worksheet::keyPdf() const {
    Paper pages(paper, tr("Answer key"));
    for (const Sheet& sheet : sheets()) {
        printKey(pages, sheet);
    }
    return pages.finish();
}

} // namespace coin
