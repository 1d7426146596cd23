#pragma once

#include "ui/model/sets/sheet.h"
#include "ui/view/teacher/paper.h"

namespace coin {

/// The answers to a sheet, with their working.
class KeyPages {
    Q_DECLARE_TR_FUNCTIONS(KeyPages)

public:
    KeyPages(Paper& paper, const Sheet& sheet) : paper_(paper), sheet_(sheet) {}

    void print();

private:
    void printAnswer(const Sheet::Problem& problem);
    void printOpenAnswers();

    Paper& paper_;
    const Sheet& sheet_;
};

} // namespace coin
