#include "ui/model/sets/spreadsheet.h"

#include <QRegularExpression>

#include <algorithm>

namespace coin {

namespace {

/// Apostrophes are passed over, so that text which has its own is told from text that got one.
bool wouldBeConverted(const QString& text) {
    static const QRegularExpression converted(
        R"((?i)^['\s]*(?:[-=+@]|(?:true|false)$|(?=.*\d)(?:\P{L}|[et年月日]|[ap]m)"
        R"(|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+)+$))");
    return text.contains(converted);
}

bool parts(QChar character, QChar separator) {
    return character == separator || (separator == u' ' && character == u'\u3000');
}

QStringView afterSpaces(QStringView text) {
    return {std::ranges::find_if(text, [](QChar c) { return !parts(c, u' '); }), text.end()};
}

QStringView upTo(QStringView text, QChar separator) {
    return {text.begin(),
            std::ranges::find_if(text, [&](QChar c) { return c == u'\n' || parts(c, separator); })};
}

/// Takes `(5, 17)` or `x = 2, y = 7` off the front as two cells, with the separator after it.
void takePair(QStringView& text, Record& record) {
    static const QRegularExpression pair(
        R"re((?i)^"?(?:input:\h*+)?(?|[(\[（]\h*+([^\s,，;]++)\h*+[,，;]\h*+([^\s,，;)\]）]++)\h*+[)\]）])re"
        R"re(|x\h*+=\h*+([^\s,，;]++)[\h,，;]++y\h*+=\h*+([^\s,，;"]++))"? *+([\t,，;|]?))re");
    if (const auto match = text.isEmpty() || text.front().isDigit()
                               ? QRegularExpressionMatch()
                               : pair.match(upTo(text, u'\n').toString());
        match.hasMatch()) {
        record = {
            (match.captured(3) + u' ').at(0), 0, {match.captured(1), match.captured(2)}, true};
        text = afterSpaces(text.sliced(match.capturedEnd()));
    }
}

/// The length of the cell in quotes that starts `text`, or 0. It may hold line breaks, but never
/// the next row, which a forgotten quotation mark would swallow.
qsizetype quotedLength(QStringView text, QChar separator) {
    for (qsizetype at = 1; text.startsWith(u'"') && at < text.size(); ++at) {
        const QStringView rest = text.sliced(at + 1);
        if (text[at] == u'"' && rest.startsWith(u'"')) {
            ++at;
        } else if (text[at] == u'"') {
            const QStringView next = afterSpaces(rest);
            return next.isEmpty() || next.front() == u'\n' || next.front() == separator ||
                           rest.front() == separator
                       ? at + 1
                       : 0;
        } else if (text[at] == u'\n') {
            const QStringList cells = upTo(rest, u'\n').toString().split(separator);
            if (std::ranges::count_if(cells, looksLikeNumber) >= 2) {
                break;
            }
        }
    }
    return 0;
}

Record takeRecord(QStringView& text, QChar separator) {
    Record record{separator};
    text = afterSpaces(text);
    for (takePair(text, record); !text.isEmpty() && text.front() != u'\n';
         text = afterSpaces(text)) {
        // Spaces part only the piles. What follows them is one cell.
        const bool whole = record.separator == u' ' && record.cells.size() >= 2;
        const qsizetype quoted = quotedLength(text, record.separator);
        const QStringView cell =
            quoted > 0 ? text.first(quoted) : upTo(text, whole ? u'\n' : record.separator);
        record.cells << (quoted > 0 ? cell.sliced(1, quoted - 2).toString().replace("\"\"", "\"")
                                    : cell.toString())
                            .trimmed();
        record.quoted |= quoted > 0;
        record.openQuote |= quoted == 0 && cell.startsWith(u'"') && cell.count(u'"') % 2 == 1;
        if (text = afterSpaces(text.sliced(cell.size())); text.startsWith(record.separator)) {
            text = text.sliced(1);
            record.typed |=
                record.separator == u'，' || (record.separator != u'\t' && text.startsWith(u' '));
        }
    }
    text = text.mid(1);
    while (!record.cells.isEmpty() && record.cells.back().isEmpty()) {
        record.cells.removeLast();
    }
    return record;
}

std::vector<Record> splitBy(QStringView text, QChar separator, Count most) {
    std::vector<Record> records;
    for (Count line = 1; !text.isEmpty() && std::ssize(records) < most;) {
        const QStringView before = text;
        if (Record record = takeRecord(text, separator); !record.cells.isEmpty()) {
            records.emplace_back(std::move(record)).line = line;
        }
        line += before.chopped(text.size()).count(u'\n');
    }
    return records;
}

} // namespace

QString spreadsheetCell(const QString& text) {
    static const QRegularExpression special(R"(["\t\r\n])");
    QString cell = wouldBeConverted(text) ? u'\'' + text : text;
    return cell.contains(special) ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell;
}

QString cellText(const QString& cell) {
    return (cell.startsWith(u'\'') && wouldBeConverted(cell) ? cell.sliced(1) : cell).simplified();
}

bool looksLikeNumber(const QString& cell) {
    static const QRegularExpression number(R"(^\h*+[-+−]?\p{Nd}[\p{Nd}.,'^\h]*+([Ee][-+]?\d+)?$)");
    return cell.contains(number);
}

std::vector<Record> splitTable(QStringView text, Count most) {
    constexpr Count sampled = 300;
    const auto merit = [&](QChar separator) {
        Count points = 0;
        for (const Record& record : splitBy(text.trimmed().left(1 << 16), separator, sampled)) {
            const bool leads =
                looksLikeNumber(record.cells[0]) && looksLikeNumber(record.cells.value(1));
            points += (leads ? 1 : 0) +
                      (std::ranges::count_if(record.cells, looksLikeNumber) >= 2 ? 1 : 0);
        }
        return points;
    };
    // The first wins a tie, so a semicolon outranks the decimal commas before it.
    const QStringView separators = u"\t;|,， ";
    QList<Count> merits;
    std::ranges::transform(separators, std::back_inserter(merits), merit);
    return splitBy(text, separators[merits.indexOf(std::ranges::max(merits))], most);
}

} // namespace coin
