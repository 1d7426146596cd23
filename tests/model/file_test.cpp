#include "tests/support/area.h"
#include "tests/support/full_disk.h"
#include "tests/support/launch.h"
#include "tests/support/scratch.h"
#include "ui/model/files/game_file.h"
#include "ui/model/files/json_field.h"
#include "ui/model/sets/document.h"
#include "ui/model/text/input.h"
#include "ui/model/text/language.h"

#include <QStringEncoder>
#include <QTest>

#include <clocale>
#include <functional>
#include <future>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

#ifdef Q_OS_LINUX
#include <cerrno>
#include <fcntl.h>
#include <sys/syscall.h>
#include <unistd.h>

namespace {
std::function<bool()> renameIsRefused;
int syncError = 0;
QString syncFailsWhileThereIs; ///< A file. If it is empty, every sync fails.
} // namespace

// Takes the place of the C library's, for Qt too.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int rename(const char* from, const char* to) noexcept {
    if (renameIsRefused && renameIsRefused()) {
        errno = EACCES;
        return -1;
    }
    return renameat(AT_FDCWD, from, AT_FDCWD, to);
}

// As on a network home past its quota, where the bytes that were accepted are lost at the sync.
// NOLINTNEXTLINE(readability-inconsistent-declaration-parameter-name)
extern "C" int fsync(int file) {
    if (syncError == 0 ||
        (!syncFailsWhileThereIs.isEmpty() && !QFile::exists(syncFailsWhileThereIs))) {
        return int(syscall(SYS_fsync, file));
    }
    if (syncError == EDQUOT) {
        std::ignore = ftruncate(file, 0);
    }
    errno = syncError;
    return -1;
}
#endif

using namespace coin;

namespace {

Game gameIn(const QByteArray& bytes) {
    return GameFile::read(JsonField::parse(bytes));
}

QByteArray mutated(QByteArray bytes, Random& random) {
    static const QByteArrayList scraps{"\"",
                                       "{",
                                       "}",
                                       "[",
                                       "]",
                                       ",",
                                       ":",
                                       "\\",
                                       "-",
                                       ".",
                                       "0",
                                       "9",
                                       "1e400",
                                       "null",
                                       "99999999999999999999",
                                       "\xFF\xFE",
                                       "\xEF\xBC\x91",
                                       "^",
                                       " ",
                                       QByteArray(1, '\0')};
    for (Count edits = 1 + random.below(3); edits > 0; --edits) {
        bytes.replace(random.below(bytes.size() + 1), random.below(3),
                      scraps[random.below(scraps.size())]);
    }
    return random.below(10) == 0 ? bytes.left(random.below(bytes.size() + 1)) : bytes;
}

} // namespace

class FileTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() {
        setLanguage("en");
        std::setlocale(LC_ALL, "C.UTF-8"); // For the causes that the system words.
    }

    void versionOneOpensWholeAndSavesTheSame() {
        const Game game = gameIn(fixture("version-1.coingame"));
        QCOMPARE(game.match.rules(), Rules::twoWays(Ending::LastMoveLoses));
        QCOMPARE(game.match.piles(), (Coins{9, 31}));
        QCOMPARE(game.match.recorded(), 3);
        QCOMPARE(game.name(game.match.mover()), "小林");
        QCOMPARE(game.seats.bob.computer, Level::Medium);
        QCOMPARE(GameFile::text(game), fixture("version-1.coingame"));
    }

    void onlyThePilesAreRequired() {
        QCOMPARE(gameIn(R"({"piles": [5, 16]})"), Game{Match(Rules::classic(), {5, 16})});
        QCOMPARE(gameIn(R"({"piles": [5, 16], "moves": [[1, 4]]})").match.played(), 1);
    }

    void filesAsPeopleSaveThemGiveTheSameGame() {
        const QString text = QString::fromUtf8(fixture("version-1.coingame"));
        QByteArrayList variants{text.toUpper().toUtf8(),
                                QString(text).replace("\n", "\r\n").toUtf8(),
                                QString(text).replace("[10, 40]", R"(["１０", 40.0])").toUtf8()};
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            variants << QStringEncoder(encoding, QStringConverter::Flag::WriteBom)("\r\n " + text);
        }
        for (const QByteArray& bytes : variants) {
            QCOMPARE(gameIn(bytes), gameIn(text.toUtf8()));
        }
    }

    void aReplacementCharacterThatTheGameWroteIsRead() {
        Game game;
        game.seats.alice.name = "Ren\uFFFD";
        QCOMPARE(gameIn(GameFile::text(game)), game);
    }

    void anythingElseIsRefusedWithCauseAndPlace() {
        const std::vector<std::pair<QByteArray, QString>> cases{
            {"", "empty"},
            {"[5, 16]", "in { }"},
            {"{}", "At piles: This key is missing"},
            {"{\n\"piles\": [5,\n", "Line 2 is not valid JSON"},
            {"{\n\"piles\": [5 16]\n}", "Line 2 is not valid JSON"},
            {"{\n\"alice\": {\"name\": \"Ren\xE9\"}}", "Line 2 is not UTF-8"},
            {QByteArray("{\0}\0", 4), "Line 1 is not UTF-8"},
            {R"({"piles": [5, 16], "bob": {})", "Line 1 is not valid JSON"},
            {R"({"piles": [5, 16], "PILES": [1, 1]})", "repeats the key “PILES”"},
            {R"({"piles": [5, 16], "bob": {"level": 1}})", "At bob: The key “level” is unknown"},
            {R"({"version": 2, "heaps": []})", "Version 2 is from a newer"},
            {R"({"format": "chess", "piles": [5, 16]})", "At format: “chess”"},
            {R"({"piles": [5, 10001]})", "At piles, second number: “10001” is out of range"},
            {R"({"piles": [3.5, 1]})", "“3.5” is a fraction"},
            {R"({"piles": [-1, 1]})", "“-1” is negative"},
            {R"({"piles": [true, 1]})", "A number belongs here"},
            {R"({"piles": [1, 2, 3]})", "Two numbers"},
            {R"({"piles": [5, 16], "rules": {"coins": [20, 10]}})",
             "At rules: Coins of 20 and 10 cannot make 115"},
            {R"({"piles": [5, 16], "moves": [[1, 4], [1, 3]]})", "Move 2 is illegal"},
            {R"({"piles": [1, 16], "moves": [[1, 4], [1, 4]]})", "Move 2 is illegal"},
            {R"({"piles": [5, 16], "played": 1})", "At played"}};
        for (const auto& each : cases) {
            const QString message = failureOf([&] { return gameIn(each.first); });
            QVERIFY2(message.contains(each.second), qPrintable(each.first + ": " + message));
        }
    }

    void anOversizedOrEndlessFileIsRefused() {
        const Scratch scratch;
        const QByteArray game = R"({"piles": [5, 16]})";
        QCOMPARE(std::get<Game>(loadDocument(scratch.file("full", game.leftJustified(4 << 20)))),
                 gameIn(game));
        QVERIFY(failureOf([&] {
                    return loadDocument(scratch.file("big", game.leftJustified((4 << 20) + 1)));
                }).contains("4 MiB"));
        QVERIFY(failureOf([&] { return loadDocument(scratch.path()); }).contains("folder"));
#ifdef Q_OS_UNIX
        QVERIFY(failureOf([] { return loadDocument("/dev/zero"); }).contains("4 MiB"));
#endif
    }

    void mutatedInputIsReadFaithfullyOrRefused() {
        Random random(11);
        const QByteArray sample = fixture("version-1.coingame");
        int accepted = 0;
        for (int round = 0; round < 10'000; ++round) {
            if (Game game; failureOf([&] { game = gameIn(mutated(sample, random)); }).isEmpty()) {
                ++accepted;
                QCOMPARE(gameIn(GameFile::text(game)), game);
            }
            const QString typed = QString::fromUtf8(mutated("1,000", random));
            if (Count count = -1;
                failureOf([&] { count = Input::count(typed, 0, maxTablePile); }).isEmpty()) {
                QVERIFY2(count >= 0 && count <= maxTablePile, qPrintable(typed));
            }
        }
        QVERIFY(accepted > 50 && accepted < 5000);
    }

    void aFailedWriteLeavesTheOldFileWhole() {
        const Scratch scratch;
        const QString path = scratch.file("game", "old");
        QVERIFY(
            failureOf([&] { Files::write(path + "/inside", "new"); }).startsWith("Cannot write"));
#ifdef Q_OS_UNIX
        const auto writeToFullDisk = [&](const QByteArray& bytes) {
            const FullDisk full(2);
            return failureOf([&] { Files::write(path, bytes); });
        };
        const QString small = writeToFullDisk("new and longer");
        const QString large = writeToFullDisk(QByteArray(1 << 20, 'x'));
        QCOMPARE(small, "Cannot write “" + path + "”: File too large.");
        QCOMPARE(large, small);
#endif
        QCOMPARE(Files::read(path), "old");
        QCOMPARE(QDir(scratch.path()).entryList(QDir::Files), QStringList{"game"});
    }

    void aFailedSyncLeavesTheOldFileWhole() {
#ifdef Q_OS_LINUX
        const Scratch scratch;
        const QString path = scratch.file("game", "old");
        const auto writeWith = [&](int error) {
            syncError = error;
            QString message = failureOf([&] { Files::write(path, "new"); });
            syncError = 0;
            return message;
        };
        QCOMPARE(writeWith(EDQUOT), "Cannot write “" + path + "”: Disk quota exceeded.");
        QCOMPARE(Files::read(path), "old");
        QCOMPARE(writeWith(EINVAL), QString());
        QCOMPARE(Files::read(path), "new");
#else
        QSKIP("Only on Linux does the test replace fsync.");
#endif
    }

    void theAutosavesCopyGivesWayOnlyWhereTheSaveNeedsItsRoom() {
#ifdef Q_OS_LINUX
        for (const int error : {ENOSPC, EDQUOT, EIO}) {
            const Scratch scratch;
            Launch launch(scratch.path());
            launch.play({7, 30});
            launch.autosave.finish();
            launch.play({8, 30});
            syncFailsWhileThereIs = scratch.filePath("autosave.json.good");
            syncError = error;
            const QString failure = launch.autosave.finish();
            syncError = 0;
            QCOMPARE(failure.isEmpty(), error != EIO);
            QVERIFY(QFile::exists(std::exchange(syncFailsWhileThereIs, {})));
        }
#else
        QSKIP("Only on Linux does the test replace fsync.");
#endif
    }

    void aFileThatIsBeingReadIsReplacedOnceItIsLetGo() {
        const Scratch scratch;
        QFile reader(scratch.file("game", "old"));
        QVERIFY(reader.open(QIODevice::ReadOnly));
#ifdef Q_OS_LINUX
        // Linux replaces a file under its reader, so the refusal of Windows is acted out.
        int refusals = 0;
        renameIsRefused = [&] {
            if (++refusals == 3) {
                reader.close();
            }
            return reader.isOpen();
        };
        const QString failure = failureOf([&] { Files::write(reader.fileName(), "new"); });
        renameIsRefused = nullptr;
        QVERIFY(!reader.isOpen());
#else
        auto written = std::async(std::launch::async, [path = reader.fileName()] {
            return failureOf([&] { Files::write(path, "new"); });
        });
        QTest::qSleep(10);
        reader.close();
        const QString failure = written.get();
#endif
        QCOMPARE(failure, QString());
        QCOMPARE(Files::read(reader.fileName()), "new");
    }

    void playersWithOneNameAreToldApart() {
        const Game game =
            gameIn(R"({"piles": [5, 16], "alice": {"name": "Sam"}, "bob": {"name": "sam"}})");
        QCOMPARE(game.name(Player::Alice) + u'|' + game.name(Player::Bob), "Sam|sam 2");
        QCOMPARE(gameIn(R"({"piles": [5, 16], "alice": {"name": "Bob"}})").name(Player::Bob),
                 "Bob 2");
    }
};

TEST_AREA(FileTest)
#include "file_test.moc"
