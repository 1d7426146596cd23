#include "ui/model/sets/rows/row_maker.h"

#include "ui/model/sets/rows/pairs.h"
#include "ui/model/sets/spreadsheet.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"

#include <QRegularExpression>

namespace coin {
namespace {

const QStringList totalWords{"total",     "totals", "grand total", "grand totals", "subtotal",
                             "subtotals", "sum",    "合计",        "总计",         "小计"};

bool isTotal(const Cell& cell) {
    QStringView word = cell.text;
    if (word.endsWith(u':') || word.endsWith(u'：')) {
        word.chop(1);
    }
    return !word.isEmpty() && word.front().isLetter() &&
           totalWords.contains(word, Qt::CaseInsensitive);
}

/// Only such text is sure to be right in a file that is not UTF-8.
bool isAscii(const QString& text) {
    return std::ranges::all_of(text, [](QChar each) { return each.unicode() < 0x80; });
}

/// A comma that cannot part thousands, as in `5,0` and `1.000,0`.
bool hasDecimalComma(const Cell& cell) {
    static const QRegularExpression form(R"(\.\d*,|,(?!\d{3}\b))");
    return cell.text.contains(u',') && looksLikeNumber(cell.text) && cell.text.contains(form);
}

/// Spaces part only the piles. The words after them are one cell, up to any that is quoted.
QList<Cell> withWordsJoined(const QList<Cell>& words) {
    QList<Cell> cells;
    for (const Cell& word : words) {
        if (cells.isEmpty() || cells.last().quoted || word.quoted) {
            cells << word;
        } else {
            cells.last().text += u' ' + word.text;
        }
    }
    // As in `Who wins? Bob`.
    if (cells.size() == 1 && !cells[0].quoted) {
        const QString text = cells[0].text;
        const qsizetype end = std::max(text.lastIndexOf(u'?'), text.lastIndexOf(u'？')) + 1;
        if (end > 0 && playerNamed(text.sliced(end))) {
            return {{text.first(end)}, {text.sliced(end).trimmed()}};
        }
    }
    return cells;
}

} // namespace

RowMaker::RowMaker(const Cells& table, Context context)
    : table_(table), context_(context), decimalCommas_(table.separator == Separator::Semicolon) {
    for (const Line& line : table.lines) {
        if (std::ranges::any_of(line.cells, hasDecimalComma)) {
            decimalCommas_ = true;
        }
    }
}

ReadRow RowMaker::rowOf(const Line& line, const Columns& columns) const {
    const Parts parts = partsOf(line, columns);
    QString answer = parts.answer.text;
    for (const Cell& cell : parts.leftOver) {
        answer += u' ' + cell.text;
    }
    ReadRow row{.cells = {parts.first.text, parts.second.text, cellText(parts.question.text),
                          cellText(answer)},
                .piles = {},
                .line = line.number};
    try {
        row.piles = {SetDraft::pileIn(parts.first.text, context_.largestPile),
                     SetDraft::pileIn(parts.second.text, context_.largestPile)};
        checkPiles(line, columns, parts);
        checkText(line, columns, parts);
    } catch (const BadInput& error) {
        row.cells.fault = faultAt(line.number, error.message());
    }
    return row;
}

QString RowMaker::faultAt(Count line, const QString& cause) {
    return fill(tr("Line %1: %2"), line, cause);
}

RowMaker::Parts RowMaker::partsOf(const Line& line, const Columns& columns) const {
    Parts parts{line.at(columns.first), line.at(columns.second)};
    parts.leftOver = line.cells.mid(columns.unheaded);
    if (table_.spaced()) {
        parts.leftOver = withWordsJoined(parts.leftOver);
    }
    const auto take = [&](std::optional<qsizetype> column) {
        if (column) {
            return line.at(*column);
        }
        return parts.leftOver.isEmpty() ? Cell{} : parts.leftOver.takeFirst();
    };
    parts.question = take(columns.question);
    parts.answer = take(columns.answer);
    if (parts.answer.text.isEmpty() && playerNamed(parts.question.text)) {
        std::swap(parts.question, parts.answer);
    }
    return parts;
}

void RowMaker::checkPiles(const Line& line, const Columns& columns, const Parts& parts) const {
    const Cell& later = columns.first < columns.second ? parts.second : parts.first;
    // Commas and spaces both group thousands, as in `1,000`, `1 200,400` and `1,200 400`.
    const bool mayGroup = table_.spaced() || table_.commas();
    const bool endsNumber = later.text.size() == 3 && later.text.startsWith(u'0');
    for (const Cell& pile : {parts.first, parts.second}) {
        const bool hasOtherMark = !pile.quoted && pile.text.contains(table_.spaced() ? u',' : u' ');
        if (mayGroup && (endsNumber || hasOtherMark)) {
            throw BadInput(
                tr("It is not clear where the first pile ends. Write each pile in plain digits."));
        }
        if (decimalCommas_ && pile.text.count(u',') == 1 && !hasDecimalComma(pile)) {
            throw BadInput(tr(
                "The comma in a pile may mark thousands or decimals. Write it in plain digits."));
        }
    }
    if (line.paired && (columns.first != 0 || columns.second != 1)) {
        throw BadInput(tr(
            "This pair does not follow the columns of the other rows. Write each pile in its own column."));
    }
    if (std::ranges::any_of(line.cells, isTotal)) {
        throw BadInput(tr("This looks like a total, not a position."));
    }
}

void RowMaker::checkText(const Line& line, const Columns& columns, const Parts& parts) const {
    const QString& question = parts.question.text;
    const QString& answer = parts.answer.text;
    if (line.openQuote) {
        throw BadInput(tr("A quotation mark is never closed."));
    }
    if (line.at(columns.question.value_or(columns.unheaded)).isFigure()) {
        throw BadInput(tr(
            "A number stands in the place of the question, and it may be a pile. Check the piles, and correct the row."));
    }
    if (context_.garbled && !isAscii(question + answer)) {
        throw BadInput(tr("Some of the text cannot be read. Save the file as UTF-8."));
    }
    // As in `5, 16, If so, why?`.
    const bool unsure =
        !columns.question && !columns.answer && !parts.answer.quoted &&
        (line.text.contains(question + ", ") || line.text.contains(question + "，"));
    const bool stopsMidSentence = !question.isEmpty() && question.back().isLetterOrNumber();
    const bool cutInTwo = unsure && stopsMidSentence && !answer.isEmpty() && !playerNamed(answer);
    if (cutInTwo || !parts.leftOver.isEmpty()) {
        throw BadInput(tr(
            "It is not clear what is the question and what the answer. Give one cell to each, in quotation marks if it has a comma."));
    }
}

} // namespace coin
