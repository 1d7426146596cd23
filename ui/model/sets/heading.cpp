#include "ui/model/sets/heading.h"

#include <QRegularExpression>

namespace coin {

namespace {

/// Captures a name of the first pile (1), one of the second (2), or the value of a coin (3).
const QString pileName =
    R"((?:(?:number|no\.?|#|count|pile) (?:of )?|how many )?)"
    R"((?:(x|first(?= pile)|(?<=pile )1|第 ?[1一] ?堆)|(y|second(?= pile)|(?<=pile )2|第 ?[2二] ?堆))"
    R"(|(?|(?:coins (?:of|worth) |面值 ?)(\d+)|(\d+)(?:['’]?s|[pc¢]|[ -]cent|(?= coins)| ?分(?:硬币)?|(?=的)))))"
    R"((?: coins| pile| left|的?(?:枚数|数量|个数|数))*\??)";

struct Named {
    qsizetype column;
    bool first = true; ///< It can mean that pile.
    bool second = true;
};

std::optional<Named> pileNamed(const QStringList& cells, qsizetype column, Coins values) {
    static const QRegularExpression name("(?:^|\\() ?" + pileName + " ?(?=$|[()])");
    std::optional<Named> named;
    // Both halves of "x (75s)" must agree.
    for (const QRegularExpressionMatch& match : name.globalMatch(cells[column])) {
        named = named.value_or(Named{column});
        named->first &= match.hasCaptured(1) || match.captured(3).toLongLong() == values.first;
        named->second &= match.hasCaptured(2) || match.captured(3).toLongLong() == values.second;
    }
    return named;
}

} // namespace

std::optional<Columns> Columns::namedBy(QStringList cells, bool spaced, Coins values) {
    static const QRegularExpression twoNames("^(?<one>" + pileName + ") (?<two>" + pileName +
                                             ")( |$)");
    static const QRegularExpression question("(questions?|问题|题目)( ?\\(.*)?");
    static const QRegularExpression answer("(answers?|solutions?|(参考)?答案)( ?\\(.*)?");
    static const QRegularExpression winner("winners?|获?胜者|赢家");
    static const QRegularExpression larger("^(gold|large|big)\\b");
    static const QRegularExpression smaller("^(silver|small)\\b");
    for (QString& cell : cells) {
        cell = cell.normalized(QString::NormalizationForm_KC)
                   .toLower()
                   .simplified()
                   .replace("tens", "10s")
                   .replace("seventy-fives", "75s")
                   .replace("twenty-fives", "25s");
        const auto [small, large] = std::minmax(values.first, values.second);
        cell.replace(larger, QString("%1s").arg(large)).replace(smaller, QString("%1s").arg(small));
    }
    if (spaced) {
        const QRegularExpressionMatch words = twoNames.match(cells.join(u' '));
        cells = {words.captured("one"), words.captured("two")};
    }
    QList<Named> piles;
    for (qsizetype column = 0; column < cells.size(); ++column) {
        if (const std::optional<Named> named = pileNamed(cells, column, values)) {
            piles << *named;
        }
    }
    // One name beside another cell is a heading that cannot be followed.
    if (piles.size() < 2) {
        return piles.isEmpty() || cells.size() - cells.count(QString()) < 2
                   ? std::nullopt
                   : std::optional(Columns{.unclear = true});
    }
    if (!piles[0].first && (piles[0].second || piles[1].first)) {
        piles.swapItemsAt(0, 1);
    }
    const qsizetype answers = cells.indexOf(cells.indexOf(answer) < 0 ? winner : answer);
    return Columns{piles[0].column, piles[1].column, cells.indexOf(question),
                   answers,         cells.size(),    !piles[0].first || !piles[1].second};
}

} // namespace coin
