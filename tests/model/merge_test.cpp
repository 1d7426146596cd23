#include "tests/support/scratch.h"
#include "ui/model/storage/shared_file.h"

#include <QJsonDocument>
#include <QTest>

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
QByteArray merged(const QByteArray& base, const QByteArray& first, const QByteArray& second) {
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
        QCOMPARE(merged(R"({"place":{"a":0,"b":0,"c":0}})", R"({"place":{"a":1,"b":0,"c":1}})",
                        R"({"place":{"a":0,"b":2,"c":2}})"),
                 R"({"place":{"a":1,"b":2,"c":2}})");
    }

    void bothWindowsAddToATally() {
        QCOMPARE(merged(R"({"tallies":{"a":5}})", R"({"tallies":{"a":7,"b":1}})",
                        R"({"tallies":{"a":6}})"),
                 R"({"tallies":{"a":8,"b":1}})");
    }

    void theHigherRecordStands() {
        QCOMPARE(merged(R"({"records":{"a":1,"b":1}})", R"({"records":{"a":5,"b":2}})",
                        R"({"records":{"a":3,"b":4}})"),
                 R"({"records":{"a":5,"b":4}})");
    }

    void aListKeepsTheItemsOfBothAndEndsOnTheLatest() {
        QCOMPARE(merged(R"({"list":[1]})", R"({"list":[1,2]})", R"({"list":[1,3]})"),
                 R"({"list":[1,2,3]})");
    }

    void aRemovedKeyStaysRemovedWhicheverWindowSavesFirst() {
        for (const QByteArray part : {"place", "records", "tallies"}) {
            const auto holding = [&](const char* keys) -> QByteArray {
                return "{\"" + part + "\":{" + keys + "}}";
            };
            const QByteArray base = holding(R"("a":1,"b":1)");
            const QByteArray removed = holding(R"("b":1)");
            const QByteArray raised = holding(R"("a":1,"b":2)");
            QCOMPARE(merged(base, removed, raised), holding(R"("b":2)"));
            QCOMPARE(merged(base, raised, removed), holding(R"("b":2)"));
        }
    }

    void savingAgainCountsNothingTwice() {
        const Scratch scratch;
        SharedFile window = fileIn(scratch);
        window.save(fileWith(R"({"tallies":{"a":1}})"));
        window.save(fileWith(R"({"tallies":{"a":1,"b":1}})"));
        QCOMPARE(memoryIn(scratch).value("tallies")["a"].toInt(), 1);
    }
};

QTEST_GUILESS_MAIN(MergeTest)
#include "merge_test.moc"
