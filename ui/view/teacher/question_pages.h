#pragma once

#include "ui/model/sets/worksheet.h"
#include "ui/view/teacher/pdf_composer.h"

namespace coin {

/// The pages that a pupil gets.
class QuestionPages {
    Q_DECLARE_TR_FUNCTIONS(QuestionPages)

public:
    QuestionPages(PdfComposer& paper, const Worksheet& sheet) : paper_(paper), sheet_(sheet) {}

    void print();

private:
    void printTitle();
    void printRules();
    void printExample();
    void printProblems(const QString& heading, const std::vector<Worksheet::Problem>& problems);
    void printProblem(QRectF area, const Worksheet::Problem& problem);
    void printOpenQuestions();
    /// Labels, each followed by a line to write on.
    void printBlanks(QRectF area, const QStringList& labels);
    [[nodiscard]] bool hasOwnQuestions() const;
    [[nodiscard]] QString usualQuestion() const;
    [[nodiscard]] QString statement(const Worksheet::Problem& problem) const;

    PdfComposer& paper_;
    const Worksheet& sheet_;
};

} // namespace coin
