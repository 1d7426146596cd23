#include "ui/model/sets/rows/pile_names.h"

#include <QRegularExpression>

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

QString choiceOf(QStringList words) {
    for (QString& word : words) {
        word = QRegularExpression::escape(word);
    }
    return "(?:" + words.join(u'|') + u')';
}

/// Matches a whole name, and captures the coin's value where it has one.
QRegularExpression patternFor(const QStringList& names) {
    const QString name = choiceOf(names).replace(u'N', R"((\d+))");
    return QRegularExpression(QRegularExpression::anchoredPattern(choiceOf(nameOpenings) + name +
                                                                  choiceOf(nameEndings) + u'*'));
}

} // namespace

QString PileNames::plainForm(const QString& text) const {
    static const QRegularExpression spaceBesideChinese(R"((?<=\p{Han}) | (?=\p{Han}))");
    QString plain = text.normalized(QString::NormalizationForm_KC).toLower().simplified();
    plain.remove(spaceBesideChinese);
    plain.replace("tens", "10s").replace("seventy-fives", "75s").replace("twenty-fives", "25s");
    for (const QString& word : largerCoinWords) {
        plain.replace(word, QString::number(std::max(values_.first, values_.second)) + u's');
    }
    for (const QString& word : smallerCoinWords) {
        plain.replace(word, QString::number(std::min(values_.first, values_.second)) + u's');
    }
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
    static const QRegularExpression firstPile = patternFor(firstPileNames);
    static const QRegularExpression secondPile = patternFor(secondPileNames);
    static const QRegularExpression coin = patternFor(coinNames);
    if (part.contains(firstPile)) {
        return Meaning{.second = false};
    }
    if (part.contains(secondPile)) {
        return Meaning{.first = false};
    }
    const QRegularExpressionMatch found = coin.match(part);
    if (!found.hasMatch()) {
        return std::nullopt;
    }
    const Count value = found.captured(found.lastCapturedIndex()).toLongLong();
    return Meaning{.first = value == values_.first, .second = value == values_.second};
}

} // namespace coin
