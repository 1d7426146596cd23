#include "ui/model/sets/rows/columns.h"

#include "ui/model/sets/rows/pairs.h"
#include "ui/model/sets/set_draft.h"

#include <QRegularExpression>

namespace coin {
namespace {

using Role = ColumnFinder::Role;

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

/// `Column1, Column2` in order: what a spreadsheet calls columns that have no names.
bool isDefaultHeading(const Line& line) {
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

/// Such as Markdown draws under a heading.
bool isUnderline(const QString& text) {
    return std::ranges::all_of(text, [](QChar c) { return QStringView(u"-:= ").contains(c); });
}

/// An underline, or units such as `(coins)`.
bool belongsToHeading(const Line& line) {
    const QString text = line.filledTexts().join(u' ');
    const bool units = text.startsWith(u'(') && text.endsWith(u')') &&
                       std::ranges::none_of(text, [](QChar each) { return each.isDigit(); });
    return units || isUnderline(text);
}

/// Whether the line is two piles, and perhaps some words. A date such as `2026,12,26` is not.
bool isWholeRow(const Line& line) {
    return looksLikeNumber(line.at(0).text) && looksLikeNumber(line.at(1).text) &&
           !looksLikeNumber(line.at(2).text);
}

/// `y = 7, x = 2`, or a spreadsheet's error such as `#REF!`.
bool isBrokenRow(const QString& text) {
    static const QRegularExpression equation(R"((?i)\b[xy] *= *\d+\b)");
    static const QRegularExpression error(R"(#[A-Z/0]{3,}\b|Err:\d)");
    return text.contains(equation) || text.contains(error);
}

/// As in `5;16` among commas, or in `5/16`. A date or a time inside a title does not count.
bool holdsTwoNumbers(const QString& text) {
    static const QRegularExpression sideBySide(R"((?<![\w./:-])\d+[\s,;|，、]+\d+(?![\w/:-]))",
                                               QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression alone(R"(^\d+\D{1,5}\d+$)");
    return text.contains(sideBySide) || text.contains(alone) || pairAtStartOf(text);
}

/// Where spaces part the cells, a title has several too. `width` is that of the first row.
Role roleOfWords(const QStringList& words, qsizetype width) {
    const bool shortSlip = words[0].size() <= 3 && isAscii(words[0]); // As in `l6 40` or `ten 3`.
    const bool secondPile = looksLikeNumber(words.value(1));
    const bool mistypedRow = secondPile && (shortSlip || playerNamed(words.last()));
    if (looksLikeNumber(words[0]) || mistypedRow) {
        return Role::Row;
    }
    // As in `Dimes Quarters Winner` over `16 5 Bob`.
    const QStringList columnNames = questionHeadings + answerHeadings + winnerHeadings;
    const bool headsEachCell =
        words.size() == width && columnNames.contains(words.last(), Qt::CaseInsensitive);
    return words.size() == 2 || headsEachCell ? Role::UnknownHeading : Role::Title;
}

/// The index of the first line that passes the test. If none does, the number of lines.
template <typename Test>
std::size_t indexOfFirst(std::span<const Line> lines, Test test) {
    return static_cast<std::size_t>(std::ranges::find_if(lines, test) - lines.begin());
}

/// If several lines may be the heading, the widest is taken for it, and the others for titles.
void keepOneUnknownHeading(std::span<const Line> lines, std::vector<Role>& roles) {
    std::optional<std::size_t> widest;
    for (std::size_t index = 0; index < roles.size(); ++index) {
        if (roles[index] == Role::UnknownHeading) {
            roles[index] = Role::Title;
            if (!widest || lines[index].cells.size() >= lines[*widest].cells.size()) {
                widest = index;
            }
        }
    }
    if (widest) {
        roles[*widest] = Role::UnknownHeading;
    }
}

} // namespace

std::vector<Role> ColumnFinder::roles() const {
    const Lines lines = table_.lines;
    const Lines top = lines.first(std::min<std::size_t>(lines.size(), mostTitles));
    const std::size_t heading =
        indexOfFirst(top, [this](const Line& each) { return namedBy(each).has_value(); });
    const std::size_t firstRow =
        indexOfFirst(lines, [this](const Line& each) { return table_.hasTwoNumbers(each); });
    std::vector<Role> roles = heading < top.size() ? rolesAboveHeading(lines.first(heading))
                                                   : rolesAboveRows(lines, firstRow);

    // From its heading or its first row on, a table holds only rows and further headings.
    bool underHeading = false;
    for (const Line& line : lines.subspan(roles.size())) {
        if (namedBy(line)) {
            roles.push_back(Role::Heading);
        } else if (underHeading && belongsToHeading(line)) {
            roles.push_back(Role::Title);
        } else {
            roles.push_back(Role::Row);
        }
        underHeading = roles.back() != Role::Row;
    }
    return roles;
}

/// The roles of the lines above `firstRow`. If there is no row, `firstRow` is the number of lines.
std::vector<Role> ColumnFinder::rolesAboveRows(Lines lines, std::size_t firstRow) const {
    const bool hasRows = firstRow < lines.size();
    const qsizetype width = hasRows ? lines[firstRow].cells.size() : 0;
    std::vector<Role> roles(firstRow, Role::Title);
    for (std::size_t index = 0; index < std::min<std::size_t>(firstRow, mostTitles); ++index) {
        const Role role = roleAboveRows(lines[index], width);
        if (role != Role::UnknownHeading || hasRows) {
            roles[index] = role;
        }
    }
    if (firstRow + 1 < lines.size() && holdsCoinValues(lines[firstRow])) {
        roles.push_back(Role::UnknownHeading);
    }
    keepOneUnknownHeading(lines, roles);
    return roles;
}

/// The lines above a heading are titles, unless they are whole rows. Those make a table of their
/// own, with no known heading.
std::vector<Role> ColumnFinder::rolesAboveHeading(Lines lines) const {
    const std::size_t firstRow = indexOfFirst(lines, isWholeRow);
    std::vector<Role> roles = rolesAboveRows(lines, firstRow);
    std::ranges::replace(roles, Role::Row, Role::Title);
    for (const Line& line : lines.subspan(roles.size())) {
        roles.push_back(isWholeRow(line) ? Role::Row : Role::Title);
    }
    return roles;
}

/// A mistyped row must be flagged, and a heading must be asked about. Only the rest is skipped.
Role ColumnFinder::roleAboveRows(const Line& line, qsizetype width) const {
    const QStringList filled = line.filledTexts();
    if (isDefaultHeading(line) || isUnderline(filled.join(u' '))) {
        return Role::Title;
    }
    if (isBrokenRow(line.text)) {
        return Role::Row;
    }
    const std::optional<qsizetype> first = names_.mentionOf(Pile::First, line.text);
    const std::optional<qsizetype> second = names_.mentionOf(Pile::Second, line.text);
    // A heading with another separator than its rows is one cell. It matters if it swaps the piles.
    if (first && second && (filled.size() > 1 || *second < *first)) {
        return Role::UnknownHeading;
    }
    if (holdsTwoNumbers(line.text)) {
        return Role::Row;
    }
    if (table_.spaced() || filled.size() == 1) {
        return roleOfWords(filled, width);
    }
    const bool holdsPile = looksLikeNumber(filled[0]) || looksLikeNumber(filled[1]);
    const bool mentionsPile = first || second;
    return holdsPile && !mentionsPile ? Role::Row : Role::UnknownHeading;
}

/// `75, 10` may head the columns. With a winner after it, it is a position.
bool ColumnFinder::holdsCoinValues(const Line& line) const {
    QList<Count> numbers;
    for (const Cell& cell : line.cells) {
        if (looksLikeNumber(cell.text)) {
            numbers << cell.text.normalized(QString::NormalizationForm_KC).toLongLong();
        }
    }
    const QList<Count> values{values_.first, values_.second};
    return std::ranges::is_permutation(numbers, values) && !playerNamed(line.cells.last().text);
}

std::optional<Columns> ColumnFinder::namedBy(const Line& line) const {
    if (table_.hasTwoNumbers(line)) {
        return std::nullopt;
    }
    const QStringList names = table_.spaced() ? namesAmongWords(line.texts()) : line.texts();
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
        return under(line, {left, right});
    }
    if (leftMeans.second && rightMeans.first) {
        return under(line, {right, left});
    }
    return std::nullopt;
}

/// Where spaces part the cells, a name may be several words: `Number of 75s Number of 10s`.
/// Gives the two names that the words start with, or nothing.
QStringList ColumnFinder::namesAmongWords(const QStringList& words) const {
    constexpr qsizetype longestName = 6;
    const auto phrase = [&](qsizetype from, qsizetype length) {
        return words.mid(from, length).join(u' ').remove(u',');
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

Columns ColumnFinder::under(const Line& heading, PileColumns piles) const {
    const qsizetype afterPiles = std::max(piles.first, piles.second) + 1;
    if (table_.spaced()) {
        return {.piles = piles, .unheaded = afterPiles};
    }
    const std::optional<qsizetype> answer = columnHeaded(answerHeadings, heading);
    return {.piles = piles,
            .question = columnHeaded(questionHeadings, heading),
            .answer = answer ? answer : columnHeaded(winnerHeadings, heading),
            .unheaded = std::max(heading.cells.size(), afterPiles)};
}

Columns ColumnFinder::withoutHeading() const {
    std::optional<qsizetype> least;
    for (const Line& line : table_.lines) {
        const auto filled = std::ranges::find_if_not(line.cells, &QString::isEmpty, &Cell::text);
        Q_ASSERT_X(filled != line.cells.end(), "ColumnFinder", "empty lines have been left out");
        if (std::next(filled) != line.cells.end() && filled->text.front().isDigit()) {
            const qsizetype indent = filled - line.cells.begin();
            least = std::min(indent, least.value_or(indent));
        }
    }
    const qsizetype indent = least.value_or(0);
    return {.piles = {indent, indent + 1}, .unheaded = indent + 2};
}

} // namespace coin
