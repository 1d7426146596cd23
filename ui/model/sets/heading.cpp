#include "ui/model/sets/heading.h"

#include <QMap>
#include <QRegularExpression>

namespace coin {

namespace {

/// For each pile, whether the cell can mean it. Empty if it names no pile, of any coins.
std::optional<std::pair<bool, bool>> pilesNamed(const QString& cell, Coins values) {
    static const QRegularExpression apart("[():=]");
    static const QRegularExpression name(
        R"(^(?:(?:number|count|pile) of )?(?:(?:pile )?([xy])(?: pile)?|(first pile|第 ?[1一] ?堆)|(second pile|第 ?[2二] ?堆))"
        R"(|(?|(\d+)(?:['’]?s|[pc¢]|[ -](?:cent )?coins| ?分(?:硬币)?的?(?:枚数|数量|个数|数)?)|coins (?:of|worth) (\d+)))$)");
    static const QMap<QString, QString> inFigures{{"fives", "5s"},
                                                  {"tens", "10s"},
                                                  {"fifteens", "15s"},
                                                  {"twenty-fives", "25s"},
                                                  {"seventy-fives", "75s"}};
    std::optional<std::pair<bool, bool>> named;
    // Both halves of "x (75s)" must agree.
    for (const QString& half :
         cell.left(60).normalized(QString::NormalizationForm_KC).toLower().split(apart)) {
        QStringList words = half.simplified().split(u' ');
        words.back() = inFigures.value(words.back(), words.back());
        if (const QRegularExpressionMatch match = name.match(words.join(u' ')); match.hasMatch()) {
            const auto [first, second] = named.value_or(std::pair(true, true));
            const Count value = match.captured(4).toLongLong();
            named = {first && (match.captured(1) == "x" || match.hasCaptured(2) ||
                               value == values.first),
                     second && (match.captured(1) == "y" || match.hasCaptured(3) ||
                                value == values.second)};
        }
    }
    return named;
}

/// With spaces, a name may take several words. Gives the two that begin the line, if two do.
QStringList namesAmongWords(const Record& record, Coins values) {
    const QStringList words = record.cells.join(u' ').simplified().split(u' ').mid(0, 8);
    for (qsizetype end = words.size(); end >= 2; --end) {
        for (qsizetype cut = 1; cut < end; ++cut) {
            QStringList names{words.first(cut).join(u' '), words.mid(cut, end - cut).join(u' ')};
            if (pilesNamed(names[0], values) && pilesNamed(names[1], values)) {
                return names;
            }
        }
    }
    return {};
}

} // namespace

std::optional<Columns> Columns::namedBy(const Record& record, Coins values) {
    static const QRegularExpression question("(?i)^(questions?|问题|题目)( ?[(（].*)?$");
    static const QRegularExpression answer("(?i)^(answers?|solutions?|(参考)?答案)( ?[(（].*)?$");
    static const QRegularExpression winner("(?i)^(winners?|获?胜者|赢家)$");
    const auto isFigure = [](const QString& cell) {
        return !cell.isEmpty() && cell.back().isDigit() && cell.front().isDigit();
    };
    if (std::ranges::count_if(record.cells, isFigure) >= 2) {
        return std::nullopt;
    }

    const QStringList cells =
        record.separator == u' ' ? namesAmongWords(record, values) : record.cells;
    QList<std::pair<qsizetype, std::pair<bool, bool>>> piles;
    for (qsizetype index = 0; index < cells.size() && piles.size() < 2; ++index) {
        if (const auto named = pilesNamed(cells[index], values)) {
            piles.emplaceBack(index, *named);
        }
    }
    if (piles.size() < 2) {
        return std::nullopt;
    }
    if (!piles[0].second.first && (piles[0].second.second || piles[1].second.first)) {
        piles.swapItemsAt(0, 1);
    }
    return Columns{piles[0].first,
                   piles[1].first,
                   cells.indexOf(question),
                   cells.indexOf(cells.indexOf(answer) < 0 ? winner : answer),
                   cells.size(),
                   !piles[0].second.first || !piles[1].second.second};
}

} // namespace coin
