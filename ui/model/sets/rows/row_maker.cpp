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

bool isQuestionMark(QChar character) {
    return character == u'?' || character == u'？';
}

/// As in `1,000`, where the comma may part thousands.
bool hasThreeDigitsAfterComma(const QString& number) {
    const qsizetype comma = number.lastIndexOf(u',');
    return comma > 0 && number.size() - comma == 4;
}

bool hasDecimalComma(const Cell& cell) {
    const qsizetype comma = cell.text.indexOf(u',');
    if (comma < 0 || !looksLikeNumber(cell.text)) {
        return false;
    }
    const bool afterPoint = cell.text.first(comma).contains(u'.');
    const bool beforePoint = cell.text.sliced(comma).contains(u'.');
    return afterPoint || (!beforePoint && !hasThreeDigitsAfterComma(cell.text));
}

bool endsInLabel(const Line& line) {
    const QString& last = line.cells.last().text;
    return line.cells.size() > 2 && last.size() == 1 && last[0].toLower() >= u'c' &&
           last[0].toLower() <= u'z';
}

/// Digits and punctuation alone. An apostrophe in front is a spreadsheet's sign for text.
bool isBareFigure(const QString& text) {
    const auto isWording = [](QChar each) { return each.isLetter() || isQuestionMark(each); };
    return std::ranges::any_of(text, [](QChar each) { return each.isDigit(); }) &&
           std::ranges::none_of(text, isWording) && !text.startsWith(u'\'');
}

