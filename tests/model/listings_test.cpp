#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/scratch.h"
#include "ui/model/lessons/programs.h"

#include <QDir>
#include <QMap>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTest>

using namespace coin;

namespace {

constexpr std::array programs{Program::Loop, Program::Formula, Program::Rounds,
                              Program::Bug1, Program::Bug2,    Program::Bug3};

/// The strictest check that each language has for a file called mine.
const QMap<QString, QString> typeChecks{
    {"python", "mypy --strict mine.py"},
    // Leaving out x is the bug of one program, and its only warning.
    {"cpp",
     "g++ -std=c++20 -fsyntax-only -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-unused-parameter -Werror mine.cpp"},
    {"java", "javac -Xlint:all -Werror -d classes mine.java"},
    {"javascript", "node --check mine.js"},
    {"go", "go vet mine.go"}};

bool isInstalled(const QString& command) {
    return !QStandardPaths::findExecutable(command.section(u' ', 0, 0)).isEmpty();
}

/// What the lesson says of that program.
QByteArray printedBy(Program program) {
    QByteArray lines;
    for (Count x = 1; x <= 100; ++x) {
        lines += QByteArray::number(x).rightJustified(3) + ' ';
        for (Count y = 1; y <= 100; ++y) {
            const bool alice =
                program == Program::Starter || answerOf(program, {x, y}) == Player::Alice;
            lines += alice ? 'A' : 'B';
        }
        lines += '\n';
    }
    return lines;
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
                    QVERIFY2(line.size() <= 50, qPrintable(line));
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
        if (!isInstalled(checkCommand(language, Shell::Unix)) || !isInstalled("sh")) {
            QSKIP("This language is not installed.");
        }
        const Scratch scratch;
        qputenv("GOCACHE", scratch.filePath("cache").toLocal8Bit());
        QProcess shell;
        shell.setWorkingDirectory(scratch.path());
        const auto run = [&](const QString& command) {
            shell.start("sh", {"-c", command});
            shell.waitForFinished(-1);
            return shell.readAllStandardOutput() + shell.readAllStandardError();
        };

        for (const auto& [program, right] : {std::pair(Program::Loop, 10'000),
                                             {Program::Formula, 10'000},
                                             {Program::Rounds, 10'000},
                                             {Program::Bug1, 9'412},
                                             {Program::Bug2, 7'800},
                                             {Program::Bug3, 5'050},
                                             {Program::Starter, 4'936}}) {
            std::ignore = scratch.file(QString("mine.") + language.extension,
                                       wholeProgram(program, language).toUtf8());
            if (const QString check = typeChecks[language.folder]; isInstalled(check)) {
                const QByteArray complaints = run(check);
                QVERIFY2(shell.exitCode() == 0, complaints.constData());
            }
            // The page's own command, with a copy of the output on its way.
            const QString command = checkCommand(
                language, Shell::Unix, gameCommand(QFileInfo(COIN_PROGRAM).path(), Shell::Unix));
            QCOMPARE(run(QString(command).replace(" | ", " | tee output | ")).split('\n').first(),
                     QByteArray::number(right) + " of 10000 right");
            QCOMPARE(shell.exitCode(), right == 10'000 ? 0 : 1);
            QCOMPARE(Files::read(scratch.filePath("output")), printedBy(program));
        }
    }

    void theCommandFindsThisCopyOfTheGame() {
        QCOMPARE(gameCommand("/a b/it's", Shell::Unix),
                 QDir::toNativeSeparators("'/a b/it'") + R"(\'')" +
                     QDir::toNativeSeparators("s/coin-game'"));
        QCOMPARE(gameCommand("/it's/Year 8’s", Shell::PowerShell),
                 QDir::toNativeSeparators("& '/it''s/Year 8’’s/coin-game.com'"));
    }

    void aProgramThatDoesNotCompileIsNotMarked() {
        QCOMPARE(checkCommand(codeLanguages[1], Shell::Unix),
                 "g++ mine.cpp -o mine && ./mine | coin-game check");
        QCOMPARE(checkCommand(codeLanguages[1], Shell::PowerShell),
                 "g++ mine.cpp -o mine; if ($?) { ./mine | coin-game check }");
    }
};

TEST_AREA(ListingsTest)
#include "listings_test.moc"
