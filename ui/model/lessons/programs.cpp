#include "ui/model/lessons/programs.h"

#include "ui/model/files/files.h"
#include "ui/model/game.h"

#include <stdexcept>

#include <QDir>
#include <QRegularExpression>
#include <QStandardPaths>

namespace coin {

Player answerOf(Program program, Coins piles) {
    const Rules rules = Rules::classic();
    const Coins way = rules.ways().front();
    Count turns = timesFits(way, piles);
    if (program == Program::Bug1) { // Counts only the 10s.
        turns = piles.second / way.second;
    } else if (program == Program::Bug2) { // Wants a 10 to spare.
        turns = timesFits(way, {piles.first, std::max<Count>(piles.second - 1, 0)});
    } else if (program == Program::Bug3) { // Divides all the money.
        turns = rules.worth(piles) / rules.target();
    }
    return turns % 2 == 1 ? Player::Alice : Player::Bob;
}

Coins smallestWrongPiles(Program program) {
    const Rules rules = Rules::classic();
    for (Count sum = 2; sum <= 200; ++sum) {
        for (Count first = 1; first < sum; ++first) {
            const Coins piles{first, sum - first};
            if (answerOf(program, piles) != winnerFrom(rules, piles)) {
                return piles;
            }
        }
    }
    throw std::logic_error("This program has no bug.");
}

QString listingOf(Program program, const CodeLanguage& language) {
    constexpr std::array names{"loop", "formula", "rounds", "bug1", "bug2", "bug3", "starter"};
    const QString path =
        QString(":/listings/%1/%2.%3")
            .arg(language.folder, names.at(static_cast<std::size_t>(program)), language.extension);
    return QString::fromUtf8(Files::read(path)).replace(u'\t', "    ");
}

QString wholeProgram(Program program, const CodeLanguage& language) {
    const QString path =
        QString(":/listings/%1/whole.%2.in").arg(language.folder, language.extension);
    QString whole = QString::fromUtf8(Files::read(path)).replace(u'\t', "    ");
    const QString indent = whole.section("@FUNCTION@", 0, 0).section(u'\n', -1);
    return whole.replace("@FUNCTION@",
                         listingOf(program, language).trimmed().replace(u'\n', u'\n' + indent) +
                             u'\n');
}

QString checkCommand(const CodeLanguage& language, const QString& folder, bool windows) {
    const QString name = windows ? "coin-game.com" : "coin-game";
    QString checker = QDir::toNativeSeparators(QDir(folder).filePath(name));
    if (const QString found = QStandardPaths::findExecutable(name);
        !found.isEmpty() && QFileInfo(found) == QFileInfo(checker)) {
        checker = name;
    } else if (windows) {
        checker = "& '" + checker.replace(u'\'', "''") + u'\'';
    } else if (checker.contains(QRegularExpression(R"([^\w/.-])"))) {
        checker = u'\'' + checker.replace(u'\'', R"('\'')") + u'\'';
    }
    return QString("%1 | %2 check").arg(windows ? language.runOnWindows : language.run, checker);
}

QStringList codeLanguageNames() {
    QStringList names;
    for (const CodeLanguage& language : codeLanguages) {
        names << language.name;
    }
    return names;
}

} // namespace coin
