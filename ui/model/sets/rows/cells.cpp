#include "ui/model/sets/rows/cells.h"

#include "ui/model/files/files.h"
#include "ui/model/sets/rows/pairs.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"

namespace coin {
namespace {

/// The last is Word's, from its Symbol font.
constexpr QStringView bullets = u"-*•◦▪·–—\uF0B7";

bool separates(Separator separator, QChar character) {
    switch (separator) {
    case Separator::Tab: return character == u'\t';
    case Separator::Semicolon: return character == u';';
    case Separator::Bar: return character == u'|';
    case Separator::Comma: return character == u',';
    case Separator::AnyComma: return character == u',' || character == u'，' || character == u'、';
    case Separator::Space: return character == u' ' || character == u'\u3000';
    case Separator::AnySpace: return character.category() == QChar::Separator_Space;
    }
    return false;
}

/// Reads a text from start to end, a line at a time.
class CellScanner {
public:
    CellScanner(QStringView text, Separator separator) : rest_(text), separator_(separator) {}

    /// Empty at the end of the text. A line with too many columns is cut after the first extra one.
    std::optional<Line> nextLine() {
        while (!rest_.isEmpty()) {
            if (Line line = takeLine(); !line.cells.isEmpty()) {
                return line;
            }
        }
        return std::nullopt;
    }

private:
    Line takeLine() {
        Line line{.number = lineNumber_};
        skipPadding();
        skipBullet();
        const QStringView start = rest_;
        bool goesOn = true;
        if (takePair(line)) {
            goesOn = takeSeparator();
        }
        qsizetype emptyCells = 0; // They count only if a filled cell follows.
        while (goesOn && line.cells.size() <= Cells::mostColumns) {
            Cell cell = takeCell(line);
            if (cell.text.isEmpty()) {
                ++emptyCells;
            } else {
                line.cells.resize(std::min(line.cells.size() + emptyCells, Cells::mostColumns));
                line.cells.append(std::move(cell));
                emptyCells = 0;
            }
            goesOn = takeSeparator();
        }
        const QStringView written = start.chopped(rest_.size());
        line.text = written.trimmed().toString();
        lineNumber_ += written.count(u'\n') + 1;
        const qsizetype lineEnd = rest_.indexOf(u'\n');
        rest_ = lineEnd < 0 ? QStringView() : rest_.sliced(lineEnd + 1);
        return line;
    }

    [[nodiscard]] bool spaced() const { return separator_ >= Separator::Space; }

    /// A tab is padding too, unless it is the separator.
    [[nodiscard]] bool isPadding(QChar character) const {
        return character.isSpace() && character != u'\n' &&
               (character != u'\t' || separator_ != Separator::Tab);
    }

    void skipPadding() {
        while (!rest_.isEmpty() && isPadding(rest_.front())) {
            rest_ = rest_.sliced(1);
        }
    }

    void skipBullet() {
        if (rest_.size() > 1 && bullets.contains(rest_[0]) && isPadding(rest_[1])) {
            rest_ = rest_.sliced(1);
            skipPadding();
        }
    }

    /// Whether only padding stands between `text`'s start and a separator or the end of the line.
    [[nodiscard]] bool endsCell(QStringView text) const {
        for (const QChar character : text) {
            if (character == u'\n' || separates(separator_, character)) {
                return true;
            }
            if (!isPadding(character)) {
                return false;
            }
        }
        return true;
    }

    bool takePair(Line& line) {
        // A spreadsheet puts quotation marks round a pair that has a comma.
        const qsizetype quotes = rest_.startsWith(u'"') ? 1 : 0;
        const QStringView text = rest_.left(rest_.indexOf(u'\n')).sliced(quotes);
        const std::optional<WrittenPair> pair = pairAtStartOf(text);
        if (!pair || (quotes == 1 && !text.sliced(pair->length).startsWith(u'"'))) {
            return false;
        }
        const QStringView after = rest_.sliced(pair->length + 2 * quotes);
        if (!endsCell(after) || text.startsWith(u'\t')) {
            return false;
        }
        line.cells = {{pair->first.toString()}, {pair->second.toString()}};
        line.paired = true;
        rest_ = after;
        return true;
    }

    Cell takeCell(Line& line) {
        skipPadding();
        if (const std::optional<QStringView> inside = takeQuoted()) {
            return {.text = inside->trimmed().toString().replace("\"\"", "\""), .quoted = true};
        }
        qsizetype length = 0;
        while (length < rest_.size() && rest_[length] != u'\n' &&
               !separates(separator_, rest_[length])) {
            ++length;
        }
        const QStringView text = rest_.first(length).trimmed();
        rest_ = rest_.sliced(length);
        if (!spaced() && text.startsWith(u'"') && text.count(u'"') % 2 == 1) {
            line.openQuote = true;
        }
        return {text.toString()};
    }

