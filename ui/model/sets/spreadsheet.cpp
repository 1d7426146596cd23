#include "ui/model/sets/spreadsheet.h"

#include <QRegularExpression>

namespace coin {
namespace {

/// A spreadsheet in Chinese or Japanese takes the full-width ones too.
constexpr QStringView formulaSigns = u"=+-@＝＋－＠";
/// The only letters in a number, a time or a date, besides a month's name.
const QStringList wordsInNumbers{"e", "t", "am", "pm", "年", "月", "日"};
const QStringList monthStems{"jan", "feb", "mar", "apr", "may", "jun",
                             "jul", "aug", "sep", "oct", "nov", "dec"};

bool readsAsNumberOrDate(QStringView text) {
    if (std::ranges::none_of(text, [](QChar each) { return each.isDigit(); })) {
        return false;
    }
    QString letters = text.toString().toLower();
    std::ranges::replace_if(
        letters, [](QChar each) { return !each.isLetter(); }, QChar(u' '));
    return std::ranges::all_of(letters.split(u' ', Qt::SkipEmptyParts), [](const QString& word) {
        return wordsInNumbers.contains(word) || monthStems.contains(word.left(3));
    });
}

/// Apostrophes in front are passed over, so that text which has its own gets one more.
bool wouldBeConverted(QStringView text) {
    while (!text.isEmpty() && (text.front() == u'\'' || text.front().isSpace())) {
        text = text.sliced(1);
    }
    if (text.isEmpty()) {
        return false;
    }
    return formulaSigns.contains(text.front()) || text.compare(u"true", Qt::CaseInsensitive) == 0 ||
           text.compare(u"false", Qt::CaseInsensitive) == 0 || readsAsNumberOrDate(text);
}

QString guarded(const QString& text) {
    return wouldBeConverted(text) ? u'\'' + text : text;
}

} // namespace

QString spreadsheetCell(const QString& text) {
    const bool special = std::ranges::any_of(
        text, [](QChar each) { return QStringView(u"\"\t\r\n").contains(each); });
    return special ? quotedCell(text) : guarded(text);
}

QString quotedCell(const QString& text) {
    return u'"' + guarded(text).replace(u'"', "\"\"") + u'"';
}

QString cellText(const QString& cell) {
    const bool isGuarded = cell.startsWith(u'\'') && wouldBeConverted(cell);
    return (isGuarded ? cell.sliced(1) : cell).simplified();
}

QList<QStringList> copiedCells(QString text, qsizetype mostCells) {
    static const QRegularExpression form(
        R"((?:\x22(?<quoted>(?:[^\x22]++|\x22\x22)*+)\x22|(?<plain>[^\t\n]*+))(?<end>[\t\n]))");
    text.replace("\r\n", "\n").replace(u'\r', u'\n');
    if (!text.isEmpty() && !text.endsWith(u'\n')) {
        text += u'\n';
    }
    QList<QStringList> rows;
    bool startsRow = true;
    QRegularExpressionMatchIterator cells = form.globalMatch(text);
    for (qsizetype count = 0; count < mostCells && cells.hasNext(); ++count) {
        const QRegularExpressionMatch cell = cells.next();
        if (startsRow) {
            rows.emplaceBack();
        }
        rows.last() << cellText(cell.captured("plain") +
                                cell.captured("quoted").replace("\"\"", "\""));
        startsRow = cell.captured("end") == "\n";
    }
    return rows;
}

} // namespace coin
