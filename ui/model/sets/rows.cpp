#include "ui/model/sets/rows.h"

#include "ui/model/files/files.h"
#include "ui/model/sets/spreadsheet.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace coin {
namespace {

constexpr qsizetype mostHeadings = 100;

/// Generous, since a fraction or a negative number is still meant as a pile.
bool looksLikeNumber(const QString& cell) {
    static const QRegularExpression number(R"(^[-+−]?\p{Nd}[\p{Nd}.,'^ ]*([Ee][-+]?\d+)?$)");
    return cell.contains(number);
}

/// Whether text that would be a question may as well be more piles.
bool isOnlyFigures(const QString& cell) {
    return !cell.startsWith(u'\'') &&
           std::ranges::any_of(cell, [](QChar c) { return c.isDigit(); }) &&
           std::ranges::none_of(cell,
                                [](QChar c) { return c.isLetter() || c == u'?' || c == u'？'; });
}

/// Whether two headings name the piles in this order: as x and y, or by their coins.
bool namePiles(const QString& first, const QString& second, Coins values) {
    const auto names = [](const QString& heading, const QString& letter, Count value) {
        return heading.contains(QRegularExpression(
            fill(R"((?i)^%1\b|(?<!\d)%2(?!\d))", letter, QString::number(value))));
    };
    return names(first, "x", values.first) && names(second, "y", values.second);
}

/// The cells from left to right, with any that are over in the last.
DraftRow cellsOf(const Record& record) {
    QStringList cells = record.cells;
    if (record.indented && looksLikeNumber(cells[0]) && !looksLikeNumber(cells.value(1))) {
        cells.prepend(QString()); // The empty cell was the first pile's.
    }
    DraftRow row{cells[0], cells.value(1), cellText(cells.value(2)),
                 cellText(cells.mid(3).join(u' '))};
    static const QRegularExpression answered(R"((?i)^(.*[?？]) ?(alice|bob|a|b)$)");
    if (record.separator == u' ' && cells.size() == 3) {
        if (const QRegularExpressionMatch match = answered.match(row.question); match.hasMatch()) {
            row.question = match.captured(1);
            row.answer = match.captured(2);
        }
    }
    return row;
}

} // namespace

Rows::Rows(const QString& text, Coins values, Limits limits) : values_(values), limits_(limits) {
    if (text.size() > Files::largestMiB << 20) {
        throw BadInput(fill(tr("That is more than %1 MiB of text, which is too much to read."),
                            Files::largestMiB));
    }
    if (text.contains(u'\0')) {
        throw BadInput(tr("This is not plain text. Save the rows as CSV or text, in UTF-8."));
    }
    const QString plain = QString(text).remove(QChar::ByteOrderMark);
    QStringView rest = plain;
    for (Count line = 1; !rest.isEmpty();) {
        const QStringView before = rest;
        const Record record = Record::take(rest);
        const QStringView taken = before.chopped(rest.size());
        if (!record.cells.isEmpty() && !takeHeading(record, taken)) {
            takeRow(record, line);
        }
        line += std::max(taken.count(u'\n'), taken.count(u'\r'));
    }
    if (rows_.empty()) {
        throw BadInput(tr(
            "No rows were found. A row is two piles, such as “5, 16”, then perhaps a question and an answer."));
    }
    markByColumns();
}

QString Rows::decode(const QByteArray& bytes) {
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless)(bytes);
}

std::vector<Position> Rows::positions(bool needWinners) const {
    std::vector<Position> positions;
    for (const auto& [cells, piles, line] : rows_) {
        if (!cells.fault.isEmpty()) {
            throw BadInput(cells.fault);
        }
        if (needWinners && !playerNamed(cells.answer)) {
            throw BadInput(atLine(line, tr("The row does not end with its winner: Alice or Bob.")));
        }
        positions.push_back({piles, cells.question, cells.answer});
    }
    return positions;
}

QString Rows::atLine(Count line, const QString& cause) {
    return fill(tr("Line %1: %2"), line, cause);
}

bool Rows::takeHeading(const Record& record, QStringView line) {
    const QString& left = record.cells.front();
    const QString right = record.cells.value(1);
    const bool plainPile = std::ranges::all_of(left, [](QChar c) { return c.isDigit(); });
    if (skipped_.size() == mostHeadings && rows_.empty() && !looksLikeNumber(left)) {
        throw BadInput(fill(
            tr("The first %1 lines hold no row. A row begins with two piles, such as “5, 16”."),
            mostHeadings));
    }
    // One word and a number may be a row with a mistyped pile.
    if (plainPile || looksLikeNumber(left) || hasTwoNumbers(line.toString()) ||
        skipped_.size() == mostHeadings ||
        (record.separator != u' ' && looksLikeNumber(right) && !left.contains(u' '))) {
        return false;
    }
    const QString text = record.cells.join(u' ').simplified();
    const bool inOrder = namePiles(left, right, values_);
    if (inOrder || namePiles(right, left, values_)) {
        pilesNamed_ = true;
        secondPileFirst_ = !inOrder;
    } else if (!rows_.empty()) {
        return skipped_.contains(text);
    }
    if (record.cells.size() > 2) {
        static const QRegularExpression answers(
            "(?i)^(answer|winner|solution|答案|参考答案|胜者|获胜者|赢家)s?$");
        answerFirst_ = record.cells[2].contains(answers);
    }
    skipped_ << text;
    return true;
}

