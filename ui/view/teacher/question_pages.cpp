#include "ui/view/teacher/question_pages.h"

#include "ui/model/sets/puzzle.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/draw/canvas.h"
#include "ui/view/teacher/drawings.h"

namespace coin {
namespace {

constexpr Lettering problemLettering{13};
constexpr qreal problemPadding = 7;
constexpr qreal writingLine = 26;

} // namespace

void QuestionPages::print() {
    paper_.beginPart(sheet_.stamp);
    printTitle();
    printRules();
    if (sheet_.showsExample) {
        printExample();
    }
    printProblems(tr("Warm up"), sheet_.warmUps);
    // The row is a method for the problems, while the map sums them up.
    if (sheet_.investigates && !sheet_.rules.forced()) {
        Drawings::pattern(paper_, sheet_.rules, false);
    }
    printProblems(hasOwnQuestions() ? tr("Questions") : usualQuestion(), sheet_.problems);
    if (sheet_.investigates && sheet_.rules.forced()) {
        Drawings::pattern(paper_, sheet_.rules, false);
    }
    printOpenQuestions();
}

bool QuestionPages::hasOwnQuestions() const {
    return std::ranges::any_of(sheet_.problems, [](const Worksheet::Problem& problem) {
        return !problem.position.question.isEmpty();
    });
}

QString QuestionPages::usualQuestion() const {
    return Puzzle::onPaper(sheet_.rules, sheet_.task).question;
}

void QuestionPages::printTitle() {
    QRectF area = paper_.strip(32);
    printBlanks(cut(area, Qt::RightEdge, 0.2 * paper_.width()), {tr("Class:")});
    printBlanks(cut(area, Qt::RightEdge, 0.44 * paper_.width()), {tr("Name:")});
    paper_.write(area, tr("Coin Game"), {24, true});
    paper_.paragraph(sheet_.stamp);
}

void QuestionPages::printRules() {
    constexpr Count mostListed = 8;
    const Rules& rules = sheet_.rules;
    paper_.paragraph(Sentences::join(
        {fill(
             tr("There are two piles, of coins worth %1 and %2. Alice and Bob take turns, and Alice starts."),
             rules.values().first, rules.values().second),
         Sentences::rule(rules)}));
    if (!rules.forced()) {
        const Coins way = rules.ways().front();
        paper_.paragraph(
            Sentences::join({Sentences::ways(rules, mostListed),
                             fill(tr("Here %1 means %2."), Sentences::wayInFull(rules, way),
                                  Sentences::coins(rules, way))}));
    }
}

void QuestionPages::printExample() {
    const Match game = sheet_.example();
    const Coins piles = game.start();
    paper_.heading(fill(tr("Example: %1 wins with %2"), standardName(game.winner()),
                        Sentences::pilesInFull(sheet_.rules, piles)),
                   0);
    Drawings::game(paper_, game);
    paper_.paragraph(sheet_.exampleWorking().join(u'\n'), problemLettering);
}

QString QuestionPages::statement(const Worksheet::Problem& problem) const {
    const QString piles = fill(tr("(%1)  %2"), problem.label,
                               Sentences::pilesInFull(sheet_.rules, problem.position.piles));
    const QString& own = problem.position.question;
    return hasOwnQuestions() ? piles + u'\n' + (own.isEmpty() ? usualQuestion() : own) : piles;
}

void QuestionPages::printProblems(const QString& heading,
                                  const std::vector<Worksheet::Problem>& problems) {
    const qreal width = paper_.width() / 2;
    constexpr qreal working = 84;
    for (std::size_t first = 0; first < problems.size(); first += 2) {
        const auto pair =
            std::span(problems).subspan(first, std::min<std::size_t>(2, problems.size() - first));
        qreal height = 0;
        for (const Worksheet::Problem& problem : pair) {
            height = std::max(
                height,
                paper_.measure(statement(problem), width - 2 * problemPadding, problemLettering)
                    .height());
        }
        height += working + writingLine + 2 * problemPadding;
        if (first == 0) {
            paper_.heading(heading, height);
        }
        QRectF area = paper_.strip(height);
        for (const Worksheet::Problem& problem : pair) {
            printProblem(cut(area, Qt::LeftEdge, width), problem);
        }
    }
}

void QuestionPages::printProblem(QRectF area, const Worksheet::Problem& problem) {
    paper_.box(area);
    area = inset(area, problemPadding, problemPadding);
    paper_.write(area, statement(problem), problemLettering);
    printBlanks(cut(area, Qt::BottomEdge, writingLine),
                problem.position.question.isEmpty()
                    ? Puzzle::onPaper(sheet_.rules, sheet_.task).blanks
                    : QStringList{tr("Answer:")});
}

void QuestionPages::printBlanks(QRectF area, const QStringList& labels) {
    constexpr Lettering lettering{13, false, Qt::AlignLeft | Qt::AlignBottom};
    constexpr qreal gap = 6;
    const qreal share = area.width() / static_cast<qreal>(labels.size());
    for (const QString& label : labels) {
        QRectF blank = cut(area, Qt::LeftEdge, share - gap, gap);
        paper_.write(
            cut(blank, Qt::LeftEdge, paper_.measure(label, share, lettering).width() + gap), label,
            lettering);
        paper_.lineUnder(blank);
    }
}

void QuestionPages::printOpenQuestions() {
    constexpr int lines = 4;
    const auto questions = sheet_.openQuestions();
    if (questions.empty()) {
        return;
    }
    qreal height = writingLine;
    for (const Worksheet::OpenQuestion& open : questions) {
        height += paper_.heightOf(open.question) + lines * writingLine;
    }
    paper_.heading(tr("Think it over"), height);
    for (const Worksheet::OpenQuestion& open : questions) {
        paper_.paragraph(open.question);
        for (int line = 0; line < lines; ++line) {
            paper_.lineUnder(paper_.strip(writingLine).translated(0, -6));
        }
    }
}

} // namespace coin
