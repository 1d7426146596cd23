#include "tests/support/area.h"
#include "tests/support/eventually.h"
#include "tests/support/right_output.h"
#include "tests/support/scratch.h"
#include "ui/model/activities.h"
#include "ui/model/autosave/autosave.h"
#include "ui/model/play/kept_table.h"
#include "ui/model/play/play.h"

#include <QProcess>

#include <fstream>

using namespace coin;

namespace {

/// The real program, with a home of its own and no display unless one is named.
struct Process : QProcess {
    Process(const Scratch& home, const QString& arguments, const QStringList& settings = {}) {
        setEnvironment(
            QStringList{"HOME=" + home.path(), "XDG_DATA_HOME=" + home.path(), "LANG=C.UTF-8"} +
            settings);
        setWorkingDirectory(home.path());
        start(COIN_PROGRAM, splitCommand(arguments));
    }

    QString output() {
        waitForFinished();
        return QString::fromUtf8(readAllStandardOutput());
    }

    QString output(const QByteArray& input) {
        write(input);
        closeWriteChannel();
        return output();
    }

    void crash() {
        kill();
        waitForFinished();
    }
};

const QStringList offscreen{"QT_QPA_PLATFORM=offscreen"};

/// What the next start would find. It reads a copy, and so takes no lock and writes nothing.
struct Saved {
    explicit Saved(const Scratch& home) : activities(settings, 1) {
        QFile::copy(home.filePath("coin-game/autosave.json"), copy.filePath("autosave.json"));
        const Autosave store(activities, copy.path());
    }
    [[nodiscard]] Game game() const { return activities.get<Play>().game(); }
    /// How far the game has come in which Alice plays at this level, if it is kept.
    [[nodiscard]] Count turnsWith(Level alice) const {
        Count turns = 0;
        for (const PlayerRecord& player : activities.get<Play>().players().roster().players) {
            const std::optional<KeptTable> table = KeptTable::in(player.table);
            if (table && table->history.current().game.seats.alice.computer == alice) {
                turns = table->history.current().game.match.played();
            }
        }
        return turns;
    }
    [[nodiscard]] QString place() const { return activities.current().id(); }

