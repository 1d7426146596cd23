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

/// Whether a line above the first row could be a mistyped row, and so is no title.
bool couldBeRow(const Record& record, bool spaced) {
    static const QRegularExpression signs(
        R"re((?<![\w./:-])\p{Nd}++[^\w./:\p{L}\p{Nd}-]++(?:\w\h*=\h*)?\p{Nd}++(?![\w/:-]))re" // 5、16
        R"re(|^\d+\D{1,5}\d+$|^\S*\d\S*\t\S*\d|^[!-~]{1,3}\t\d)re" // 5/16, l6 4O, S 16
        R"re(|#[A-Z/0]{3,}[!?]?(\t|$)|Err:\d)re");                 // #REF!
    QStringList cells = record.cells;
    cells.removeAll({});
    return looksLikeNumber(cells[0]) || cells.join(u'\t').contains(signs) ||
           (cells.size() > 2 && playerNamed(cells.back())) ||
           (!spaced && looksLikeNumber(cells.value(1)) && !cells[0].contains(u' '));
}

bool isWholeRow(const Record& record) {
    return looksLikeNumber(record.cells[0]) && looksLikeNumber(record.cells.value(1)) &&
           !looksLikeNumber(record.cells.value(2));
}

/// With no heading, the piles stand after the columns that are empty in every row.
Columns usualColumns(const std::vector<Record>& records) {
    std::optional<qsizetype> least;
    for (const Record& record : records) {
        const qsizetype indent =
            std::ranges::find_if_not(record.cells, &QString::isEmpty) - record.cells.begin();
        if (indent + 1 < record.cells.size() && record.cells[indent].front().isDigit()) {
            least = std::min(indent, least.value_or(indent));
        }
    }
    return {least.value_or(0), least.value_or(0) + 1, -1, -1, least.value_or(0) + 2};
}

} // namespace

