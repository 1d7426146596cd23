#include "ui/model/sets/spreadsheet.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace coin {

namespace {

/// Apostrophes are passed over, so that text which has its own is told from text that got one.
bool wouldBeConverted(const QString& text) {
    static const QRegularExpression converted(
        R"((?i)^['\s]*(?:[-=+@]|(?:true|false)$|(?=.*\d)(?:\P{L}|[et年月日]|[ap]m)"
        R"(|(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*+)+$))");
    return text.contains(converted);
}

std::vector<Record> splitBy(const QString& text, QChar separator, Count most) {
    const QString parts = separator == u' ' ? " \u3000" : QString(separator);
    // A pair (1, 2), a cell in quotes (3) or a plain one (4), and then a separator (5) or the
    // record's end.
    static std::map<QChar, QRegularExpression> compiled;
    const QRegularExpression& field =
        compiled
            .try_emplace(
                separator,
                QString(
                    R"re((?im)\G(?:^ *"?(?:input:\h*)?(?|[(\[（]\h*([^\s,，;]+)\h*[,，;]\h*([^\s,，;)\]）]+)\h*[)\]）])re"
                    R"re(|x\h*=\h*([^\s,，;]+)[\h,，;]+y\h*=\h*([^\s,，;"]+))"?)re"
                    R"re(|[ \x{3000}]*+(?:"((?:[^"]++|"")*+)"|([^%1\n]*+)))(?: *+(?:\n(?:[\h%1]*+\n)*+|\z)| *([%1] ?)))re")
                    .arg(parts))
            .first->second;
    static const QRegularExpression swallowedRow(
        R"(\n[\h,，;|]*\d+([\h,，;|]+\d+ *([\t,，;|\n]|$)| \d+ ))");

    std::vector<Record> records;
    Record record{1};
    Count line = 1;
    for (auto fields = field.globalMatch(text); fields.hasNext() && std::ssize(records) < most;) {
        const QRegularExpressionMatch match = fields.next();
        const QString plain = match.captured(4).trimmed();
        if (match.hasCaptured(1)) {
            record.cells = {match.captured(1), match.captured(2)};
            record.paired = true;
        } else if (match.hasCaptured(3)) {
            record.cells << match.captured(3).replace("\"\"", "\"").trimmed();
            record.quoted = true;
            record.openQuote |= match.captured(3).contains(swallowedRow);
        } else if (separator == u' ' && record.cells.size() > 2 && !record.quoted) {
            record.cells.back() += u' ' + plain; // Spaces part only the piles.
        } else {
            record.cells << plain;
            record.openQuote |=
                separator != u' ' && plain.startsWith(u'"') && plain.count(u'"') % 2 == 1;
        }
        record.typed |= separator == u'，' || (separator != u'\t' && match.capturedLength(5) > 1);
        line += match.capturedView().count(u'\n');
        if (!match.hasCaptured(5)) {
            while (!record.cells.isEmpty() && record.cells.back().isEmpty()) {
                record.cells.removeLast();
            }
            if (Record whole = std::exchange(record, {line}); !whole.cells.isEmpty()) {
                records.push_back(std::move(whole));
            }
        }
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
    static const QRegularExpression number(
        R"(^[-+−]?\p{Nd}[\p{Nd}.,'^\h]*+(?<!,)([Ee][-+]?\d+)?$)");
    return cell.contains(number);
}

Spreadsheet Spreadsheet::split(const QString& text, Count most) {
    constexpr Count sampled = 200;
    // The first wins a tie, so a semicolon outranks the decimal commas before it.
    const QStringView separators = u"\t;|,， ";
    QList<Count> merits;
    for (const QChar separator : separators) {
        merits << 0;
        for (const Record& record : splitBy(text, separator, sampled)) {
            const bool leads = looksLikeNumber(record.cells[0]);
            merits.back() += (leads ? 1 : 0) +
                             (leads && looksLikeNumber(record.cells.value(1)) ? 2 : 0) +
                             (std::ranges::count_if(record.cells, looksLikeNumber) >= 2 ? 2 : 0);
        }
    }
    const QChar best = separators[merits.indexOf(std::ranges::max(merits))];
    return {best, splitBy(text, best, most)};
}

} // namespace coin
