#include "ui/model/lessons/program_output.h"

#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/model/text/sentences.h"

#include <QRegularExpression>

namespace coin {
namespace {

/// The runs of digits and the runs of letters. A minus sign stays on its number, which is then no
/// pile. A dash between two numbers, as in `5-16`, is only punctuation, and so is `.0`.
QList<QStringView> tokensIn(QStringView line) {
    QList<QStringView> tokens;
    qsizetype at = 0;
    while (at < line.size()) {
        if (!line[at].isLetterOrNumber()) {
            ++at;
            continue;
        }
        qsizetype start = at;
        const bool digits = line[at].isDigit();
        while (at < line.size() && line[at].isLetterOrNumber() && line[at].isDigit() == digits) {
            ++at;
        }
        const QStringView before = line.first(start);
        const bool joinsNumbers = before.size() > 1 && before[before.size() - 2].isDigit();
        if (digits && before.endsWith(u'-') && !joinsNumbers) {
            --start;
        }
        tokens << line.sliced(start, at - start);
        const QStringView after = line.sliced(at);
        if (digits && after.startsWith(u".0") && (after.size() == 2 || !after[2].isDigit())) {
            at += 2;
        }
    }
    return tokens;
}

bool isWord(QStringView token, QStringView word) {
    return token.compare(word, Qt::CaseInsensitive) == 0;
}

std::optional<Count> pileOf(QStringView token) {
    bool whole = false;
    const Count pile = token.toLongLong(&whole);
    return whole && pile >= 0 && pile <= maxPile ? std::optional(pile) : std::nullopt;
}

std::optional<Player> winnerOf(QStringView token) {
    if (isWord(token, u"A") || isWord(token, u"Alice")) {
        return Player::Alice;
    }
    if (isWord(token, u"B") || isWord(token, u"Bob")) {
        return Player::Bob;
    }
    return std::nullopt;
}

/// Two whole numbers and then a player, with no other words than x, y, winner and wins.
std::optional<ProgramOutput::Answer> singleAnswer(const QList<QStringView>& tokens, Count line) {
    QList<Count> piles;
    std::optional<Player> winner;
    bool afterX = false;
    bool afterY = false;
    for (const QStringView token : tokens) {
        if (const std::optional<Count> pile = pileOf(token)) {
            piles << *pile;
        } else if (winnerOf(token) && piles.size() == 2 && !winner) {
            winner = winnerOf(token);
        } else if (isWord(token, u"x") && !afterY) {
            afterX = true;
        } else if (isWord(token, u"y") && (afterX || !piles.isEmpty())) {
            afterY = true;
        } else if (!isWord(token, u"winner") && !isWord(token, u"wins")) {
            return std::nullopt;
        }
    }
    if (!winner || piles.size() != 2) {
        return std::nullopt;
    }
    return ProgramOutput::Answer{{piles[0], piles[1]}, *winner, line};
}

struct LetterLine {
    Count x;
    QList<Player> winners; ///< For y from 1 on. There may be too few, or too many.
};

std::optional<LetterLine> letterLine(QList<QStringView> tokens) {
    if (!tokens.isEmpty() && isWord(tokens.first(), u"x")) {
        tokens.removeFirst();
    }
    if (tokens.size() < 2 || !pileOf(tokens.first())) {
        return std::nullopt;
    }
    LetterLine line{*pileOf(tokens.takeFirst()), {}};
    for (const QStringView letters : std::as_const(tokens)) {
        for (qsizetype at = 0; at < letters.size(); ++at) {
            const std::optional<Player> winner = winnerOf(letters.sliced(at, 1));
            if (!winner) {
                return std::nullopt;
            }
            line.winners << *winner;
        }
    }
    return line;
}

/// Ten letters A or B in a row, or two piles and then a winner, among whatever else.
bool holdsAnswers(const QList<QStringView>& tokens) {
    constexpr Count shortestRun = 10;
    Count letters = 0;
    Count piles = 0;
    for (const QStringView token : tokens) {
        for (qsizetype at = 0; at < token.size(); ++at) {
            letters = winnerOf(token.sliced(at, 1)) ? letters + 1 : 0;
            if (letters == shortestRun) {
                return true;
            }
        }
        // A terminal's prompt may run on from the winner's name.
        if (piles >= 2 && winnerOf(token.first(1))) {
            return true;
        }
        if (pileOf(token)) {
            ++piles;
        } else if (!isWord(token, u"y")) {
            piles = 0;
        }
    }
    return false;
}

/// `miscounted` has a sentence for each line with the wrong number of letters.
QStringList remarksOn(const QStringList& miscounted, const QList<QStringView>& others) {
    QStringList remarks = miscounted.mid(0, 1);
    if (const Count more = miscounted.size() - 1; more > 0) {
        remarks << fill(ProgramOutput::tr("%1 more line(s) had the wrong number of letters.",
                                          nullptr, plural(more)),
                        more);
    }
    if (!others.isEmpty()) {
        remarks << fill(ProgramOutput::tr("%1 line(s) held no answer, starting with “%2”.", nullptr,
                                          plural(others.size())),
                        others.size(), Input::excerpt(others.first().toString()));
    }
    return remarks;
}

ProgramOutput::Unread unreadLine(QStringView line, Count number) {
    const QStringView text = line.trimmed();
    const auto isAnswer = [](QChar each) { return winnerOf(QStringView(&each, 1)).has_value(); };
    return {.line = number,
            .cause = fill(ProgramOutput::tr("Line %1, “%2”, holds answers that cannot be read."),
                          number, Input::excerpt(text.toString())),
            .isEndOfLine = std::ranges::all_of(text, isAnswer)};
}

} // namespace

QString ProgramOutput::withoutEscapeCodes(QString text) {
    // The three kinds of ECMA-48: a control sequence, a string such as a title, and a short one.
    static const QRegularExpression code(
        R"(\e(?:\[[0-?]*[ -/]*[@-~]|\][^\a\e\n]*(?:\a|\e\\)|[ -/]*[0-~]))");
    if (!text.contains(u'\x1B')) {
        return text;
    }
    // Removing each in place would move the rest of a long text every time.
    return text.split(code).join(QString());
}

QString ProgramOutput::refusalOf(const QString& text) {
    if (text.startsWith(u"{\\rtf")) {
        return refusalOfDocument("rtf");
    }
    if (text.startsWith(u"%PDF-")) {
        return refusalOfDocument("pdf");
    }
    // Newer documents are zip files. Older ones start with D0 CF 11 E0, of which only 11 is UTF-8.
    if (text.startsWith(u"PK\3\4") || text.left(4).contains(u"\uFFFD\x11")) {
        return refusalOfDocument({});
    }
    return {};
}

QString ProgramOutput::refusalOfDocument(const QString& extension) {
    if (extension == "rtf") {
        return tr("This is rich text. Save it as plain text.");
    }
    if (extension == "pdf") {
        return tr("This is a PDF. Save the output as plain text.");
    }
    return tr("This is a word processor's or a spreadsheet's file. Save it as plain text.");
}

ProgramOutput ProgramOutput::read(const QString& text) {
    ProgramOutput output;
    QList<QStringView> others;
    QStringList miscounted;
    const QString lines = withoutEscapeCodes(text).replace("\r\n", "\n").replace(u'\r', u'\n');
    Count number = 0;
    for (const QStringView line : lines.tokenize(u'\n')) {
        ++number;
        const QList<QStringView> tokens = tokensIn(line);
        if (const std::optional<Answer> answer = singleAnswer(tokens, number)) {
            output.answers.push_back(*answer);
        } else if (const std::optional<LetterLine> letters = letterLine(tokens)) {
            const Count count = letters->winners.size();
            if (count != largestTaskPile) {
                miscounted << fill(tr("Line %1 has %2 letter(s). It needs 100, one for each y.",
                                      nullptr, plural(count)),
                                   number, count);
                if (!output.unread && holdsAnswers(tokens)) {
                    output.unread = {number, miscounted.last(), false};
                }
                continue;
            }
            for (Count y = 1; y <= count; ++y) {
                output.answers.push_back({{letters->x, y}, letters->winners[y - 1], number});
            }
        } else if (!line.trimmed().isEmpty()) {
            others << line.trimmed();
            if (!output.unread && holdsAnswers(tokens)) {
                output.unread = unreadLine(line, number);
            }
        }
    }

    output.remarks = remarksOn(miscounted, others);
    if (output.answers.empty()) {
        throw BadInput(Sentences::join(
            {output.remarks.isEmpty() ? tr("Nothing was printed.")
                                      : Sentences::join(output.remarks),
             tr("An answer is a line of x and then 100 letters A or B, or a line such as “5 16 Bob”.")}));
    }
    return output;
}

} // namespace coin
