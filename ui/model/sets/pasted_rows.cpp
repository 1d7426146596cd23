#include "ui/model/sets/pasted_rows.h"

#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"

#include <QRegularExpression>

namespace coin {
namespace {

struct Grid {
    QList<QStringList> rows;
    QChar separator;
};

/// Generous, since a fraction or a negative number is still meant as a pile.
bool looksLikeNumber(const QString& cell) {
    static const QRegularExpression number(R"(^[-+−]?\p{Nd}[\p{Nd}.,' ]*([Ee][-+]\d+)?$)");
    return number.match(cell).hasMatch();
}

/// The comma in 1,000 is no separator, so a line that has one is not cut at its commas.
bool splitsThousands(const QStringList& row) {
    static const QRegularExpression group(R"(^0\d\d$)");
    return row.indexOf(group, 1) >= 0;
}

/// A cell in quotes may hold separators, line breaks and doubled quotes. Blank rows are dropped.
Grid splitCells(const QString& text, QChar separator) {
    const QRegularExpression cell(
        fill(R"re([ ]*+(?:"((?:[^"]++|"")*+)"[ ]*?|([^%1\r\n]*+))(%2|\r\n?|\n|\z))re", separator,
             QRegularExpression::escape(separator) + (separator == u' ' ? "+" : "")));
    Grid grid{{}, separator};
    QStringList row;
    for (const QRegularExpressionMatch& match : cell.globalMatch(text)) {
        row << (match.captured(1).replace("\"\"", "\"") + match.captured(2)).simplified();
        if (!match.captured(3).startsWith(separator)) {
            if (!row.join(QString()).isEmpty()) {
                grid.rows << (separator == u',' && splitsThousands(row)
                                  ? QStringList(row.join(u','))
                                  : row);
            }
            row.clear();
        }
    }
    return grid;
}

/// By the separator that gives the most rows with two numbers. A spreadsheet's is the tab.
Grid bestGrid(const QString& text) {
    const auto holdsPiles = [](const QStringList& row) {
        return std::ranges::count_if(row, looksLikeNumber) >= 2;
    };
    Grid best = splitCells(text, u'\t');
    if (text.contains(u'\t') && std::ranges::any_of(best.rows, holdsPiles)) {
        return best;
    }
    for (const QChar separator : QStringView(u";,，| ")) {
        const Grid grid = splitCells(text, separator);
        if (std::ranges::count_if(grid.rows, holdsPiles) >
            std::ranges::count_if(best.rows, holdsPiles)) {
            best = grid;
        }
    }
    return best;
}

/// Those with a number in more than half as many rows as the fullest.
QList<qsizetype> numberColumns(const Grid& grid) {
    QList<qsizetype> numbers;
    for (const QStringList& row : grid.rows) {
        numbers.resize(std::max(numbers.size(), row.size()));
        for (qsizetype column = 0; column < row.size(); ++column) {
            numbers[column] += looksLikeNumber(row[column]) ? 1 : 0;
        }
    }
    const qsizetype most = numbers.isEmpty() ? 0 : std::ranges::max(numbers);
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < numbers.size(); ++column) {
        if (2 * numbers[column] > most) {
            columns << column;
        }
    }
    // Bad cells may have hidden one of the two, and then it is the neighbour.
    if (columns.size() == 1 && numbers.size() > 1) {
        const qsizetype found = columns.front();
        const bool before =
            found + 1 == numbers.size() || numbers.value(found - 1) > numbers[found + 1];
        columns = before ? QList{found - 1, found} : QList{found, found + 1};
    }
    return columns;
}

/// Whether two headings put the second pile first, by its coin or as y before x.
bool namesPilesBackwards(const QString& left, const QString& right, Coins values) {
    const auto names = [](const QString& heading, Count value) {
        return heading.contains(QRegularExpression(QString(R"((?<!\d)%1(?!\d))").arg(value)));
    };
    return (left.toLower() == u'y' && right.toLower() == u'x') ||
           (values.first != values.second && names(left, values.second) &&
            names(right, values.first));
}

/// Once any whole pile shows a decimal comma, 1.000 is a thousand and 1,000 is one.
void settleDecimalCommas(std::vector<DraftRow>& rows) {
    static const QRegularExpression decimalComma(R"(^[\d. ]+,00?$)");
    static const QRegularExpression whole(R"(^(\d+|\d{1,3}(?:[. ]\d{3})+)(,0+)?$)");
    if (std::ranges::none_of(rows, [](const DraftRow& row) {
            return row.first.contains(decimalComma) || row.second.contains(decimalComma);
        })) {
        return;
    }
    for (DraftRow& row : rows) {
        for (QString* cell : {&row.first, &row.second}) {
            if (const QRegularExpressionMatch match = whole.match(*cell); match.hasMatch()) {
                *cell = match.captured(1).remove(u'.');
            }
        }
    }
}

} // namespace

PastedRows PastedRows::read(const QString& text, Coins values) {
    if (text.size() > longestText) {
        throw BadInput(fill(tr("That is too much to paste. A set holds at most %1 positions."),
                            SetFile::mostPositions));
    }
    const Grid grid = bestGrid(QString(text).remove(QChar::ByteOrderMark));
    QList<qsizetype> columns = numberColumns(grid);
    if (columns.size() < 2) {
        throw BadInput(tr(
            "There are no rows to paste. Copy two columns of piles, and a column of questions if you wish."));
    }
    if (columns.size() > 2) {
        throw BadInput(fill(
            tr("The rows have %1 columns of numbers. Copy only the two columns of piles, and the questions."),
            columns.size()));
    }

    // A question that was typed without quotes gets its own separators back.
    const QString glue = grid.separator.isSpace() ? QString(u' ') : grid.separator + QString(u' ');
    PastedRows pasted;
    bool swapped = false;
    qsizetype textColumns = 0;
    for (QStringList cells : grid.rows) {
        cells.resize(std::max(cells.size(), columns[1] + 1));
        const QString line = cells.join(u' ').simplified();
        const QString left = std::exchange(cells[columns[0]], {});
        const QString right = std::exchange(cells[columns[1]], {});
        cells.removeAll(QString());
        if (pasted.rows.empty() && !looksLikeNumber(left) && !looksLikeNumber(right)) {
            swapped = namesPilesBackwards(left, right, values);
            textColumns = grid.separator == u' ' ? 0 : cells.size();
            pasted.headings << line;
        } else {
            pasted.rows.push_back(
                {swapped ? right : left, swapped ? left : right, cells.join(glue)});
        }
    }
    // One of them may well hold the answers, which must not end up in the questions.
    if (textColumns > 1) {
        throw BadInput(fill(
            tr("The rows have %1 columns of text. Copy only the two columns of piles, and the questions."),
            textColumns));
    }
    settleDecimalCommas(pasted.rows);
    return pasted;
}

} // namespace coin