    Scratch copy;
    Settings settings;
    Activities activities;
};

} // namespace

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

    void checkWaitsForASlowProgram() {
        Process check(home_, "check --only-given");
        check.write("2,7,Alice\n");
        QVERIFY(check.waitForBytesWritten());
        QVERIFY(!check.waitForFinished(500));
        QCOMPARE(check.output("4,11,Bob\n"), "2 of 2 right\n");
    }

    void checkAcceptsTheTable() {
        const QByteArray table = Process(home_, "table 99 99 --coins 25,10").output().toUtf8();
        Process check(home_, "check --only-given --coins 25,10 --lang zh");
        QCOMPARE(check.output(table), "10000 of 10000 right\n");
        QCOMPARE(check.exitCode(), 0);
    }

    void checkExplainsTheSmallestWrongRow() {
        Process check(home_, "check --only-given");
        const QString working = Process(home_, "solve 1 4 --explain").output().section(u'\n', 1);
        QCOMPARE(check.output("5 16 Alice\n2 7 a\n1 4 BOB\n"),
                 "1 of 3 right\n1 4: expected Alice, got Bob\n" + working);
        QCOMPARE(check.exitCode(), 1);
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

    void argumentsLeadToTheirPlaceAndResultsWait() {
#ifndef Q_OS_LINUX
        QSKIP("Elsewhere the program's data folder cannot be redirected.");
#endif
        const Scratch home;
        QDir(home.path()).mkdir("coin-game");
        std::ignore = home.file("coin-game/autosave.json", fixture("autosave-1.json"));
        std::ignore = home.file("a.coinset", R"({"positions": [[2, 7]]})");
        std::ignore = home.file("pupils.coinset", fixture("version-2.coinset"));
        std::ignore = home.file("a.coingame", R"({"piles": [2, 7]})");
        const std::vector<std::pair<QString, QString>> cases{
            {"5 16", "play"},
            {"--lesson", "lessons"},
            {"--puzzle 3.4", "puzzles"},
            {"--bob human -style fusion --title=x -reverse", "play"},
            {"a.coinset", "lessons"},
            {"a.coinset --puzzles", "puzzles"},
            {"7 30 --demo --first bob", "lessons"},
            {"--puzzles", "puzzles"},
            {"--step 3.6", "lessons"},
            {"--puzzle 1.1", "puzzles"},
            {"--step 2.3", "lessons"},
            {"pupils.coinset", "puzzles"},
            {"a.coingame", "play"}};
        for (const auto& each : cases) {
            Process program(home, each.first, offscreen);
            EVENTUALLY(Saved(home).place() == each.second);
            program.crash();
        }
        Process named(home, "--player mia --puzzles", offscreen);
        EVENTUALLY(Saved(home).activities.players().record().name == "mia");
        named.crash();
        Saved saved(home);
        saved.activities.players().choose(saved.activities.players().findOrAdd("Lin"));
        QCOMPARE(saved.activities.players().record().runs.values(), (QList<Run>{{2, 7}}));
    }

    void twoWindowsKilledInMidGameLeaveBothGamesAndOneResumes() {
#ifndef Q_OS_LINUX
        QSKIP("Elsewhere the program's data folder cannot be redirected.");
#endif
        const Scratch home;
        QDir(home.path()).mkdir("coin-game");
        std::ignore = home.file("coin-game/settings.json",
                                fixture("settings-1.json").replace("fast", "instant"));
        Process one(home, "9000 9000 --alice computer --first bob", offscreen);
        Process two(home, "9000 9000 --alice easy --first bob --player Mia", offscreen);
        // The current game is that of whichever window saved last, so each is found by its player.
        const auto bothAreKept = [&] {
            const Saved saved(home);
            return saved.turnsWith(Level::Perfect) > 20 && saved.turnsWith(Level::Easy) > 20;
        };
        EVENTUALLY(bothAreKept());
        one.crash();
        two.crash();
        QVERIFY(bothAreKept());
        const Match left = Saved(home).game().match;
        QCOMPARE(left.first(), Player::Bob);
        QVERIFY(QDir(home.filePath("coin-game")).entryList({"*.damaged*"}).isEmpty());

        Process resumed(home, "--alice human --bob human", offscreen);
        EVENTUALLY(Saved(home).game().hasHuman());
        resumed.crash();
        QCOMPARE(Saved(home).game().match, left);
    }

    void checkMarksAClassWithALineForEachFile() {
        const QByteArray right = rightLetters().toUtf8();
        std::ignore = home_.file("mia.txt", right);
        std::ignore = home_.file("=omar.txt", QByteArray(right).replace("  2 BBBA", "  2 BBBB"));
        std::ignore = home_.file("cut.txt", right.sliced(right.indexOf(" 51 ")));
        std::ignore = home_.file("code.txt", "print(1)");
        Process all(home_, "check code.txt mia.txt =omar.txt cut.txt");
        QCOMPARE(
            all.output(),
            "code.txt\tnot marked\t1 line held no answer, starting with “print(1)”. An answer is a line of x and then 100 letters A or B, or a line such as “5 16 Bob”.\n"
            "mia.txt\t10000 of 10000 right\t\n"
            "'=omar.txt\t9999 of 10000 right\t2 4: expected Alice, got Bob\n"
            "cut.txt\t5000 of 10000 right\t1 1: no answer (the output looks cut off)\n");
        QCOMPARE(all.exitCode(), 2);
        for (const auto& [arguments, status] : {std::pair("check cut.txt mia.txt", 1),
                                                {"check mia.txt mia.txt", 0},
                                                {"check gone.txt mia.txt", 2}}) {
            Process check(home_, arguments);
            QCOMPARE(check.output().count(u'\n'), 2);
            QCOMPARE(check.exitCode(), status);
        }
        QCOMPARE(
            Process(home_, "check cut.txt").output(),
            "5000 of 10000 right\n1 1: no answer\nThe output looks cut off: every answer in it is right, but the first ones are missing.\n");
    }

    void checkMarksAFolderWithItsFolders() {
        const Scratch home;
        const QByteArray right = rightLetters().toUtf8();
        for (const char* folder : {"7b/王小明", "7b/.git", "one"}) {
            QVERIFY(QDir(home.path()).mkpath(folder));
        }
        for (const char* name :
             {"7b/mia.TXT", "7b/-omar.txt", "7b/王小明/out.csv", "7b/lin.docx", "7b/mine.py",
              "7b/.mia.txt", "7b/~$lin.docx", "7b/.git/a.txt", "one/sam.tsv"}) {
            std::ignore = home.file(name, right);
        }
        Process all(home, "check 7b");
        QCOMPARE(
            QDir::fromNativeSeparators(all.output()),
            "7b/-omar.txt\t10000 of 10000 right\t\n"
            "7b/lin.docx\tnot marked\tThis is a word processor's or a spreadsheet's file. Save it as plain text.\n"
            "7b/mia.TXT\t10000 of 10000 right\t\n"
            "7b/王小明/out.csv\t10000 of 10000 right\t\n");
        QCOMPARE(all.exitCode(), 2);
        Process one(home, "check one");
        QCOMPARE(QDir::fromNativeSeparators(one.output()), "one/sam.tsv\t10000 of 10000 right\t\n");
        QCOMPARE(one.exitCode(), 0);
    }

    void aFolderWithNoFileOrTooManyIsBadInput() {
        const Scratch home;
        QVERIFY(QDir(home.path()).mkdir("7b"));
        Process none(home, "check 7b");
        QCOMPARE(none.output(), QString());
        QCOMPARE(QString::fromUtf8(none.readAllStandardError()).trimmed(),
                 "coin-game: “7b” holds no .txt, .csv or .tsv file to mark.");
        QCOMPARE(none.exitCode(), 2);

        for (int pupil = 0; pupil <= 1'000; ++pupil) {
            QVERIFY(QFile(home.filePath(QString("7b/%1.txt").arg(pupil))).open(QFile::WriteOnly));
        }
        Process many(home, "check 7b");
        QCOMPARE(many.output(), QString());
        QCOMPARE(
            QString::fromUtf8(many.readAllStandardError()).trimmed(),
            "coin-game: “7b” holds more than 1,000 files to mark. Mark its folders one at a time.");
        QCOMPARE(many.exitCode(), 2);
    }

    void aNameThatIsNotUtf8IsToldAndALinkBackIsFollowedOnce() {
#ifndef Q_OS_LINUX
        QSKIP("Elsewhere a name is always Unicode.");
#endif
        const Scratch home;
        const std::string latin1 = home.path().toStdString() + "/jos\xE9.txt";
        std::ofstream(latin1) << "1 1 Bob";
        QVERIFY(QFile::link(home.path(), home.filePath("again")));
        const QString output = Process(home, "check .").output();
        QCOMPARE(std::remove(latin1.c_str()), 0);
        QCOMPARE(
            output,
            "./jos\uFFFD.txt\tnot marked\tCannot read “./jos\uFFFD.txt”: its name is not UTF-8, so rename it.\n");
    }

    void checkMarksTheWholeTask() {
        const QByteArray table = Process(home_, "table 100 100").output().toUtf8();
        Process whole(home_, "check");
        QCOMPARE(whole.output(table), "10201 of 10201 right\n");
        QCOMPARE(whole.exitCode(), 0);
        QCOMPARE(QString::fromUtf8(whole.readAllStandardError()),
                 "coin-game: 1 line held no answer, starting with “x,y,winner”.\n");

        Process repeating(home_, "check");
        QCOMPARE(repeating.output(QByteArray("5 16 Bob\n").repeated(10'000)),
                 "1 of 10000 right\n1 1: no answer\n");
        QCOMPARE(repeating.exitCode(), 1);
    }
};

TEST_AREA(CommandLineTest)
#include "command_line_test.moc"
