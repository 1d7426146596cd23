#include "tests/support/area.h"
#include "tests/support/scratch.h"
#include "ui/model/autosave/shared_file.h"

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

SharedFile fileIn(const Scratch& scratch) {
    return {scratch.filePath("file.json"), {"test", 3, nullptr}};
}

QJsonObject memoryIn(const Scratch& scratch) {
    return fileIn(scratch).load().value().value("activities")["play"].toObject();
}

/// Two windows start from `base`. The first saves, and then the second.
QByteArray afterBothSave(const QByteArray& base, const QByteArray& first,
                         const QByteArray& second) {
    const Scratch scratch;
    fileIn(scratch).save(fileWith(base));
    for (const QByteArray& memory : {first, second}) {
        SharedFile window = fileIn(scratch);
        window.setBase(fileWith(base));
        window.save(fileWith(memory));
    }
    return QJsonDocument(memoryIn(scratch)).toJson(QJsonDocument::Compact);
}

} // namespace

class MergeTest : public QObject {
    Q_OBJECT

private slots:
    void eachKeyKeepsItsLatestChange() {
        QCOMPARE(afterBothSave(R"({"place":{"a":0,"b":0,"c":0}})",
                               R"({"place":{"a":1,"b":0,"c":1}})",
                               R"({"place":{"a":0,"b":2,"c":2}})"),
                 R"({"place":{"a":1,"b":2,"c":2}})");
    }

    void aListKeepsTheItemsOfBothAndEndsOnTheLatest() {
        QCOMPARE(afterBothSave(R"({"list":[1]})", R"({"list":[1,2]})", R"({"list":[1,3]})"),
                 R"({"list":[1,2,3]})");
    }

    void aRemovedKeyStaysRemovedWhicheverWindowSavesFirst() {
        for (const QByteArray part : {"place"}) {
            const auto holding = [&](const char* keys) -> QByteArray {
                return "{\"" + part + "\":{" + keys + "}}";
            };
            const QByteArray base = holding(R"("a":1,"b":1)");
            const QByteArray removed = holding(R"("b":1)");
            const QByteArray raised = holding(R"("a":1,"b":2)");
            QCOMPARE(afterBothSave(base, removed, raised), holding(R"("b":2)"));
            QCOMPARE(afterBothSave(base, raised, removed), holding(R"("b":2)"));
        }
    }

    void anOlderFileIsUpgradedWithItsVersionWhenLoadedAndWhenMerged() {
        const Scratch scratch;
        const auto upgrade = [](const QJsonObject& file) {
            return QJsonObject{{"from", file["version"]}};
        };
        SharedFile window(scratch.file("file.json", R"({"version": 2})"), {"test", 3, upgrade});
        QCOMPARE(window.load().value(), (QJsonObject{{"from", 2}}));
        window.save({{"mine", 1}});
        QCOMPARE(Files::read(scratch.filePath("file.json")),
                 R"({"format":"test","from":2,"mine":1,"version":3})");
    }

    void keysThatDifferOnlyInCaseAreReadBack() {
        QCOMPARE(afterBothSave("{}", R"({"place":{"a":1}})", R"({"place":{"A":2}})"),
                 R"({"place":{"A":2,"a":1}})");
    }

    void theOldestItemsGiveWayToTheSizeLimit() {
        const Scratch scratch;
        const QByteArray large = ",\"" + QByteArray(1 << 20, 'x') + '"';
        fileIn(scratch).save(
            fileWith(R"({"place":{"a":1},"list":[0)" + large.repeated(5) + ",7]}"));
        QVERIFY(QFileInfo(scratch.filePath("file.json")).size() <= Files::largestMiB << 20);
        const QJsonObject memory = memoryIn(scratch);
        QCOMPARE(memory["list"].toArray().size(), 3);
        QCOMPARE(memory["list"][2].toInt(), 7);
        QCOMPARE(memory["place"]["a"].toInt(), 1);
    }

    void whatCannotBeTrimmedIsRefusedAndTheOldFileStays() {
        const Scratch scratch;
        fileIn(scratch).save(fileWith(R"({"place":{"a":1}})"));
        const QByteArray huge =
            QByteArray(R"({"place":{"a":"X"}})").replace('X', QByteArray(64 << 20, 'x'));
        QCOMPARE(failureOf([&] { fileIn(scratch).save(fileWith(huge)); }),
                 "Cannot write “" + QDir::toNativeSeparators(scratch.filePath("file.json")) +
                     "”: it would hold more than 64 MiB.");
        QCOMPARE(memoryIn(scratch).keys(), QStringList{"place"});
    }

    void aLockWithNoOwnerIsTakenOver() {
        for (const QByteArray lock : {"", "1\ncoin-game\nanother-computer\n0123abcd\n4567\n"}) {
            const Scratch scratch;
            std::ignore = scratch.file("file.json.lock", lock);
            fileIn(scratch).save(fileWith(R"({"place":{"a":1}})"), {}, QDeadlineTimer::Forever);
            QCOMPARE(QDir(scratch.path()).entryList(QDir::Files), QStringList{"file.json"});
        }
    }

    void aLivingOwnerKeepsItsLockHoweverOld() {
        const Scratch scratch;
        QLockFile owner(scratch.filePath("file.json.lock"));
        QVERIFY(owner.lock());
        auto saved = std::async(std::launch::async, [&] {
            fileIn(scratch).save({{"a", 1}}, {}, QDeadlineTimer::Forever);
        });
        QCOMPARE(saved.wait_for(std::chrono::seconds(2)), std::future_status::timeout);
        owner.unlock();
        saved.get();
        QVERIFY(QFile::exists(scratch.filePath("file.json")));
    }
};

TEST_AREA(MergeTest)
#include "merge_test.moc"
