#pragma once

#include "ui/model/sets/sheet.h"
#include "ui/view/teacher/paper.h"

namespace coin {

/// The pages that a pupil gets.
class QuestionPages {
    Q_DECLARE_TR_FUNCTIONS(QuestionPages)

public:
    QuestionPages(Paper& paper, const Sheet& sheet) : paper_(paper), sheet_(sheet) {}

    void print();

private:
    void printTitle();
    void printRules();
    void printExample();
    void printProblems(const QString& heading, const std::vector<Sheet::Problem>& problems);
    void printProblem(QRectF area, const Sheet::Problem& problem);
    void printOpenQuestions();
    /// Labels, each followed by a line to write on.
    void printBlanks(QRectF area, const QStringList& labels);
    [[nodiscard]] bool hasOwnQuestions() const;
    [[nodiscard]] QString usualQuestion() const;
    [[nodiscard]] QString statement(const Sheet::Problem& problem) const;

    Paper& paper_;
    const Sheet& sheet_;
};

} // namespace coin
