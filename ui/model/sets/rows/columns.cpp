#include "ui/model/sets/rows/columns.h"

#include "ui/model/sets/rows/pairs.h"
#include "ui/model/sets/set_draft.h"

#include <QRegularExpression>

namespace coin {
namespace {

const QStringList questionHeadings{"question", "questions", "问题", "题目"};
const QStringList answerHeadings{"answer", "answers", "solution", "solutions", "答案", "参考答案"};
const QStringList winnerHeadings{"winner", "winners", "胜者", "获胜者", "赢家"};

/// A remark in brackets does not count, as in `Question (optional)`.
std::optional<qsizetype> columnHeaded(const QStringList& headings, const Line& line) {
    for (qsizetype column = 0; column < line.cells.size(); ++column) {
        const QString name = line.at(column).text.normalized(QString::NormalizationForm_KC);
        if (headings.contains(name.section(u'(', 0, 0).trimmed(), Qt::CaseInsensitive)) {
            return column;
        }
    }
    return std::nullopt;
}

} // namespace

Columns Columns::inOrder(LineSpan rows) {
    qsizetype indent = rows.empty() ? 0 : Cells::mostColumns;
    for (const Line& row : rows) {
        const auto filled = std::ranges::find_if_not(row.cells, &QString::isEmpty, &Cell::text);
        indent = std::min<qsizetype>(indent, filled - row.cells.begin());
    }
    return {.first = indent, .second = indent + 1, .unheaded = indent + 2};
}

std::optional<Columns> Headings::columnsAt(std::size_t index) const {
    const Line& line = table_.lines[index];
    if (table_.hasTwoNumbers(line)) {
        return std::nullopt;
    }
    // A heading that has another separator than its rows is all one cell.
    if (table_.spaced() || line.cells.size() == 1) {
        return pilesAmongWords(line, table_.lines[std::min(index + 1, table_.lines.size() - 1)]);
    }
    std::optional<Columns> columns = pilesAmong(line.texts());
    if (columns) {
        const std::optional<qsizetype> answer = columnHeaded(answerHeadings, line);
        columns->question = columnHeaded(questionHeadings, line);
        columns->answer = answer ? answer : columnHeaded(winnerHeadings, line);
        columns->unheaded = line.cells.size();
    }
    return columns;
}

std::optional<Columns> Headings::pilesAmong(const QStringList& names) const {
    QList<std::pair<qsizetype, PileNames::Meaning>> named;
    for (qsizetype column = 0; column < names.size() && named.size() < 2; ++column) {
        if (const std::optional<PileNames::Meaning> meaning = names_.meaningOf(names[column])) {
            named.append({column, *meaning});
        }
    }
    if (named.size() < 2) {
        return std::nullopt;
    }
    const auto [left, leftMeans] = named[0];
    const auto [right, rightMeans] = named[1];
    if (leftMeans.first && rightMeans.second) {
        return Columns{.first = left, .second = right, .unheaded = right + 1};
    }
    if (leftMeans.second && rightMeans.first) {
        return Columns{.first = right, .second = left, .unheaded = right + 1};
    }
    return std::nullopt;
}

/// Each word heads a column, if the row below has a cell for each, and piles under the two names.
/// Otherwise the names must come first.
std::optional<Columns> Headings::pilesAmongWords(const Line& line, const Line& below) const {
    static const QRegularExpression separators(R"([\s,;|，、]+)",
                                               QRegularExpression::UseUnicodePropertiesOption);
    const QStringList words = line.cells.size() > 1
                                  ? line.texts().replaceInStrings(",", "")
                                  : line.at(0).text.split(separators, Qt::SkipEmptyParts);
    if (words.size() == below.cells.size()) {
        const std::optional<Columns> columns = pilesAmong(words);
        if (columns && looksLikeNumber(below.at(columns->first).text) &&
            looksLikeNumber(below.at(columns->second).text)) {
            return columns;
        }
    }
    return pilesAmong(leadingNames(words));
}

/// A name may be several words: `Number of 75s Number of 10s`.
/// Gives the two names that the words start with, or nothing.
QStringList Headings::leadingNames(const QStringList& words) const {
    constexpr qsizetype longestName = 6;
    const auto phrase = [&](qsizetype from, qsizetype length) {
        return words.mid(from, length).join(u' ');
    };
    const auto namesOnePile = [this](const QString& name) {
        const std::optional<PileNames::Meaning> meaning = names_.meaningOf(name);
        return meaning && (meaning->first || meaning->second);
    };
    for (qsizetype first = std::min(longestName, words.size() - 1); first > 0; --first) {
        if (!namesOnePile(phrase(0, first))) {
            continue;
        }
        for (qsizetype second = longestName; second > 0; --second) {
            if (namesOnePile(phrase(first, second))) {
                return {phrase(0, first), phrase(first, second)};
            }
        }
    }
    return {};
}

bool Headings::mayFollowOne(const Line& line) {
    const QString text = line.filledTexts().join(u' ');
    const bool units = text.startsWith(u'(') && text.endsWith(u')') && !hasDigit(text);
    return units || std::ranges::all_of(
                        text, [](QChar each) { return QStringView(u"-:= ").contains(each); });
}

bool Headings::namesNothing(const Line& line) {
    const QStringList names = line.filledTexts();
    for (qsizetype index = 0; index < names.size(); ++index) {
        const QString name = names[index].toLower().remove(u' ');
        const QString number = QString::number(index + 1);
        if (name != "column" + number && name != "列" + number) {
            return false;
        }
    }
    return true;
}

bool Headings::mayBeCoinValues(LineSpan lines, Coins values) {
    if (lines.size() < 2 || playerNamed(lines.front().cells.last().text)) {
        return false;
    }
    QList<Count> numbers;
    for (const Cell& cell : lines.front().cells) {
        if (looksLikeNumber(cell.text)) {
            numbers << cell.text.normalized(QString::NormalizationForm_KC).toLongLong();
        }
    }
    return std::ranges::is_permutation(numbers, QList<Count>{values.first, values.second});
}

} // namespace coin
