#include "ui/model/lessons/marking.h"

#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"

#include <map>

namespace coin {

namespace {

/// Takes the next run of digits or of letters off `line`. A minus sign stays on its number, which
/// is then no pile, and zeros after a point are dropped.
QStringView takeToken(QStringView& line, bool first) {
    const auto* start = std::ranges::find_if(line, [](QChar c) { return c.isLetterOrNumber(); });
    if (start == line.end()) {
        return line = {};
    }
    const bool digits = start->isDigit();
    const auto* end = std::find_if(start, line.end(), [&](QChar c) {
        return digits ? !c.isDigit() : !c.isLetterOrNumber() || c.isDigit();
    });
    const QStringView before(line.begin(), start);
    line = {end, line.end()};
    if (digits && line.startsWith(u".0") && (line.size() == 2 || !line[2].isDigit())) {
        line = line.sliced(2);
    }
    return {digits && before.endsWith(u'-') && (first || before.endsWith(u" -")) ? start - 1
                                                                                 : start,
            end};
}

/// Two whole numbers and then a player, with no other words than x, y, winner and wins.
std::optional<std::pair<Coins, Player>> answerIn(QStringView line) {
    QList<Count> piles;
    std::optional<Player> winner;
    bool afterX = false;
    bool afterY = false;
    for (QStringView token; !(token = takeToken(line, piles.isEmpty())).isEmpty();) {
        const auto is = [&](QStringView word) {
            return token.compare(word, Qt::CaseInsensitive) == 0;
        };
        bool whole = false;
        if (const Count pile = token.toLongLong(&whole); whole && pile >= 0 && pile <= maxPile) {
            piles << pile;
        } else if ((is(u"Alice") || is(u"A") || is(u"Bob") || is(u"B")) && piles.size() == 2 &&
                   !winner) {
            winner = token.front().toUpper() == u'A' ? Player::Alice : Player::Bob;
        } else if (is(u"x") && !afterY) {
            afterX = true;
        } else if (is(u"y") && (afterX || !piles.isEmpty())) {
            afterY = true;
        } else if (!is(u"winner") && !is(u"wins")) {
            return std::nullopt;
        }
    }
    return winner && piles.size() == 2
               ? std::optional(std::pair(Coins{piles[0], piles[1]}, *winner))
               : std::nullopt;
}

} // namespace

Marking Marking::ofOutput(const Rules& rules, const QString& output) {
    Marking marking;
    std::map<std::pair<Count, Count>, std::optional<Player>> answers;
    const QString lines = QString(output).replace(u'\r', u'\n');
    for (const QStringView line : lines.tokenize(u'\n')) {
        if (const auto answer = answerIn(line)) {
            // Piles that are given both winners keep the wrong one.
            const auto& [piles, winner] = *answer;
            std::optional<Player>& kept = answers[{piles.first, piles.second}];
            kept = !kept || winner != winnerFrom(rules, piles) ? winner : kept;
        } else if (!line.trimmed().isEmpty() && marking.otherLines++ == 0) {
            marking.firstOther = Input::excerpt(line.trimmed().toString());
        }
    }
    if (answers.empty()) {
        throw BadInput(marking.otherLines > 0
                           ? marking.remark()
                           : tr("Nothing was printed. An answer is a line such as “5 16 Bob”."));
    }

    for (Count cell = 0; cell < largestPile * largestPile; ++cell) {
        answers.try_emplace({1 + cell / largestPile, 1 + cell % largestPile});
    }
    for (const auto& [piles, answer] : answers) {
        marking.add(rules, {piles.first, piles.second}, answer);
    }
    return marking;
}

void Marking::add(const Rules& rules, Coins piles, std::optional<Player> answer) {
    ++total;
    if (answer == winnerFrom(rules, piles)) {
        ++right;
    } else if (std::optional<Coins>& least = answer ? wrong : missing;
               !least || piles.first + piles.second < least->first + least->second) {
        least = piles;
    }
}

QString Marking::remark() const {
    return otherLines == 0
               ? QString()
               : fill(
                     tr("%1 line(s) held no answer, starting with “%2”. An answer is a line such as “5 16 Bob”.",
                        nullptr, plural(otherLines)),
                     otherLines, firstOther);
}

} // namespace coin
