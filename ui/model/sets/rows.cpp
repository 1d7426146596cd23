#include "ui/model/sets/rows.h"

#include "ui/model/files/files.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/model/text/sentences.h"

#include <QRegularExpression>
#include <QStringDecoder>

namespace coin {

namespace {

constexpr Count mostTitles = 100;

/// Whether text that would be a question may as well be more piles.
bool isOnlyFigures(const QString& cell) {
    return !cell.startsWith(u'\'') &&
           std::ranges::any_of(cell, [](QChar c) { return c.isDigit(); }) &&
           std::ranges::none_of(cell,
                                [](QChar c) { return c.isLetter() || c == u'?' || c == u'？'; });
}

/// Whether a line above the first row could be a mistyped row, and so is no title.
bool couldBeRow(const Record& record) {
    static const QRegularExpression signs(
        R"re((?<![\w./:-])\p{Nd}++[^\w./:\p{L}\p{Nd}-]++(?:\w\h*=\h*)?\p{Nd}++(?![\w/:-]))re" // 5、16
        R"re(|^\d+\D{1,5}\d+$|^\S*\d\S*\t\S*\d|^[!-~]{1,3}\t\d|#[A-Z/0]{3,}[!?]?(\t|$)|Err:\d)re");
    QStringList cells = record.cells;
    cells.removeAll({});
    return looksLikeNumber(cells[0]) || cells.join(u'\t').contains(signs) ||
           (cells.size() > 2 && playerNamed(cells.back())) ||
           (record.separator != u' ' && looksLikeNumber(cells.value(1)) &&
            !cells[0].contains(u' '));
}

/// Such as "(coins)", or the line that Markdown draws under a heading.
bool continuesHeading(const Record& record) {
    static const QRegularExpression trimming(R"(^(\(\D*\)|[-:= ])*$)");
    return record.cells.join(u' ').contains(trimming);
}

/// The empty columns that stand before the piles in every row.
qsizetype indentOf(const std::vector<Record>& records) {
    std::optional<qsizetype> least;
    for (const Record& record : records) {
        const qsizetype indent =
            std::ranges::find_if_not(record.cells, &QString::isEmpty) - record.cells.begin();
        if (indent + 1 < record.cells.size() && record.cells[indent].front().isDigit()) {
            least = std::min(indent, least.value_or(indent));
        }
    }
    return least.value_or(0);
}

QString atLine(Count line, const QString& cause) {
    return fill(Rows::tr("Line %1: %2"), line, cause);
}

} // namespace

Rows::Rows(QString text, Coins values, Limits limits)
    : values_(values), limits_(limits),
      garbled_(limits.usesText && text.contains(QChar::ReplacementCharacter)) {
    if (text.size() > Files::largestMiB << 20) {
        throw BadInput(fill(tr("That is more than %1 MiB of text, which is too much to read."),
                            Files::largestMiB));
    }
    if (text.contains(u'\0')) {
        throw BadInput(tr("This is not plain text. Save the rows as CSV or text, in UTF-8."));
    }

    text.remove(QChar::ByteOrderMark).replace("\r\n", "\n").replace(u'\r', u'\n');
    const std::vector<Record> records = splitTable(text, limits.rows + mostTitles + 1);
    const auto top = records.begin() + std::min<Count>(std::ssize(records), mostTitles);
    const auto heading = std::find_if(records.begin(), top, [&](const Record& record) {
        return Columns::namedBy(record, values);
    });
    const qsizetype indent = indentOf(records);
    columns_ = {indent, indent + 1, -1, -1, indent + 2};

    for (auto record = records.begin(); record != records.end(); ++record) {
        if (const std::optional<Columns> named = Columns::namedBy(*record, values)) {
            columns_ = *named;
            takeHeading(*record, record + 1 == records.end() ? *record : record[1]);
        } else if (rows_.empty() &&
                   (heading == top ? !couldBeRow(*record)
                                   : record < heading || continuesHeading(*record))) {
            skipped_ << fill(tr("Skipped line %1, “%2”."), record->line,
                             Input::excerpt(record->cells.join(u' ').simplified()));
        } else {
            takeRow(*record);
        }
        if (rows_.empty() && skipped_.size() > mostTitles) {
            throw BadInput(fill(
                tr("The first %1 lines hold no row. A row begins with two piles, such as “5, 16”."),
                mostTitles));
        }
    }
    if (std::ssize(rows_) > limits.rows || std::ssize(records) > limits.rows + mostTitles) {
        throw BadInput(SetDraft::tooManyRows());
    }
    if (rows_.empty()) {
        throw BadInput(tr(
            "No rows were found. A row is two piles, such as “5, 16”, then perhaps a question and an answer."));
    }
    markByColumns(heading != top);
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

void Rows::takeHeading(const Record& record, const Record& below) {
    if (columns_.otherCoins) {
        mark(
            rows_.emplace_back(
                Row{{record.cells.value(columns_.first), record.cells.value(columns_.second)},
                    {},
                    record.line}),
            fill(
                tr("This heading is not for the two piles of these rules, with coins of %1 and %2."),
                values_.first, values_.second));
        return;
    }
    QStringList taken;
    QStringList left;
    for (qsizetype index = 0; index < record.cells.size(); ++index) {
        const QString name = Input::excerpt(record.cells[index].simplified()).remove(u'.');
        if (record.separator == u' ' ||
            QList{columns_.first, columns_.second, columns_.question, columns_.answer}.contains(
                index)) {
            taken << name;
        } else if (!name.isEmpty() || !below.cells.value(index).isEmpty()) {
            left << (name.isEmpty() ? fill(tr("column %1"), index + 1) : name);
        }
    }
    skipped_ << Sentences::join(
        {fill(tr("Line %1 is the heading. Columns taken: %2."), record.line,
              taken.join(record.separator == u' ' ? " " : tr(", "))),
         left.isEmpty() ? QString() : fill(tr("Columns left out: %1."), left.join(tr(", ")))});
}

void Rows::takeRow(const Record& record) {
    // Cells with no heading are the question and the answer, as far as those are still wanted.
    QStringList rest = record.cells.mid(columns_.end);
    const auto cellAt = [&](qsizetype column) {
        return column < 0 && !rest.isEmpty() ? rest.takeFirst() : record.cells.value(column);
    };
    Row& row = rows_.emplace_back(Row{{cellAt(columns_.first), cellAt(columns_.second),
                                       cellAt(columns_.question), cellAt(columns_.answer)},
                                      {},
                                      record.line});
    DraftRow& cells = row.cells;
    static const QRegularExpression answered(R"((?i)^(.*[?？]) ?((alice|bob|a|b)( wins)?\.?)$)");
    if (record.separator == u' ' && record.cells.size() == 3 && !record.quoted) {
        if (const QRegularExpressionMatch match = answered.match(cells.question);
            match.hasMatch()) {
            cells.question = match.captured(1);
            cells.answer = match.captured(2);
        }
    }
    if (cells.answer.isEmpty() && playerNamed(cells.question)) {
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
    const bool cutShort = record.typed && !record.quoted && columns_.question < 0 &&
                          columns_.answer < 0 && !cells.question.isEmpty() &&
                          cells.question.back().isLetterOrNumber() && !cells.answer.isEmpty() &&
                          !playerNamed(cells.answer);
    if (!rest.isEmpty() || cutShort) {
        mark(
            row,
            tr("It is not clear what is the question and what the answer. Give one cell to each, in quotation marks if it has a comma."));
    }
    cells.question = cellText(cells.question);
    cells.answer = cellText((QStringList(cells.answer) + rest).join(u' '));
}

QString Rows::faultIn(const Record& record, const DraftRow& cells) const {
    static const QRegularExpression total("(?i)^((grand |sub)?totals?|sum|[合总小]计)[:：]?$");
    static const QRegularExpression morePiles(R"((?i)^(and|&|和)? ?\d[^\p{L}?？\s]*( |$))");
    const bool spaced = record.separator == u' ';
    const QString after = record.cells.value(std::max(columns_.first, columns_.second));
    if (((spaced || record.separator == u',') &&
         ((after.size() == 3 && after.startsWith(u'0')) ||
          (!record.quoted && (cells.first + cells.second).contains(spaced ? u',' : u' ')))) ||
        (record.paired && (columns_.first != 0 || columns_.second != 1))) {
        return tr("It is not clear where the first pile ends. Write each pile in plain digits.");
    }
    if (isOnlyFigures(cells.question) ||
        (spaced && !record.quoted && cells.question.contains(morePiles))) {
        return tr(
            "There are more than two numbers. Give only the two piles, in plain digits, or name the columns in a heading.");
    }
    if (std::ranges::any_of(record.cells, [](const QString& cell) {
            return !cell.isEmpty() && !cell.front().isDigit() && cell.contains(total);
        })) {
        return tr("This looks like a total, not a position.");
    }
    if (record.openQuote) {
        return tr("A quotation mark is never closed.");
    }
    if (playerNamed(cells.question)) {
        return tr("An answer stands in the place of the question. Put the question first.");
    }
    if (garbled_ && std::ranges::any_of(QString(cells.question + cells.answer),
                                        [](QChar c) { return c.unicode() > 0x7F; })) {
        return tr("Some of the text cannot be read. Save the file as UTF-8.");
    }
    return {};
}

void Rows::markByColumns(bool headed) {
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
        !headed && rows_.size() > 1 && !playerNamed(top.cells.answer) &&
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
