#include "tests/support/area.h"
#include "tests/support/process.h"
#include "tests/support/scratch.h"

#include <QProcess>

using namespace coin;

class CommandLineTest : public QObject {
    Q_OBJECT

    Scratch home_;

private slots:
    void commandsPrintTheirAnswerWithoutADisplay() {
        std::ignore = home_.file(
            "saved.coingame", R"({"piles": [5, 20], "alice": {"name": "Lin"}, "moves": [[1, 4]]})");
        std::ignore = home_.file("monday.coinset", R"({"positions": [[2, 7], [4, 11]]})");
        const std::vector<std::pair<QString, QString>> cases{
            {"solve 2 7", "Alice\n"},
            {"solve 4 11 --lang zh", "Bob\n"},
            {"solve 1,000,000,000,000,000,000 \" １２ \"", "Alice\n"},
            {"solve 2 7 --last-move=loses", "Bob\n"},
            {"solve --coins 25,10 --target 115 10 40", "Alice\n"},
            {"solve saved.coingame", "Alice\n"},
            {"solve monday.coinset", "Alice\nBob\n"},

            {"table 1 1 --coins 1,2 --target 1",
             "x,y,winner\n0,0,Bob\n0,1,Bob\n1,0,Alice\n1,1,Alice\n"},
            {"--version", "coin-game " COIN_VERSION "\n"}};
        for (const auto& [arguments, expected] : cases) {
            Process program(home_, arguments);
            QCOMPARE(program.output(), expected);
            QCOMPARE(program.exitCode(), 0);
        }
        const QString help = Process(home_, "--help").output();
        QVERIFY(help.contains("coin-game table X Y") && help.contains("LANG   en, zh"));
        QCOMPARE(Process(home_, "table 100 100").output().count(u'\n'), 101 * 101 + 1);
    }

    void explainPrintsBothWorkingsInTheSystemsLanguage() {
        const QString english = Process(home_, "solve 5 16 --explain").output();
        QVERIFY(english.startsWith("Bob\n") &&
                english.contains("min(5,\u00A04)\u00A0=\u00A04, even") &&
                english.contains("2 rounds, leaving 1 and 0, so Bob"));
#ifndef Q_OS_WIN // There the system's language is not in the environment.
        const QString chinese =
            Process(home_, "solve 5 16 --explain", {"LC_ALL=zh_CN.UTF-8"}).output();
        QVERIFY(chinese.startsWith("Bob\n") && chinese.contains("偶数"));
#endif
        QVERIFY(
            Process(home_, "solve 5 16 --explain --lang zh --lang en").output().contains("even"));
        QVERIFY(Process(home_, "solve 5 16 --explain --lang \" zh\"").output().contains("偶数"));
    }

    void badInputIsOneLineAndStatusTwo() {
        const std::vector<std::pair<QString, QString>> cases{
            {"solve -5 3", "“-5” is negative"},
            {"solve 1.000 3", "ambiguous"},
            {"solve 5", "two piles"},
            {"5", "two piles"},
            {"solve", "two piles"},
            {"solve 1 2 3", "“1 2 3”"},
            {"10001 3", "0 to 10,000"},
            {"table 5 10001", "0 to 10,000"},
            {"solve 1000000000000000001 1", "out of range"},
            {"--bob robot", "human, easy, medium, computer"},
            {"--player \" \"", "--player: Type a name first."},
            {"--lang fr", "en, zh"},
            {"--colour", "“--colour” is unknown"},
            {"5 5 --target", "needs a value"},
            {"table 1 1 --explain", "--explain"},
            {"solve 5 5 --coins 20,10", "only multiples of 10"},
            {"solve 5 5 --target 0", "--target: “0”"},
            {"--coins 25,10", "needs the two piles"},
            {"--puzzle 7.1", "--puzzle: “7” is out of range"},
            {"--puzzle 3", "like 2.3"},
            {"--step 2.99", "--step: “99” is out of range"},
            {"--step 1.1 --puzzle 1.1", "lead to different places"},
            {"solve 5 5 --puzzles", "--puzzles"},
            {"solve 5 5 --reverse", "--reverse"},
            {"--demo", "--demo needs the two piles"},
            {"5 16 --demo --step 1.1", "lead to different places"},
            {"5 16 --demo --bob easy", "no choice of players"},
            {"solve 5 16 --demo", "--demo does not go with"},
            {"check --explain", "--explain does not go with"},
            {"missing.coingame", "missing.coingame"},
            {"solve \"a\nb\"", "Cannot read"}};
        for (const auto& [arguments, cause] : cases) {
            Process program(home_, arguments);
            QCOMPARE(program.output(), QString());
            const QString error = QString::fromUtf8(program.readAllStandardError());
            QVERIFY2(error.contains(cause) && error.count(u'\n') == 1,
                     qPrintable(arguments + ": " + error));
            QCOMPARE(program.exitCode(), 2);
        }
    }

