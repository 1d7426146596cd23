#include "ui/model/sets/rows/pile_names.h"

#include <QStringList>

namespace coin {
namespace {

// A name is an opening, then a name for a pile or for a coin, then any number of endings.
// A heading that is not made of these is asked about, so there is no need to add to them.
const QStringList nameOpenings{"",          "number ", "number of ", "no ",      "no of ",
                               "no. ",      "no. of ", "# ",         "# of ",    "count ",
                               "count of ", "pile ",   "pile of ",   "how many "};
const QStringList firstPileNames{"x", "first pile", "pile 1", "第1堆", "第一堆"};
const QStringList secondPileNames{"y", "second pile", "pile 2", "第2堆", "第二堆"};
/// N stands for the coin's value.
const QStringList coinNames{"Ns",      "N's",        "N’s",           "Np",    "Nc",
                            "N¢",      "N cent",     "N-cent",        "N分",   "N分硬币",
                            "N coins", "coins of N", "coins worth N", "面值N", "N的"};
const QStringList nameEndings{" coins", " pile", " left", "的", "枚数", "数量", "个数", "数", "?"};

const QStringList largerCoinWords{"gold", "large", "big"};
const QStringList smallerCoinWords{"silver", "small"};

bool isOnlyEndings(QStringView text) {
    while (!text.isEmpty()) {
        const auto ending = std::ranges::find_if(
            nameEndings, [&](const QString& each) { return text.startsWith(each); });
        if (ending == nameEndings.end()) {
            return false;
        }
        text = text.sliced(ending->size());
    }
    return true;
}

bool isOneOf(const QStringList& names, QStringView text) {
    for (const QString& opening : nameOpenings) {
        if (!text.startsWith(opening)) {
            continue;
        }
        const QStringView rest = text.sliced(opening.size());
        for (const QString& name : names) {
            if (rest.startsWith(name) && isOnlyEndings(rest.sliced(name.size()))) {
                return true;
            }
        }
    }
    return false;
}

bool isChinese(QChar character) {
    return character.script() == QChar::Script_Han;
}

/// Where `word` stands in `text`, other than inside a longer word or a longer number.
std::optional<qsizetype> placeOfWord(const QString& word, const QString& text) {
    const auto runsOn = [&](QChar edge, qsizetype beside) {
        if (beside < 0 || beside >= text.size() || isChinese(edge) || isChinese(text[beside])) {
            return false;
        }
        return edge.isDigit() ? text[beside].isDigit() : text[beside].isLetter();
    };
    for (qsizetype at = text.indexOf(word); at >= 0; at = text.indexOf(word, at + 1)) {
        if (!runsOn(word.front(), at - 1) && !runsOn(word.back(), at + word.size())) {
            return at;
        }
    }
    return std::nullopt;
}

QString withoutSpacesBesideChinese(const QString& simplified) {
    QString kept;
    for (qsizetype at = 0; at < simplified.size(); ++at) {
        const bool dropped = simplified[at] == u' ' &&
                             (isChinese(simplified[at - 1]) || isChinese(simplified[at + 1]));
        if (!dropped) {
            kept += simplified[at];
        }
    }
    return kept;
}

} // namespace

QString PileNames::plainForm(const QString& text) const {
    QString plain = withoutSpacesBesideChinese(
        text.normalized(QString::NormalizationForm_KC).toLower().simplified());
    plain.replace("tens", "10s").replace("seventy-fives", "75s").replace("twenty-fives", "25s");
    const auto spellOut = [&](const QStringList& words, Count value) {
        for (const QString& word : words) {
            if (const std::optional<qsizetype> at = placeOfWord(word, plain)) {
                plain.replace(*at, word.size(), QString::number(value) + u's');
            }
        }
    };
    spellOut(largerCoinWords, std::max(values_.first, values_.second));
    spellOut(smallerCoinWords, std::min(values_.first, values_.second));
    return plain;
}

std::optional<PileNames::Meaning> PileNames::meaningOf(const QString& cell) const {
    std::optional<Meaning> whole;
    for (const QString& part : plainForm(cell).replace(u')', u'(').split(u'(')) {
        if (const std::optional<Meaning> meaning = meaningOfPart(part.trimmed())) {
            // Both halves of `x (75s)` must agree.
            const Meaning soFar = whole.value_or(Meaning{});
            whole = {soFar.first && meaning->first, soFar.second && meaning->second};
        }
    }
    return whole;
}

std::optional<PileNames::Meaning> PileNames::meaningOfPart(const QString& part) const {
    if (isOneOf(firstPileNames, part)) {
        return Meaning{.second = false};
    }
    if (isOneOf(secondPileNames, part)) {
        return Meaning{.first = false};
    }
    const auto isDigit = [](QChar each) { return each.isDigit(); };
    const auto* start = std::ranges::find_if(part, isDigit);
    const QStringView digits(start, std::find_if_not(start, part.end(), isDigit));
    const QString withN = QString(part).replace(start - part.begin(), digits.size(), u'N');
    if (digits.isEmpty() || !isOneOf(coinNames, withN)) {
        return std::nullopt;
    }
    const Count value = digits.toLongLong();
    return Meaning{.first = value == values_.first, .second = value == values_.second};
}

std::optional<qsizetype> PileNames::mentionOf(Pile pile, const QString& text) const {
    const QString plain = plainForm(text);
    QStringList words = pile == Pile::First ? firstPileNames : secondPileNames;
    words << QString::number(values_[pile]);
    std::optional<qsizetype> earliest;
    for (const QString& word : std::as_const(words)) {
        if (const std::optional<qsizetype> at = placeOfWord(word, plain)) {
            earliest = std::min(*at, earliest.value_or(*at));
        }
    }
    return earliest;
}

} // namespace coin
