#include "ui/model/lessons/task_report.h"

#include "ui/model/lessons/marking.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

TaskReport TaskReport::on(const Rules& rules, const QString& output) {
    Marking marking;
    try {
        marking = Marking::ofOutput(rules, output);
    } catch (const BadInput& error) {
        return {
            Outcome::NotMarked, tr("There are no answers in that"),
            Sentences::join({tr("Run your program, and paste what it prints."), error.message()})};
    }
    const QString score = fill(tr("%1 of %2 right."), marking.right, marking.total);
    if (marking.passes()) {
        return {Outcome::Passed, tr("Your program passes!"), score};
    }
    if (marking.cutOff) {
        return {
            Outcome::NotMarked, tr("The output looks cut off"),
            tr("Every answer here is right, but the first ones are missing. Some editors keep only the last lines. The starter prints just 100 lines: use it, and copy them all.")};
    }
    if (!marking.obstacle.isEmpty()) {
        return {Outcome::NotMarked, tr("That cannot be marked"), marking.obstacle};
    }
    Q_ASSERT(marking.wrong || marking.missing);
    const QString fault = marking.wrong ? fill(tr("The smallest piles that it gets wrong are %1."),
                                               Sentences::piles(*marking.wrong))
                                        : fill(tr("It gives no answer for %1."),
                                               Sentences::piles(marking.missing.value()));
    return {Outcome::Failed, tr("Not passed yet"),
            Sentences::join(QStringList{score, fault} + marking.remarks), marking.wrong};
}

} // namespace coin
