#include "ui/view/teacher/handout.h"

#include "ui/model/sets/wrong_guesses.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/draw/canvas.h"
#include "ui/view/teacher/drawings.h"
#include "ui/view/teacher/question_pages.h"

#include <set>

namespace coin {
namespace {

constexpr Lettering keyLettering{12};
constexpr Lettering answerLettering{12, true};

/// After the highest number comes 1 again.
int numberAfter(int number, int steps) {
    return (number - 1 + steps) % Handout::highestNumber + 1;
}

void printAnswer(PdfComposer& paper, const Worksheet& sheet, const Worksheet::Problem& problem) {
    constexpr qreal labelWidth = 150;
    constexpr qreal padding = 3;
    const Position& position = problem.position;
    const QString label =
        fill(Handout::tr("(%1)  %2"), problem.label, Sentences::piles(position.piles));
    const std::array<std::pair<QString, Lettering>, 3> parts{
        {{position.question, keyLettering},
         {sheet.answer(position), answerLettering},
         {sheet.solution(position), keyLettering}}};
    const auto heightOf = [&](const QString& text, const Lettering& lettering) {
        return text.isEmpty() ? 0
                              : paper.measure(text, paper.width() - labelWidth, lettering).height();
    };
    qreal height = 0;
    for (const auto& [text, lettering] : parts) {
        height += heightOf(text, lettering);
    }
    QRectF area = paper.strip(
        std::max(height, paper.measure(label, labelWidth, keyLettering).height()) + 2 * padding);
    paper.lineUnder(area);
    area = inset(area, 0, padding);
    paper.write(cut(area, Qt::LeftEdge, labelWidth), label, keyLettering);
    for (const auto& [text, lettering] : parts) {
        paper.write(area, text, lettering);
        area.setTop(area.top() + heightOf(text, lettering));
    }
}

void printOpenAnswers(PdfComposer& paper, const Worksheet& sheet) {
    const auto answers = sheet.openQuestions();
    if (answers.empty()) {
        return;
    }
    qreal height = 0;
    for (const auto& [question, answer] : answers) {
        height +=
            paper.heightOf(question, answerLettering) + paper.heightOf(answer, keyLettering) + 10;
    }
    paper.heading(Handout::tr("Think it over"), height);
    for (const auto& [question, answer] : answers) {
        paper.paragraph(question, answerLettering);
        paper.paragraph(answer, keyLettering);
    }
}

void printKey(PdfComposer& paper, const Worksheet& sheet) {
    paper.beginPart(fill(Handout::tr("Answer key: %1"), sheet.stamp));
    paper.paragraph(Handout::tr("Answer key"), {24, true});
    paper.paragraph(sheet.stamp);
    paper.paragraph(sheet.premise(), keyLettering);
    for (const auto* problems : {&sheet.warmUps, &sheet.problems}) {
        for (const Worksheet::Problem& problem : *problems) {
            printAnswer(paper, sheet, problem);
        }
    }
    if (sheet.investigates) {
        Drawings::pattern(paper, sheet.rules, true);
    }
    printOpenAnswers(paper, sheet);
}

} // namespace

int Handout::suggestedNumber() const {
    // A deal with choices takes far longer, and the dialog must not keep the teacher waiting.
    const int mostTried = (rules.forced() ? 12'000 : 240) / std::max(problems, 4) + versions;
    QList<Count> standing;
    std::optional<Count> fewest;
    int best = number;
    for (int tried = 0; tried < mostTried && fewest != 0; ++tried) {
        const auto seed = static_cast<std::uint64_t>(numberAfter(number, tried));
        standing << guessesLeftStanding(rules, dealProblems(rules, problems, seed, difficulty));
        if (standing.size() < versions) {
            continue;
        }
        if (const Count worst = std::ranges::max(standing.last(versions));
            !fewest || worst < *fewest) {
            fewest = worst;
            best = numberAfter(number, tried + 1 - versions);
        }
    }
    return best;
}

QString Handout::fileName() const {
    return set ? set->fileStem("worksheet") + ".pdf" : QString("worksheet-%1.pdf").arg(number);
}

QStringList Handout::unprintable() const {
    if (!set) {
        return {};
    }
    QString text = set->title;
    for (const Position& position : set->positions) {
        text += position.question + position.answer;
    }
    const std::u32string all = text.toStdU32String();
    QStringList named;
    for (const char32_t character : std::set(all.begin(), all.end())) {
        if (!PdfComposer::canPrint(character)) {
            named << QString::fromUcs4(&character, 1) +
                         QString::asprintf(" (U+%04X)", static_cast<uint>(character));
        }
    }
    return named;
}

QString Handout::stamp(int sheetNumber) const {
    QString sentence = tr("Sheet %1, with %2 problem(s)", nullptr, problems);
    if (difficulty == Difficulty::Easier) {
        sentence = tr("Sheet %1, with %2 easier problem(s)", nullptr, problems);
    } else if (difficulty == Difficulty::Harder) {
        sentence = tr("Sheet %1, with %2 harder problem(s)", nullptr, problems);
    }
    return fill(sentence, QString::number(sheetNumber), problems);
}

std::vector<Worksheet> Handout::sheets() const {
    std::vector<Worksheet> all;
    if (set) {
        all.push_back(Worksheet::of(set->title.isEmpty() ? tr("My positions") : set->title, *set));
    } else {
        for (int version = 0; version < versions; ++version) {
            const int own = numberAfter(number, version);
            all.push_back(Worksheet::dealt(stamp(own), rules, problems,
                                           static_cast<std::uint64_t>(own), difficulty));
        }
    }
    for (Worksheet& sheet : all) {
        sheet.showsExample = showsExample;
        sheet.investigates = investigates;
    }
    return all;
}

QByteArray Handout::pdf() const {
    const std::vector<Worksheet> all = sheets();
    PdfComposer pages(paper, all.front().stamp);
    for (const Worksheet& sheet : all) {
        QuestionPages(pages, sheet).print();
        if (!separateKey || &sheet != &all.back()) {
            pages.finishLeaf(tr("This page is left empty, for printing on both sides."));
        }
    }
    if (!separateKey) {
        for (const Worksheet& sheet : all) {
            printKey(pages, sheet);
        }
    }
    return pages.finish();
}

QByteArray Handout::keyPdf() const {
    PdfComposer pages(paper, tr("Answer key"));
    for (const Worksheet& sheet : sheets()) {
        printKey(pages, sheet);
    }
    return pages.finish();
}

} // namespace coin
