#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/scratch.h"
#include "ui/model/lessons/programs.h"

#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

#include <map>

using namespace coin;

namespace {

constexpr std::array programs{Program::Loop, Program::Formula, Program::Rounds,
                              Program::Bug1, Program::Bug2,    Program::Bug3};

/// How a language's listings, joined in one file, are checked and run.
struct Toolchain {
    QString call; ///< Prints the answer of program number %1.
    QString main; ///< Makes the calls in %1 for each x and y from 0 to 100.
    QStringList commands;
    QString typeCheck{}; ///< Run where its tool is installed.
};

Toolchain toolchainOf(const QString& folder) {
    const std::map<QString, Toolchain> all{
        {"python",
         {"        print(winner%1(x, y))\n",
          "for x in range(101):\n    for y in range(101):\n%1",
          {"python3 -W error all.py"},
          "mypy --strict all.py"}},
        {"cpp",
         {"std::puts(winner%1(x, y).c_str());",
          "#include <cstdio>\nint main() { for (int x = 0; x <= 100; ++x) for (int y = 0; y <= 100; ++y) { %1 } }",
          // Leaving out x is the bug of one program, and its only warning.
          {"g++ -std=c++20 -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-unused-parameter -Werror all.cpp -o all",
           "env ./all"}}},
        {"java",
         {"System.out.println(CoinGame%1.winner%1(x, y));",
          "class Main { public static void main(String[] args) { for (int x = 0; x <= 100; ++x) for (int y = 0; y <= 100; ++y) { %1 } } }",
          {"javac -Xlint:all -Werror all.java", "java -cp . Main"}}},
        {"javascript",
         {"console.log(winner%1(x, y));",
          "for (let x = 0; x <= 100; ++x) for (let y = 0; y <= 100; ++y) { %1 }",
          {"node --use-strict --throw-deprecation all.js"}}},
        {"go",
         {"fmt.Println(winner%1(x, y));",
          "func main() { for x := int64(0); x <= 100; x++ { for y := int64(0); y <= 100; y++ { %1 } } }",
          {"go vet all.go", "go run all.go"}}}};
    return all.at(folder);
}

/// Starting a compiler once for each listing would take six times as long.
QByteArray joined(const CodeLanguage& language, const Toolchain& toolchain) {
    QString source;
    QString calls;
    for (int number = 0; const Program program : programs) {
        const QString suffix = QString::number(++number);
        source += listingOf(program, language)
                      .replace("winner", "winner" + suffix)
                      .replace("CoinGame", "CoinGame" + suffix)
                      .replace("package main", number == 1 ? "package main; import \"fmt\"" : "");
        calls += toolchain.call.arg(suffix);
    }
    return (source + toolchain.main.arg(calls) + u'\n').toUtf8();
}

bool isInstalled(const QString& command) {
    return !QStandardPaths::findExecutable(command.section(u' ', 0, 0)).isEmpty();
}

bool isRight(Program program, Coins piles) {
    return (answerOf(program, piles) == Player::Alice) == moverWins(Rules::classic(), piles);
}

} // namespace

class ListingsTest : public QObject {
    Q_OBJECT

private slots:
    void programsAreWrongAsOftenAsCounted() {
        QList<int> counts;
        for (const Program program : programs) {
            counts << 0;
            for (Count cell = 0; cell < 10'000; ++cell) {
                counts.back() += isRight(program, {1 + cell / 100, 1 + cell % 100}) ? 0 : 1;
            }
        }
        QCOMPARE(counts, (QList<int>{0, 0, 0, 588, 2200, 4950}));
        QCOMPARE(smallestWrongPiles(Program::Bug1), (Coins{1, 8}));
        QCOMPARE(smallestWrongPiles(Program::Bug2), (Coins{1, 4}));
        QCOMPARE(smallestWrongPiles(Program::Bug3), (Coins{2, 1}));
    }

    void listingsFitAProjector() {
        const QRegularExpression loop("\\b(while|for)\\b");
        for (const CodeLanguage& language : codeLanguages) {
            for (const Program program : programs) {
                const QStringList lines = listingOf(program, language).trimmed().split(u'\n');
                QVERIFY2(lines.size() <= 12, language.name);
                for (const QString& line : lines) {
                    QVERIFY2(line.size() <= 48, qPrintable(line));
                }
            }
            const QStringList lines = listingOf(Program::Loop, language).split(u'\n');
            QCOMPARE(lines.filter(loop).size(), 1);
            const qsizetype head = lines.indexOf(lines.filter(loop).front());
            QCOMPARE(lines.mid(head + 1, 3).join(u' ').remove(u';').simplified(),
                     "x -= 1 y -= 4 turns += 1");
        }
    }

    void listingsAnswerAsTheLessonSays_data() {
        QTest::addColumn<std::size_t>("index");
        for (std::size_t index = 0; index < codeLanguages.size(); ++index) {
            QTest::newRow(codeLanguages.at(index).folder) << index;
        }
    }

    void listingsAnswerAsTheLessonSays() {
        QFETCH(const std::size_t, index);
        const CodeLanguage& language = codeLanguages.at(index);
        Toolchain toolchain = toolchainOf(language.folder);
        if (!isInstalled(toolchain.commands.front())) {
            QSKIP("This language is not installed.");
        }
        if (!toolchain.typeCheck.isEmpty() && isInstalled(toolchain.typeCheck)) {
            toolchain.commands.prepend(toolchain.typeCheck);
        }
        const Scratch scratch;
        std::ignore =
            scratch.file(QString("all.") + language.extension, joined(language, toolchain));
        qputenv("GOCACHE", scratch.filePath("cache").toLocal8Bit());
        QByteArrayList answers;
        QProcess process;
        process.setWorkingDirectory(scratch.path());
        for (const QString& command : toolchain.commands) {
            process.startCommand(command);
            QVERIFY2(process.waitForFinished(-1), qPrintable(command));
            const QByteArray output = process.readAll();
            const QByteArray complaints = process.readAllStandardError() + output.left(2000);
            QVERIFY2(process.exitCode() == 0, complaints.constData());
            answers = output.split('\n');
        }
        QCOMPARE(answers.size(), std::ssize(programs) * 101 * 101 + 1);
        for (Count cell = 0; cell < 101 * Count{101}; ++cell) {
            const Coins piles{cell / 101, cell % 101};
            for (const Program program : programs) {
                QCOMPARE(answers.takeFirst().trimmed(),
                         answerOf(program, piles) == Player::Alice ? "Alice" : "Bob");
            }
        }
    }
};

TEST_AREA(ListingsTest)
#include "listings_test.moc"