    /// Empty unless the whole cell is in quotation marks. So `"Copy" him` is plain text.
    std::optional<QStringView> takeQuoted() {
        if (!rest_.startsWith(u'"')) {
            return std::nullopt;
        }
        qsizetype close = rest_.indexOf(u'"', 1);
        while (close > 0 && rest_.sliced(close).startsWith(u"\"\"")) {
            close = rest_.indexOf(u'"', close + 2);
        }
        if (close < 0 || !endsCell(rest_.sliced(close + 1))) {
            return std::nullopt;
        }
        const QStringView inside = rest_.sliced(1, close - 1);
        rest_ = rest_.sliced(close + 1);
        return inside;
    }

    /// False at the end of the line.
    bool takeSeparator() {
        skipPadding();
        if (rest_.isEmpty() || rest_.front() == u'\n') {
            return false;
        }
        if (!spaced()) {
            rest_ = rest_.sliced(1);
        }
        return true;
    }

    QStringView rest_;
    Separator separator_;
    Count lineNumber_ = 1;
};

/// A stray quotation mark runs on to the next one, over the rows in between.
bool swallowsRow(const Cell& cell, Separator separator) {
    const qsizetype secondLine = cell.text.indexOf(u'\n');
    if (secondLine < 0) {
        return false;
    }
    CellScanner scanner(QStringView(cell.text).sliced(secondLine), separator);
    while (const std::optional<Line> line = scanner.nextLine()) {
        const QStringList filled = line->filledTexts();
        if (looksLikeNumber(filled.value(0)) && looksLikeNumber(filled.value(1))) {
            return true;
        }
    }
    return false;
}

/// How well a separator suits the text. Each field breaks a tie of those above it.
struct Merit {
    Count linesWithTwoNumbers = 0;
    Count linesStartingWithThem = 0;
    Count partsAnyLine = 0; ///< 0 or 1.
    friend auto operator<=>(const Merit&, const Merit&) = default;
};

Merit meritOf(Separator separator, QStringView text) {
    constexpr Count sampledLines = 200;
    const Cells trial{separator};
    CellScanner scanner(text, separator);
    Merit merit;
    for (Count count = 0; count < sampledLines; ++count) {
        const std::optional<Line> line = scanner.nextLine();
        if (!line) {
            break;
        }
        merit.linesWithTwoNumbers += trial.hasTwoNumbers(*line) ? 1 : 0;
        merit.linesStartingWithThem += line->hasPairAt(0) ? 1 : 0;
        merit.partsAnyLine = line->cells.size() > 1 ? 1 : merit.partsAnyLine;
    }
    return merit;
}

/// On a tie the earlier separator wins, so a semicolon outranks the decimal commas beside it.
Separator bestSeparator(QStringView text) {
    Separator best = Separator::Comma;
    Merit highest;
    for (const Separator each :
         {Separator::Tab, Separator::Semicolon, Separator::Bar, Separator::Comma,
          Separator::AnyComma, Separator::Space, Separator::AnySpace}) {
        if (const Merit merit = meritOf(each, text); merit > highest) {
            best = each;
            highest = merit;
        }
    }
    return best;
}

} // namespace

bool hasDigit(QStringView text) {
    return std::ranges::any_of(text, [](QChar each) { return each.isDigit(); });
}

bool Cell::isFigure() const {
    const auto isWording = [](QChar each) {
        return each.isLetter() || each == u'?' || each == u'？';
    };
    return hasDigit(text) && std::ranges::none_of(text, isWording) && !text.startsWith(u'\'');
}

QStringList Line::texts() const {
    QStringList all;
    for (const Cell& cell : cells) {
        all << cell.text;
    }
    return all;
}

QStringList Line::filledTexts() const {
    QStringList filled = texts();
    filled.removeAll({});
    return filled;
}

qsizetype Line::numbers() const {
    return std::ranges::count_if(cells, looksLikeNumber, &Cell::text);
}

bool Line::hasPairAt(qsizetype column) const {
    return looksLikeNumber(at(column).text) && looksLikeNumber(at(column + 1).text);
}

Cells Cells::split(QString text, Count mostLines) {
    if (text.size() > Files::largestMiB << 20) {
        throw BadInput(fill(tr("That is more than %1 MiB of text, which is too much to read."),
                            Files::largestMiB));
    }
    if (text.contains(u'\0')) {
        throw BadInput(tr("This is not plain text. Save the rows as CSV or text, in UTF-8."));
    }
    text.remove(QChar::ByteOrderMark).replace("\r\n", "\n").replace(u'\r', u'\n');
    Cells table{bestSeparator(text)};
    CellScanner scanner(text, table.separator);
    while (std::ssize(table.lines) < mostLines) {
        std::optional<Line> line = scanner.nextLine();
        if (!line) {
            break;
        }
        if (line->cells.size() > mostColumns) {
            throw BadInput(fill(tr("Line %1 has more than %2 columns, which is too many to read."),
                                line->number, mostColumns));
        }
        for (const Cell& cell : std::as_const(line->cells)) {
            if (swallowsRow(cell, table.separator)) {
                line->openQuote = true;
            }
        }
        table.lines.push_back(std::move(*line));
    }
    return table;
}

bool Cells::hasTwoNumbers(const Line& line) const {
    // Spaces also part the words of a question, and its numbers must not count.
    return spaced() ? line.hasPairAt(0) : line.numbers() >= 2;
}

} // namespace coin