/// A pair's comma may have been taken for a separator, and then the pair ends in the answer.
bool holdsPair(const QString& question, const QString& answer) {
    const QString both = question + u',' + answer;
    for (qsizetype at = 0; at < question.size(); ++at) {
        const bool startsWord = at == 0 || !both[at - 1].isLetterOrNumber();
        if (!startsWord) {
            continue;
        }
        const std::optional<WrittenPair> pair = pairAtStartOf(QStringView(both).sliced(at));
        if (pair && looksLikeNumber(pair->first) && looksLikeNumber(pair->second)) {
            return true;
        }
    }
    return false;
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
        if (!context.headed && table.hasTwoNumbers(line) && endsInLabel(line)) {
            lettered_ = true;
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
    QString cause;
    try {
        row.piles = {SetDraft::pileIn(parts.first.text, context_.largestPile),
                     SetDraft::pileIn(parts.second.text, context_.largestPile)};
    } catch (const BadInput& error) {
        cause = mistypedPile(line, parts, error.message());
    }
    if (cause.isEmpty()) {
        cause = doubtOnPiles(line, columns, parts);
    }
    if (cause.isEmpty()) {
        cause = doubtOnQuestion(line, columns, parts);
    }
    if (cause.isEmpty()) {
        cause = doubtOnText(line, columns, parts);
    }
    if (!cause.isEmpty()) {
        row.cells.fault = faultAt(line.number, cause);
    }
    return row;
}

QString RowMaker::faultAt(Count line, const QString& cause) {
    return fill(tr("Line %1: %2"), line, cause);
}

RowMaker::Parts RowMaker::partsOf(const Line& line, const Columns& columns) const {
    Parts parts{line.at(columns.piles.first), line.at(columns.piles.second)};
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

QString RowMaker::mistypedPile(const Line& line, const Parts& parts, const QString& refusal) {
    // As in `1. 5 16` or `(a) 5, 16`.
    static const QRegularExpression numbering(R"(^\(?\w{1,3}(\.\s|[)）])\D*\d+\D+\d)");
    // As in `5;16` or `5, y = 16`, all in one cell.
    static const QRegularExpression twoNumbers(R"(\d[\h,;|，、]+(\w *= *)?\d)");
    if (line.text.contains(numbering)) {
        return tr("The row starts with its number in a list. Leave the numbering out.");
    }
    if (parts.first.text.contains(twoNumbers) && !looksLikeNumber(parts.second.text)) {
        return tr("Part the cells in the same way in every row, and put x before y.");
    }
    return refusal;
}

QString RowMaker::doubtOnPiles(const Line& line, const Columns& columns, const Parts& parts) const {
    const Cell& later = columns.piles.first < columns.piles.second ? parts.second : parts.first;
    // Commas and spaces both group thousands, as in `1,000`, `1 200,400` and `1,200 400`.
    const bool mayGroup = table_.spaced() || table_.commas();
    bool runTogether = mayGroup && later.text.size() == 3 && later.text.startsWith(u'0');
    bool ambiguousComma = false;
    for (const Cell& pile : {parts.first, parts.second}) {
        const QChar otherMark = table_.spaced() ? u',' : u' ';
        if (mayGroup && !pile.quoted && pile.text.contains(otherMark)) {
            runTogether = true;
        }
        if (decimalCommas_ && pile.text.count(u',') == 1 && hasThreeDigitsAfterComma(pile.text)) {
            ambiguousComma = true;
        }
    }
    if (runTogether) {
        return tr("It is not clear where the first pile ends. Write each pile in plain digits.");
    }
    if (ambiguousComma) {
        return tr("The comma in a pile may mark thousands or decimals. Write it in plain digits.");
    }
    if (line.paired && columns.piles != PileColumns{}) {
        return tr(
            "This pair does not follow the columns of the other rows. Write each pile in its own column.");
    }
    if (std::ranges::any_of(line.cells, isTotal)) {
        return tr("This looks like a total, not a position.");
    }
    return {};
}

/// What stands in the question's place may be a pile, or a second position.
QString RowMaker::doubtOnQuestion(const Line& line, const Columns& columns,
                                  const Parts& parts) const {
    const QString& question = parts.question.text;
    if (question.isEmpty()) {
        return {};
    }
    const bool vouchedFor = columns.question || parts.question.quoted;
    // As in `1 5 16 Why?` and `1 5 and 16`.
    const bool thirdNumber = table_.spaced() && !vouchedFor &&
                             (isBareFigure(question.section(u' ', 0, 0)) ||
                              pairAtStartOf(QString(parts.second.text + u' ' + question)));
    if (thirdNumber || isBareFigure(question)) {
        return tr(
            "There are more than two numbers. Give only the two piles, in plain digits, or give every column a heading.");
    }
    // Chinese numbers a list as in `1、5，16 谁赢？`.
    const bool mayBeNumbered = line.text.startsWith(parts.first.text + u'、');
    if (vouchedFor || (isQuestionMark(question.back()) && !mayBeNumbered)) {
        return {};
    }
    if (holdsPair(question, parts.answer.text)) {
        return tr(
            "This may be two positions. Give each its own line or, if the rest is a question, put it in quotation marks.");
    }
    if (question.front().isDigit()) {
        return tr(
            "The question starts with a number, which may be a pile. If it is a question, put it in quotation marks.");
    }
    return {};
}

QString RowMaker::doubtOnText(const Line& line, const Columns& columns, const Parts& parts) const {
    const QString& question = parts.question.text;
    const QString& answer = parts.answer.text;
    if (line.openQuote) {
        return tr("A quotation mark is never closed.");
    }
    if (playerNamed(question)) {
        return tr("An answer stands in the place of the question. Put the question first.");
    }
    if (lettered_ && question.isEmpty() && answer.size() == 1) {
        return tr(
            "Its letter may be a label, like those in other rows. For an answer, write Alice or Bob.");
    }
    if (context_.garbled && !isAscii(question + answer)) {
        return tr("Some of the text cannot be read. Save the file as UTF-8.");
    }
    // As in `5, 16, If so, why?`.
    const bool unsure = line.typed && !columns.question && !columns.answer &&
                        !parts.question.quoted && !parts.answer.quoted;
    const bool stopsMidSentence = !question.isEmpty() && question.back().isLetterOrNumber();
    const bool cutInTwo = unsure && stopsMidSentence && !answer.isEmpty() && !playerNamed(answer);
    if (cutInTwo || !parts.leftOver.isEmpty()) {
        return tr(
            "It is not clear what is the question and what the answer. Give one cell to each, in quotation marks if it has a comma.");
    }
    return {};
}

} // namespace coin
