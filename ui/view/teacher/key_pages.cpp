#include "ui/view/teacher/key_pages.h"

#include "engine/solver.h"
#include "engine/tip.h"
#include "ui/model/text/explanation.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/draw/canvas.h"
#include "ui/view/teacher/figures.h"
#include "ui/view/teacher/question_pages.h"

namespace coin {
namespace {

constexpr Print keyPrint{12};
constexpr Print keyAnswerPrint{12, true};

} // namespace

void KeyPages::print() {
    paper_.beginPart(fill(tr("Answer key: %1"), sheet_.stamp));
    paper_.paragraph(tr("Answer key"), {24, true});
    paper_.paragraph(sheet_.stamp);
    paper_.paragraph(Explanation({Match(sheet_.rules, sheet_.example())}, Method::Turns).premise,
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
    const QString text =
        tips ? tipping(piles) : Sentences::join({winningStarts(piles), working(piles)});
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

QString KeyPages::working(Coins piles) const {
    const Explanation worked({Match(sheet_.rules, piles)}, Method::Turns);
    return Sentences::join(QStringList(worked.onPaper)
                           //: Ends a line of working, such as "min(3, 4) = 3, odd", as a sentence.
                           << fill(tr("%1."), worked.sum)
                           << (sheet_.rules.forced() ? QString() : worked.conclusion));
}

QString KeyPages::winningStarts(Coins piles) const {
    constexpr int mostStarts = 4;
    const Rules& rules = sheet_.rules;
    QStringList starts;
    for (const Coins way : rules.ways().within(piles)) {
        if (wayWins(rules, piles, way) && starts.size() <= mostStarts) {
            starts << (starts.size() < mostStarts ? Sentences::wayInFull(rules, way) : "…");
        }
    }
    return starts.isEmpty() || rules.forced()
               ? QString()
               : fill(tr("Winning first move(s): %1.", nullptr, plural(starts.size())),
                      starts.join(tr("; ")));
}

QString KeyPages::tipping(Coins piles) const {
    const std::optional<Coins> tip = fewestToTip(sheet_.rules, piles);
    if (!tip) {
        return tr("The table has no room for the coins that Alice needs.");
    }
    const QString answer =
        *tip == Coins{} ? tr("Add nothing: Alice wins already.")
                        : fill(tr("Add %1, which makes %2."), Sentences::coins(sheet_.rules, *tip),
                               Sentences::piles(piles + *tip));
    return Sentences::join({answer, working(piles + *tip),
                            *tip == Coins{} || sheet_.rules.forced()
                                ? QString()
                                : tr("Other coins, as few, may do it too.")});
}

void KeyPages::printOpenAnswers() {
    const Rules& rules = sheet_.rules;
    // Three rounds leave Alice no move or, where the last move loses, they leave her that move.
    const Coins piles = 3 * rules.round() +
                        (rules.ending() == Ending::LastMoveWins ? Coins{} : rules.ways().front());
    const std::array<std::pair<QString, QString>, 2> answers{
        {{QuestionPages::whyQuestion(rules),
          rules.forced()
              ? tr("Those coins make exactly two more turns, one each, so the same player moves last.")
              : tr("Those coins are one round. A winner who starts opens with the same way as before. Then the winner answers the other player's way with its partner, and the two together take exactly those coins. From there the game goes as it did before.")},
         {QuestionPages::inventQuestion(),
          Sentences::join({fill(tr("For example, %1."), Sentences::pilesInFull(rules, piles)),
                           working(piles)})}}};
    const auto heightOf = [&](const std::pair<QString, QString>& pair) {
        return paper_.heightOf(pair.first, keyAnswerPrint) +
               paper_.heightOf(pair.second, keyPrint) + 10;
    };
    paper_.heading(tr("Think it over"), heightOf(answers[0]) + heightOf(answers[1]));
    for (const auto& [question, answer] : answers) {
        paper_.paragraph(question, keyAnswerPrint);
        paper_.paragraph(answer, keyPrint);
    }
}

} // namespace coin