    void solveReadsRows() {
        std::ignore = home_.file("rows.csv", "x;y\r\n2;7\r\n4;11;Why?\r\n10^18;12\r\n");
        Process solve(home_, "solve rows.csv");
        QCOMPARE(solve.output(), "Alice\nBob\nAlice\n");
        QCOMPARE(solve.readAllStandardError(),
                 "coin-game: Line 1 is the heading. Columns taken: x, y.\n");
        QCOMPARE(Process(home_, "solve - --last-move loses").output("(2, 7)"), "Bob\n");
    }

    void rowsThatAreUnclearPrintNothing() {
        const std::vector<std::tuple<QString, QByteArray, QString>> cases{
            {"solve -", "2 7\n\n4\n",
             "standard input: Line 3, “4”, leaves it unclear which numbers are the piles. Correct that line, or head the piles' columns x and y."},
            {"solve -", "x y\n2 7\n\n4\n",
             "standard input: Line 4: A pile is missing. Type 0 for an empty one."},
            {"solve -", "1, 2, 7 who wins?",
             "standard input: Line 1, “1, 2, 7 who wins?”, leaves it unclear which numbers are the piles. Correct that line, or head the piles' columns x and y."},
            {"solve -", "Pile of 10,Pile of 75\n16,5",
             "standard input: Line 1, “Pile of 10,Pile of 75”, leaves it unclear which numbers are the piles. Correct that line, or head the piles' columns x and y."},
            {"check --only-given", "2 7 Alice\n4 11 False",
             "standard input: Line 2: The row does not end with its winner: Alice or Bob."},
            {"check", "",
             "standard input: Nothing was printed. An answer is a line of x and then 100 letters A or B, or a line such as “5 16 Bob”."},
            {"check", "5 16 True\n5 16 Alice loses",
             "standard input: 2 lines held no answer, starting with “5 16 True”. An answer is a line of x and then 100 letters A or B, or a line such as “5 16 Bob”."},
            {"check --only-given", "",
             "standard input: No rows were found. A row is two piles, such as “5, 16”, then perhaps a question and an answer."},
            {"check", QByteArray((4 << 20) + 1, '\n'),
             "Cannot read “standard input”: it holds more than 4 MiB."}};
        for (const auto& [arguments, input, message] : cases) {
            Process program(home_, arguments);
            QCOMPARE(program.output(input), QString());
            QCOMPARE(QString::fromUtf8(program.readAllStandardError()).trimmed(),
                     "coin-game: " + message);
            QCOMPARE(program.exitCode(), 2);
        }
    }

    void noDisplayIsASentenceAndStatusOne() {
#ifndef Q_OS_LINUX
        QSKIP("Only Linux can be without a display.");
#endif
        Process program(home_, "5 16");
        QCOMPARE(program.output(), QString());
        QVERIFY(program.readAllStandardError().contains("no display"));
        QCOMPARE(program.exitStatus(), QProcess::NormalExit);
        QCOMPARE(program.exitCode(), 1);
    }

    void aFailedWriteIsStatusOne() {
        if (!QFile::exists("/dev/full")) {
            QSKIP("This system has no /dev/full.");
        }
        QProcess program;
        program.setStandardOutputFile("/dev/full");
        program.start(COIN_PROGRAM, {"solve", "2", "7"});
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 1);
    }
};

TEST_AREA(CommandLineTest)
#include "command_line_test.moc"