void Rows::takeRow(const Record& record, Count line) {
    if (std::ssize(rows_) >= limits_.rows) {
        throw BadInput(SetDraft::tooManyRows());
    }
    Row& row = rows_.emplace_back(Row{cellsOf(record), {}, line});
    DraftRow& cells = row.cells;
    if (secondPileFirst_) {
        std::swap(cells.first, cells.second);
    }
    if (answerFirst_ || (playerNamed(cells.question) && cells.answer.isEmpty())) {
        std::swap(cells.question, cells.answer);
    }
    static const QRegularExpression decimalComma(R"(,(\d\d?|\d{4,})$|\.\d{3},)");
    for (const QString& pile : {cells.first, cells.second}) {
        decimalCommas_ |=
            record.separator == u';' || (pile.contains(u',') && pile.contains(decimalComma));
    }
    try {
        row.piles = {SetDraft::pileIn(cells.first, limits_.pile),
                     SetDraft::pileIn(cells.second, limits_.pile)};
    } catch (const BadInput& error) {
        mark(row, error.message());
    }
    mark(row, faultIn(record, cells));
}

QString Rows::faultIn(const Record& record, const DraftRow& cells) {
    const QString second = record.cells.value(1);
    const QString third = record.cells.value(2);
    const bool spaced = record.separator == u' ';
    const bool thousands =
        (spaced || record.separator == u',') && second.size() == 3 && second.startsWith(u'0');
    if (record.mixedSeparators || thousands) {
        return tr("It is not clear where the first pile ends. Write each pile in plain digits.");
    }
    if (isOnlyFigures(spaced ? third.section(u' ', 0, 0) : third)) {
        return tr("There are more than two numbers. Give only the two piles, in plain digits.");
    }
    if (record.openQuote) {
        return tr("A quotation mark is never closed.");
    }
    if (record.cells.size() > 4 ||
        (record.cutsSentence && record.cells.size() > 3 && !playerNamed(cells.answer))) {
        return tr(
            "It is not clear what is the question and what the answer. Give one cell to each, in quotation marks if it has a comma.");
    }
    if (playerNamed(cells.question)) {
        return tr("An answer stands in the place of the question. Put the question first.");
    }
    if ((cells.question + cells.answer).contains(QChar::ReplacementCharacter)) {
        return tr("Some of the text cannot be read. Save the file as UTF-8.");
    }
    return {};
}

void Rows::markByColumns() {
    static const QRegularExpression grouped(R"(^\d{1,3},\d{3}$)");
    const bool letteredRows = std::ranges::any_of(rows_, [](const Row& row) {
        return row.cells.question.size() == 1 && row.cells.answer.isEmpty();
    });
    for (Row& row : rows_) {
        for (const QString& pile : {row.cells.first, row.cells.second}) {
            if (decimalCommas_ && pile.contains(u',') && pile.contains(grouped)) {
                mark(
                    row,
                    fill(
                        tr("“%1” is ambiguous: the comma may mark thousands or decimals. Write it in plain digits."),
                        pile));
            }
        }
        if (letteredRows && row.cells.question.isEmpty() && row.cells.answer.size() == 1) {
            mark(
                row,
                fill(
                    tr("“%1” may be a label, like the letters in other rows. For an answer, write Alice or Bob."),
                    row.cells.answer));
        }
    }
    if (Row& top = rows_.front();
        !pilesNamed_ && rows_.size() > 1 && !playerNamed(top.cells.answer) &&
        (top.piles == values_ || top.piles == Coins{values_.second, values_.first})) {
        mark(
            top,
            tr("These are the coins' values, so this may be a heading. Remove it or, if it is a position, put the heading “x, y” above it."));
    }
}

void Rows::mark(Row& row, const QString& cause) {
    if (cause.isEmpty() || !row.cells.fault.isEmpty()) {
        return;
    }
    row.cells.fault = atLine(row.line, cause);
    // No one will mend this many, and each takes time.
    if (++marked_ > SetDraft::mostRows) {
        throw BadInput(std::ranges::find_if(rows_, [](const Row& each) {
                           return !each.cells.fault.isEmpty();
                       })->cells.fault);
    }
}

} // namespace coin
