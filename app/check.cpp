#include "app/check.h"

#include "app/input_text.h"
#include "app/output.h"
#include "ui/model/sets/rows/row_reader.h"
#include "ui/model/sets/spreadsheet.h"

#include <QFileInfo>

namespace coin {
namespace {

QString scoreOf(const Marking& marking) {
    return QString("%1 of %2 right").arg(marking.right).arg(marking.total);
}

ExitStatus statusOf(const Marking& marking) {
    return marking.passes() ? ExitStatus::Done : ExitStatus::Failed;
}

bool isFolder(const QString& path) {
    return path != "-" && QFileInfo(path).isDir();
}

void refuseIf(const QString& cause) {
    if (!cause.isEmpty()) {
        throw BadInput(cause);
    }
}

} // namespace

ExitStatus Check::run() const {
    if (paths.size() == 1 && !isFolder(paths.first())) {
        return printInFull(paths.first());
    }
    // All are listed first, so that bad input prints nothing.
    QList<ClassFolder::File> files;
    for (const QString& path : paths) {
        files += isFolder(path) ? ClassFolder::filesIn(path) : QList<ClassFolder::File>{{path}};
    }
    ExitStatus worst = ExitStatus::Done;
    for (const ClassFolder::File& file : files) {
        worst = std::max(worst, printLine(file));
    }
    return worst;
}

Marking Check::markingOf(const QString& text) const {
    if (!onlyGiven) {
        Marking marking = Marking::ofOutput(rules, text);
        refuseIf(marking.obstacle);
        return marking;
    }
    refuseIf(ProgramOutput::refusalOf(text));
    const RowReader rows(ProgramOutput::withoutEscapeCodes(text), rules.values(),
                         {.pile = maxPile, .rows = maxPile, .onlySolved = true});
    Marking marking;
    marking.remarks = rows.skipped() + rows.headings();
    for (const Position& position : rows.positions(true)) {
        marking.add(rules, position.piles, playerNamed(position.answer));
    }
    return marking;
}

ExitStatus Check::printInFull(const QString& file) const {
    const InputText input = InputText::read(file);
    Marking marking;
    try {
        marking = markingOf(input.text);
    } catch (const BadInput& error) {
        throw BadInput(input.name + ": " + error.message());
    }
    std::ranges::for_each(marking.remarks, Output::remark);
    Output::text(scoreOf(marking) + u'\n');
    if (!marking.passes()) {
        Output::text(smallestFault(marking) + u'\n');
    }
    if (marking.wrong) {
        Output::text(Output::working({Match(rules, *marking.wrong)}));
    } else if (marking.cutOff) {
        Output::text(
            tr("The output looks cut off: every answer in it is right, but the first ones are missing.") +
            u'\n');
    }
    return statusOf(marking);
}

ExitStatus Check::printLine(const ClassFolder::File& file) const {
    const auto print = [&](const QString& score, const QString& fault) {
        Output::text(
            QStringList{spreadsheetCell(file.path), score, spreadsheetCell(fault)}.join(u'\t') +
            u'\n');
    };
    try {
        refuseIf(file.obstacle);
        const Marking marking = markingOf(InputText::read(file.path).text);
        for (const QString& remark : marking.remarks) {
            Output::remark(file.path + ": " + remark);
        }
        QString fault = smallestFault(marking);
        if (marking.cutOff) {
            fault += " (the output looks cut off)";
        }
        print(scoreOf(marking), fault);
        return statusOf(marking);
    } catch (const BadInput& error) {
        print("not marked", error.message().simplified());
        return ExitStatus::Refused;
    }
}

QString Check::smallestFault(const Marking& marking) const {
    if (const std::optional<Coins> piles = marking.wrong) {
        const Player winner = winnerFrom(rules, *piles);
        return QString("%1 %2: expected %3, got %4")
            .arg(piles->first)
            .arg(piles->second)
            .arg(standardName(winner), standardName(other(winner)));
    }
    if (const std::optional<Coins> piles = marking.missing) {
        return QString("%1 %2: no answer").arg(piles->first).arg(piles->second);
    }
    return {};
}

} // namespace coin
