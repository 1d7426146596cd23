#include "ui/model/sets/spreadsheet.h"

#include <QRegularExpression>

#include <algorithm>

namespace coin {
namespace {

/// Apostrophes are passed over, so that text which has its own is told from text that got one.
bool looksLikeFormula(const QString& text) {
    static const QRegularExpression formula(R"(^['\s]*[-=+@])");
    return text.contains(formula);
}

bool isLineEnd(QChar character) {
    return character == u'\n' || character == u'\r';
}

QStringView lineOf(QStringView text) {
    return {text.begin(), std::find_if(text.begin(), text.end(), isLineEnd)};
}

QStringView afterSpaces(QStringView text) {
    while (text.startsWith(u' ') || text.startsWith(u'\u3000')) {
        text = text.sliced(1);
    }
    return text;
}

QChar separatorOf(const QString& line) {
    // A semicolon outranks the commas before it, which are then decimal ones.
    static const QRegularExpression separator(
        R"re(^(?|(?:"[^"]*+"|[^\t"]++|")*+(\t)|[-+\p{Nd}.,'"\h]*+([;|]))re"
        R"re(|\h*+(?:"[^"]*+"|[-+\p{Nd}.^]++)([ \x{3000}])\h*+[-+\p{Nd}"])re"
        R"re(|(?:"[^"]*+"|[^,，;|"]++)*+([,，;|])))re");
    const QRegularExpressionMatch match = separator.match(line);
    return match.hasMatch() ? match.capturedView(1).front() : u' ';
}

/// Takes `(5, 17)` or `x = 2, y = 7` off the front as two cells, with the separator after it.
bool takePair(QStringView& text, const QString& line, Record& record) {
    static const QRegularExpression pair(
        R"re(^\h*+"?(?:input:\h*+)?(?|[(\[（]\h*+([^\s,，;]++)\h*+[,，;]\h*+([^\s,，;)\]）]++)\h*+[)\]）])re"
        R"re(|x\h*+=\h*+([^\s,，;]++)[\h,，;]++y\h*+=\h*+([^\s,，;"]++))"? *+([\t,，;|]?))re",
        QRegularExpression::CaseInsensitiveOption);
    if (std::ranges::none_of(line, [](QChar c) { return QStringView(u"([（=").contains(c); })) {
        return false;
    }
    const QRegularExpressionMatch match = pair.match(line);
    if (match.hasMatch()) {
        record.cells = {match.captured(1), match.captured(2)};
        record.separator = match.capturedLength(3) > 0 ? match.capturedView(3).front() : u' ';
        text = text.sliced(match.capturedEnd());
    }
    return match.hasMatch();
}

/// The length of the cell in quotes that starts `text`, or 0. It may hold line breaks, but never
/// what looks like the next row.
qsizetype quotedLength(QStringView text, QChar separator) {
    for (qsizetype at = 1; text.startsWith(u'"') && at < text.size(); ++at) {
        const QStringView rest = text.sliced(at + 1);
        if (text[at] == u'"' && rest.startsWith(u'"')) {
            ++at;
        } else if (text[at] == u'"') {
            const QStringView next = afterSpaces(rest);
            const bool ends = next.isEmpty() || isLineEnd(next.front()) ||
                              next.front() == separator || rest.front() == separator;
            return ends ? at + 1 : 0;
        } else if (isLineEnd(text[at]) &&
                   hasTwoNumbers(QStringView(rest.begin(), std::find_if(rest.begin(), rest.end(),
                                                                        [](QChar c) {
                                                                            return isLineEnd(c) ||
                                                                                   c.isLetter();
                                                                        }))
                                     .toString())) {
            break;
        }
    }
    return 0;
}

/// Takes a cell off the front, up to its separator.
QString takeCell(QStringView& text, Record& record) {
    const QChar separator = record.separator;
    if (const qsizetype length = quotedLength(text, separator); length > 0) {
        const QStringView quoted = text.sliced(1, length - 2);
        text = text.sliced(length);
        record.cutsSentence = false;
        return quoted.toString().replace("\"\"", "\"").simplified();
    }
    // Spaces part only the piles. What follows them is one cell.
    const bool spaced = separator != u'\t' && separator.isSpace();
    const bool pile = record.cells.size() < 2;
    const QStringView cell(text.begin(), std::find_if(text.begin(), text.end(), [&](QChar c) {
                               return isLineEnd(c) || (c == separator && (pile || !spaced));
                           }));
    text = text.sliced(cell.size());
    record.openQuote |= cell.startsWith(u'"') && cell.count(u'"') % 2 == 1;
    record.mixedSeparators |=
        pile && (spaced ? cell.contains(u',') : separator == u',' && cell.trimmed().contains(u' '));
    return cell.toString().simplified();
}

} // namespace

QString spreadsheetCell(const QString& text) {
    static const QRegularExpression special(R"(["\t\r\n])");
    QString cell = looksLikeFormula(text) ? u'\'' + text : text;
    return cell.contains(special) ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell;
}

QString cellText(const QString& cell) {
    return cell.startsWith(u'\'') && looksLikeFormula(cell) ? cell.sliced(1) : cell;
}

bool hasTwoNumbers(const QString& line) {
    static const QRegularExpression numbers(
        R"re((?<![\w./:-])\p{Nd}++[\h,，;|"]++(?:\w\h*+=\h*+)?\p{Nd}++(?![\w/:-]))re");
    return line.contains(numbers);
}

Record Record::take(QStringView& text) {
    Record record;
    if (const QString line = lineOf(text).toString(); !takePair(text, line, record)) {
        record.separator = separatorOf(line);
    }
    for (text = afterSpaces(text); !text.isEmpty() && !isLineEnd(text.front());) {
        const QString cell = takeCell(text, record);
        if (cell.isEmpty() && record.cells.isEmpty()) {
            record.indented = true;
        } else {
            record.cells << cell;
        }
        if (text = afterSpaces(text); text.startsWith(record.separator)) {
            const QStringView next = afterSpaces(text.sliced(1));
            const bool typed = next.size() + 1 < text.size() || record.separator == u'，';
            if (record.cells.size() == 3) {
                record.cutsSentence = typed && record.separator != u'\t' && !cell.isEmpty() &&
                                      cell.back().isLetterOrNumber();
            }
            text = next;
        }
    }
    text = text.mid(text.startsWith(u"\r\n") ? 2 : 1);
    while (!record.cells.isEmpty() && record.cells.back().isEmpty()) {
        record.cells.removeLast();
    }
    return record;
}

} // namespace coin
