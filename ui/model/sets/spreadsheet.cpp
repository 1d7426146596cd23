#include "ui/model/sets/spreadsheet.h"

#include <QRegularExpression>

namespace coin {
namespace {

/// Apostrophes are passed over, so that text which has its own is told from text that got one.
bool looksLikeFormula(const QString& text) {
    static const QRegularExpression formula(R"(^['\s]*[-=+@])");
    return text.contains(formula);
}

} // namespace

QString spreadsheetCell(const QString& text) {
    static const QRegularExpression special(R"(["\t\r\n])");
    QString cell = looksLikeFormula(text) ? u'\'' + text : text;
    return cell.contains(special) ? u'"' + cell.replace(u'"', "\"\"") + u'"' : cell;
}

} // namespace coin
