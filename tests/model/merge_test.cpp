#include "tests/support/area.h"
#include "tests/support/scratch.h"
#include "ui/model/autosave/progress_file.h"
#include "ui/model/files/file_lock.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QLockFile>
#include <QTest>

#include <future>

using namespace coin;

namespace {

/// A file whose one activity has this memory.
QJsonObject fileWith(const QByteArray& memory) {
    return {{"activities", QJsonObject{{"play", QJsonDocument::fromJson(memory).object()}}}};
}

/// As a window that started from `base` would.
void saveIn(const Scratch& scratch, const QJsonObject& mine, const QJsonObject& base = {}) {
    ProgressFile window(scratch.filePath("file.json"));
    window.setBase(base);
    window.save(mine, {}, QDeadlineTimer::Forever);
}

QJsonObject memoryIn(const Scratch& scratch) {
    const QJsonDocument file = QJsonDocument::fromJson(Files::read(scratch.filePath("file.json")));
    return file["activities"]["play"].toObject();
}

/// Two windows start from `base`. The first saves, and then the second.
QByteArray afterBothSave(const QByteArray& base, const QByteArray& first,
                         const QByteArray& second) {
    const Scratch scratch;
    saveIn(scratch, fileWith(base));
    for (const QByteArray& memory : {first, second}) {
        saveIn(scratch, fileWith(memory), fileWith(base));
    }
    return QJsonDocument(memoryIn(scratch)).toJson(QJsonDocument::Compact);
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void eachKeyKeepsItsLatestChange() {
        QCOMPARE(afterBothSave(R"({"a":0,"b":0,"c":0})", R"({"a":1,"b":0,"c":1})",
                               R"({"a":0,"b":2,"c":2})"),
                 R"({"a":1,"b":2,"c":2})");
    }

    void aRemovedKeyStaysRemovedWhicheverWindowSavesFirst() {
        const QByteArray base = R"({"a":1,"b":1})";
        const QByteArray removed = R"({"b":1})";
        const QByteArray raised = R"({"a":1,"b":2})";
        QCOMPARE(afterBothSave(base, removed, raised), R"({"b":2})");
        QCOMPARE(afterBothSave(base, raised, removed), R"({"b":2})");
    }

    void anOlderFileIsUpgradedWhenItIsMerged() {
        const Scratch scratch;
        const QString path = scratch.file("file.json", fixture("autosave-4.json"));
        saveIn(scratch, {{"current", "play"}});
        const QJsonDocument file = QJsonDocument::fromJson(Files::read(path));
        QCOMPARE(file["version"].toInt(), 6);
        QCOMPARE(file["current"].toString(), "play");
        QCOMPARE(file["players"]["records"].toObject().size(), 4);
    }

    void keysThatDifferOnlyInCaseAreReadBack() {
        QCOMPARE(afterBothSave("{}", R"({"a":1})", R"({"A":2})"), R"({"A":2,"a":1})");
    }

    void whatCouldNotBeOpenedIsRefusedAndTheOldFileStays() {
        const Scratch scratch;
        saveIn(scratch, fileWith(R"({"a":1})"));
        const QByteArray huge = QByteArray(R"({"a":"X"})").replace('X', QByteArray(64 << 20, 'x'));
        QCOMPARE(failureOf([&] { saveIn(scratch, fileWith(huge)); }),
                 "Cannot write “" + QDir::toNativeSeparators(scratch.filePath("file.json")) +
                     "”: it would hold more than 64 MiB.");
        QCOMPARE(memoryIn(scratch).keys(), QStringList{"a"});
    }

    void aLockWithNoOwnerIsTakenOver() {
        for (const QByteArray lock : {"", "1\ncoin-game\nanother-computer\n0123abcd\n4567\n"}) {
            const Scratch scratch;
            std::ignore = scratch.file("file.json.lock", lock);
            saveIn(scratch, fileWith(R"({"a":1})"));
            QCOMPARE(QDir(scratch.path()).entryList(QDir::Files),
                     (QStringList{"file.json", "file.json.good"}));
        }
    }

    void aLockThatCannotBeMadeIsNeverDoneWithout() {
        const Scratch scratch;
        // The name with .lock is too long, though that of the file is not.
        const QString path = scratch.filePath(QString(252, u'a'));
        QVERIFY(!failureOf([&] { const FileLock lock(path, QDeadlineTimer(100)); }).isEmpty());
    }

    void aLivingOwnerKeepsItsLockHoweverOld() {
        const Scratch scratch;
        QLockFile owner(scratch.filePath("file.json.lock"));
        QVERIFY(owner.lock());
        auto saved = std::async(std::launch::async, [&] { saveIn(scratch, fileWith("{}")); });
        QCOMPARE(saved.wait_for(std::chrono::seconds(2)), std::future_status::timeout);
        owner.unlock();
        saved.get();
        QVERIFY(QFile::exists(scratch.filePath("file.json")));
    }
};

TEST_AREA(MergeTest)
#include "merge_test.moc"
