#include "ui/model/lessons/program_output.h"

#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/model/text/sentences.h"

#include <optional>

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

} // namespace

ProgramOutput ProgramOutput::read(const QString& text) {
    ProgramOutput output;
    QList<QStringView> others;
    QStringList miscounted;
    const QString lines = QString(text).replace("\r\n", "\n").replace(u'\r', u'\n');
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
                continue;
            }
            for (Count y = 1; y <= count; ++y) {
                output.answers.push_back({{letters->x, y}, letters->winners[y - 1], number});
            }
        } else if (!line.trimmed().isEmpty()) {
            others << line.trimmed();
        }
    }

    if (!miscounted.isEmpty()) {
        output.remarks << miscounted.first();
    }
    if (const Count more = miscounted.size() - 1; more > 0) {
        output.remarks << fill(
            tr("%1 more line(s) had the wrong number of letters.", nullptr, plural(more)), more);
    }
    if (!others.isEmpty()) {
        output.remarks << fill(
            tr("%1 line(s) held no answer, starting with “%2”.", nullptr, plural(others.size())),
            others.size(), Input::excerpt(others.first().toString()));
    }
    if (output.answers.empty()) {
        throw BadInput(Sentences::join(
            {output.remarks.isEmpty() ? tr("Nothing was printed.")
                                      : Sentences::join(output.remarks),
             tr("An answer is a line of x and then 100 letters A or B, or a line such as “5 16 Bob”.")}));
    }
    return output;
}

} // namespace coin
