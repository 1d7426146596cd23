#include "ui/model/lessons/programs.h"

#include "ui/model/files/files.h"
#include "ui/model/game.h"

#include <stdexcept>

#include <QDir>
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

QString checkCommand(const CodeLanguage& language, Shell shell, const QString& game) {
    const QString run = shell == Shell::PowerShell ? language.runOnWindows : language.run;
    QString check = run + " | " + game + " check";
    if (language.compile == nullptr) {
        return check;
    }
    // If it does not compile, an older program must not be marked. PowerShell 5.1 has no `&&`.
    return QString(shell == Shell::PowerShell ? "%1; if ($?) { %2 }" : "%1 && %2")
        .arg(language.compile, check);
}

QString gameCommand(const QString& folder, Shell shell) {
    QString name = shell == Shell::PowerShell ? "coin-game.com" : "coin-game";
    QString path = QDir::toNativeSeparators(QDir(folder).filePath(name));
    const QString onPath = QStandardPaths::findExecutable(name);
    if (!onPath.isEmpty() && QFileInfo(onPath) == QFileInfo(path)) {
        return name;
    }
    if (shell == Shell::Unix) {
        return u'\'' + path.replace(u'\'', R"('\'')") + u'\'';
    }
    // PowerShell ends a string at a curly quotation mark too, unless it is doubled.
    for (const QChar quote : QStringView(u"'‘’‚‛")) {
        path.replace(quote, QString(2, quote));
    }
    return "& '" + path + u'\'';
}

QStringList codeLanguageNames() {
    QStringList names;
    for (const CodeLanguage& language : codeLanguages) {
        names << language.name;
    }
    return names;
}

} // namespace coin
