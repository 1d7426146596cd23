#include "tests/support/area.h"
#include "tests/support/process.h"
#include "tests/support/right_output.h"
#include "tests/support/scratch.h"

#include <fstream>

using namespace coin;

class CheckCommandTest : public QObject {
    Q_OBJECT

    Scratch home_;

private slots:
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

TEST_AREA(CheckCommandTest)
#include "check_command_test.moc"