RowReader::RowReader(QString text, Coins values, Limits limits) : values_(values), limits_(limits) {
    if (text.size() > Files::largestMiB << 20) {
        throw BadInput(fill(tr("That is more than %1 MiB of text, which is too much to read."),
                            Files::largestMiB));
    }
    if (text.contains(u'\0')) {
        throw BadInput(tr("This is not plain text. Save the rows as CSV or text, in UTF-8."));
    }
    text.remove(QChar::ByteOrderMark).replace("\r\n", "\n").replace(u'\r', u'\n');
    table_ = Spreadsheet::split(text, limits.rows + mostTitles + 1);
    const std::vector<Record>& records = table_.records;
    const auto top = records.begin() + std::min<Count>(std::ssize(records), mostTitles);
    const auto heading =
        std::find_if(records.begin(), top, [this](const Record& each) { return headingIn(each); });

    static const QRegularExpression decimalComma(
        R"((?m)(^|[\t"|])[\d.]+(,(\d\d?|\d{4,})|\.\d{3},\d+)([\t"|]|$))");
    static const QRegularExpression label(R"((?im)\d[\h,;|]+[c-z][\h,;|]*$)");
    // Such as "(coins)", or the line that Markdown draws under a heading.
    static const QRegularExpression restOfHeading(R"(^(\(\D*\)|[-:= ])*$)");
    headed_ = heading != top;
    garbled_ = !limits.onlySolved && text.contains(QChar::ReplacementCharacter);
    decimalCommas_ = table_.separator == u';' || text.contains(decimalComma);
    lettered_ = !headed_ && text.contains(label);
    columns_ = usualColumns(records);

    for (const Record& record : records) {
        if (headingIn(record)) {
            takeHeading(record);
        } else if (headed_ && &record < &*heading
                       ? isWholeRow(record)
                       : !rows_.empty() ||
                             (headed_ ? !record.cells.join(u' ').contains(restOfHeading)
                                      : couldBeRow(record, table_.separator == u' '))) {
            takeRow(record);
        } else if (skipped_.size() < mostTitles) {
            skipped_ << fill(tr("Skipped line %1, “%2”."), record.line,
                             Input::excerpt(record.cells.join(u' ').simplified()));
        } else {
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
}

QString RowReader::decode(const QByteArray& bytes) {
    return QStringDecoder(QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8),
                          QStringConverter::Flag::Stateless)(bytes);
}

std::vector<Position> RowReader::positions(bool needWinners) const {
    std::vector<Position> positions;
    for (Row row : rows_) {
        if (needWinners && !playerNamed(row.cells.answer)) {
            mark(row, tr("The row does not end with its winner: Alice or Bob."));
        }
        positions.push_back({row.piles, row.cells.question, row.cells.answer});
    }
    return positions;
}

std::optional<Columns> RowReader::headingIn(const Record& record) const {
    const auto isFigure = [](const QString& cell) {
        return !cell.isEmpty() && cell.front().isDigit() && cell.back().isDigit();
    };
    return std::ranges::count_if(record.cells, isFigure) >= 2
               ? std::nullopt
               : Columns::namedBy(record.cells, table_.separator == u' ', values_);
}

void RowReader::takeHeading(const Record& record) {
    columns_ = *headingIn(record);
    if (columns_.unclear) {
        rows_.push_back(
            {{record.cells[columns_.first], record.cells[columns_.second]}, {}, record.line});
        const QString cause = tr(
            "This heading does not name the two piles. For these rules, write “%1s” and “%2s”, or “x” and “y”.");
        mark(rows_.back(), fill(cause, values_.first, values_.second));
        return;
    }
    const QList used{columns_.first, columns_.second, columns_.question, columns_.answer};
    const Record& below = &record == &table_.records.back() ? record : *(&record + 1);
    QStringList taken;
    QStringList left;
    for (qsizetype column = 0; column < record.cells.size(); ++column) {
        const QString name = Input::excerpt(record.cells[column].simplified()).remove(u'.');
        if (table_.separator == u' ' || used.contains(column)) {
            taken << name;
        } else if (!name.isEmpty() || !below.cells.value(column).isEmpty()) {
            left << (name.isEmpty() ? fill(tr("column %1"), column + 1) : name);
        }
    }
    skipped_ << Sentences::join(
        {fill(tr("Line %1 is the heading. Columns taken: %2."), record.line,
              taken.join(table_.separator == u' ' ? " " : tr(", "))),
         left.isEmpty() ? QString() : fill(tr("Columns left out: %1."), left.join(tr(", ")))});
}

void RowReader::takeRow(const Record& record) {
    // Cells with no heading are the question and the answer, as far as those are still wanted.
    QStringList rest = record.cells.mid(columns_.end);
    const auto cellAt = [&](qsizetype column) {
        return column < 0 && !rest.isEmpty() ? rest.takeFirst() : record.cells.value(column);
    };
    DraftRow cells{cellAt(columns_.first), cellAt(columns_.second), cellAt(columns_.question),
                   cellAt(columns_.answer)};
    static const QRegularExpression answered(R"((?i)^(.*[?？]) ?((alice|bob|a|b)( wins)?\.?)$)");
    if (const auto match = answered.match(cells.question);
        table_.separator == u' ' && !record.quoted && match.hasMatch()) {
        cells = {cells.first, cells.second, match.captured(1), match.captured(2)};
    } else if (cells.answer.isEmpty() && playerNamed(cells.question)) {
        std::swap(cells.question, cells.answer);
    }

    Row& row = rows_.emplace_back(Row{cells, {}, record.line});
    QString cause;
    try {
        row.piles = {SetDraft::pileIn(cells.first, limits_.pile),
                     SetDraft::pileIn(cells.second, limits_.pile)};
        cause = faultIn(record, row);
    } catch (const BadInput& error) {
        static const QRegularExpression twoNumbers(R"(\d[\h,，;|、]+(\w\h*=\h*)?\d)");
        cause = !looksLikeNumber(cells.second) && cells.first.contains(twoNumbers)
                    ? tr("Part the cells in the same way in every row, and put x before y.")
                    : error.message();
    }
    // As in `5, 16, If so, why?`.
    const bool cutShort = record.typed && !record.quoted && columns_.question < 0 &&
                          columns_.answer < 0 && !cells.question.isEmpty() &&
                          cells.question.back().isLetterOrNumber() && !cells.answer.isEmpty() &&
                          !playerNamed(cells.answer);
    if (cause.isEmpty() && (cutShort || !rest.isEmpty())) {
        cause = tr(
            "It is not clear what is the question and what the answer. Give one cell to each, in quotation marks if it has a comma.");
    }
    row.cells.question = cellText(cells.question);
    row.cells.answer = cellText((QStringList(cells.answer) + rest).join(u' '));
    if (!cause.isEmpty()) {
        mark(row, cause);
    }
}

QString RowReader::faultIn(const Record& record, const Row& row) const {
    static const QRegularExpression grouped(R"((^|\t)\d{1,3},\d{3}(\t|$))");
    static const QRegularExpression figures(R"(^(?!')[^\p{L}?？]*\p{Nd}[^\p{L}?？]*$)");
    static const QRegularExpression morePiles(R"((?i)^(and|&|和)? ?\d[^\p{L}?？\s]*( |$))");
    static const QRegularExpression total(
        R"((?i)(^|\t)((grand |sub)?totals?|sum|[合总小]计)[:：]?(\t|$))");
    static const QRegularExpression foreign(R"([^\x00-\x7F])");
    const DraftRow& cells = row.cells;
    const QString piles = cells.first + u'\t' + cells.second;
    const QString later = columns_.first < columns_.second ? cells.second : cells.first;
    const bool spaced = table_.separator == u' ';
    // As in `1,000`, `1 200,400` and `1,200 400`.
    const bool runTogether = (spaced || table_.separator == u',') &&
                             ((later.size() == 3 && later.startsWith(u'0')) ||
                              (!record.quoted && piles.contains(spaced ? u',' : u' ')));
    const bool namesCoins =
        !headed_ && rows_.size() == 1 && &record != &table_.records.back() &&
        !playerNamed(cells.answer) &&
        (row.piles == values_ || row.piles == Coins{values_.second, values_.first});

    // clang-format off
    const std::initializer_list<std::pair<bool, const char*>> faults{
        {runTogether || (record.paired && (columns_.first != 0 || columns_.second != 1)),
         QT_TR_NOOP("It is not clear where the first pile ends. Write each pile in plain digits.")},
        {decimalCommas_ && piles.contains(grouped),
         QT_TR_NOOP("The comma in a pile may mark thousands or decimals. Write it in plain digits.")},
        {cells.question.contains(spaced && !record.quoted ? morePiles : figures) ||
             (playerNamed(cells.question) && cells.answer.contains(figures)),
         QT_TR_NOOP("There are more than two numbers. Give only the two piles, in plain digits, or give every column a heading.")},
        {record.cells.join(u'\t').contains(total), QT_TR_NOOP("This looks like a total, not a position.")},
        {record.openQuote, QT_TR_NOOP("A quotation mark is never closed.")},
        {playerNamed(cells.question).has_value(),
         QT_TR_NOOP("An answer stands in the place of the question. Put the question first.")},
        {lettered_ && cells.question.isEmpty() && cells.answer.size() == 1,
         QT_TR_NOOP("Its letter may be a label, like those in other rows. For an answer, write Alice or Bob.")},
        {garbled_ && QString(cells.question + cells.answer).contains(foreign),
         QT_TR_NOOP("Some of the text cannot be read. Save the file as UTF-8.")},
        {namesCoins,
         QT_TR_NOOP("These are the coins' values, so this may be a heading. Remove it or, if it is a position, put the heading “x, y” above it.")}};
    // clang-format on
    const auto* found = std::ranges::find(faults, true, &std::pair<bool, const char*>::first);
    return found == faults.end() ? QString() : tr(found->second);
}

void RowReader::mark(Row& row, const QString& cause) const {
    row.cells.fault = fill(tr("Line %1: %2"), row.line, cause);
    if (limits_.onlySolved) {
        throw BadInput(row.cells.fault);
    }
}

} // namespace coin
