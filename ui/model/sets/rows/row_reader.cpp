#include "ui/model/sets/rows/row_reader.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/model/text/sentences.h"

namespace coin {
namespace {

/// A heading must come within so many lines that are no rows.
constexpr Count mostTitles = 100;

/// The lines that stand under no heading, from the top. The titles of the first heading follow.
struct Top {
    LineSpan unheaded;
    std::size_t firstHeading; ///< The number of lines, if there is no heading.
};

Top topOf(const Cells& table, const Headings& headings) {
    const LineSpan lines = table.lines;
    Count others = 0;
    for (std::size_t index = 0; index < lines.size() && others <= mostTitles; ++index) {
        if (table.hasTwoNumbers(lines[index])) {
            continue;
        }
        if (headings.columnsAt(index)) {
            // Two piles are never a title, though a date such as `2026,12,26` may be.
            std::size_t end = index;
            while (end > 0 && (!lines[end - 1].hasPairAt(0) || lines[end - 1].hasPairAt(1))) {
                --end;
            }
            return {lines.first(end), index};
        }
        ++others;
    }
    return {lines, lines.size()};
}

/// The piles stand first, and any other number is inside a quoted sentence.
bool isCertain(const Line& line, const Columns& columns) {
    const auto holdsNumber = [](const Cell& cell) {
        return cell.quoted ? cell.isFigure() : hasDigit(cell.text);
    };
    return line.hasPairAt(columns.first) &&
           std::none_of(line.cells.begin() + columns.unheaded, line.cells.end(), holdsNumber);
}

UncertainRows doubtAbout(const Line& line, const Cells& table, LineSpan unheaded) {
    QStringList refusal{fill(
        RowReader::tr(
            "Line %1, “%2”, leaves it unclear which numbers are the piles. Correct that line, or head the piles' columns x and y."),
        line.number, Input::excerpt(line.text.simplified()))};
    if (line.text.contains(QChar::ReplacementCharacter)) {
        refusal << RowReader::tr("Some of that line cannot be read. Save the file as UTF-8.");
    }
    const LineSpan top = unheaded.first(std::min<std::size_t>(unheaded.size(), mostTitles));
    return {Sentences::join(refusal), line, {table.separator, {top.begin(), top.end()}}};
}

/// For lines under no heading. Throws UncertainRows at the first that is not certain.
Layout certainLayout(const Cells& table, LineSpan lines, Coins values) {
    const std::size_t above = !lines.empty() && Headings::namesNothing(lines.front()) ? 1 : 0;
    const LineSpan rows = lines.subspan(above);
    if (Headings::mayBeCoinValues(rows, values)) {
        throw doubtAbout(rows.front(), table, lines);
    }
    const Layout layout{Columns::inOrder(rows), above};
    for (const Line& line : rows) {
        if (!isCertain(line, layout.columns)) {
            throw doubtAbout(line, table, lines);
        }
    }
    return layout;
}

QString noRows() {
    return RowReader::tr(
        "No rows were found. A row is two piles, such as “5, 16”, then perhaps a question and an answer.");
}

} // namespace

RowReader::RowReader(const QString& text, Coins values, Limits limits,
                     const std::optional<Layout>& chosen) {
    const Count mostLines = limits.rows + mostTitles;
    const Cells table = Cells::split(text, mostLines + 1);
    if (!hasDigit(text)) {
        throw BadInput(noRows());
    }
    if (std::ssize(table.lines) > mostLines) {
        throw BadInput(SetDraft::tooManyRows());
    }
    const Headings headings(table, values);
    const Top top = topOf(table, headings);
    const Layout layout = chosen ? *chosen : certainLayout(table, top.unheaded, values);

    const bool garbled = text.contains(QChar::ReplacementCharacter) && !limits.onlySolved;
    const RowMaker maker(table, {.largestPile = limits.pile, .garbled = garbled});
    Columns columns = layout.columns;
    bool underHeading = false;
    for (std::size_t index = 0; index < table.lines.size(); ++index) {
        const Line& line = table.lines[index];
        const bool isTitle = index >= top.unheaded.size() && index < top.firstHeading;
        if (const std::optional<Columns> named = headings.columnsAt(index)) {
            columns = *named;
            noteHeading(line, columns, table.spaced());
            underHeading = true;
        } else if (index < layout.linesSkipped || isTitle ||
                   (underHeading && Headings::mayFollowOne(line))) {
            skip(line);
        } else {
            rows_.push_back(maker.rowOf(line, columns));
            underHeading = false;
            if (limits.onlySolved && !rows_.back().cells.fault.isEmpty()) {
                throw BadInput(rows_.back().cells.fault);
            }
        }
    }
    if (std::ssize(rows_) > limits.rows) {
        throw BadInput(SetDraft::tooManyRows());
    }
    if (rows_.empty()) {
        throw BadInput(noRows());
    }
}

std::vector<Position> RowReader::positions(bool needWinners) const {
    std::vector<Position> positions;
    for (const ReadRow& row : rows_) {
        if (needWinners && !playerNamed(row.cells.answer)) {
            throw BadInput(RowMaker::faultAt(
                row.line, tr("The row does not end with its winner: Alice or Bob.")));
        }
        positions.push_back({row.piles, row.cells.question, row.cells.answer});
    }
    return positions;
}

void RowReader::noteHeading(const Line& heading, const Columns& columns, bool spaced) {
    if (spaced || heading.cells.size() == 1) {
        // The words of a heading are not its columns, so only the whole can be named.
        headings_ << fill(tr("Line %1 is the heading. Columns taken: %2."), heading.number,
                          Input::excerpt(heading.text.simplified()).remove(u'.'));
        return;
    }
    QStringList taken;
    QStringList leftOut;
    for (qsizetype column = 0; column < columns.unheaded; ++column) {
        const QString name = Input::excerpt(heading.at(column).text.simplified()).remove(u'.');
        const bool isTaken = column == columns.first || column == columns.second ||
                             column == columns.question || column == columns.answer;
        if (!name.isEmpty()) {
            (isTaken ? taken : leftOut) << name;
        }
    }
    QStringList note{fill(tr("Line %1 is the heading. Columns taken: %2."), heading.number,
                          taken.join(tr(", ")))};
    if (!leftOut.isEmpty()) {
        note << fill(tr("Columns left out: %1."), leftOut.join(tr(", ")));
    }
    headings_ << Sentences::join(note);
}

void RowReader::skip(const Line& line) {
    skipped_ << fill(tr("Skipped line %1, “%2”."), line.number,
                     Input::excerpt(line.filledTexts().join(u' ').simplified()));
}

} // namespace coin
