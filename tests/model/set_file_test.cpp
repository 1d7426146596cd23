#include "engine/random.h"
#include "tests/support/area.h"
#include "tests/support/scratch.h"
#include "ui/model/files/json_field.h"
#include "ui/model/sets/document.h"
#include "ui/model/sets/set_file.h"
#include "ui/model/sets/spreadsheet.h"
#include "ui/model/text/input.h"
#include "ui/model/text/language.h"

#include <QStringEncoder>

using namespace coin;

namespace {

PositionSet setIn(const QByteArray& bytes) {
    return SetFile::read(JsonField::parse(bytes));
}

QByteArray withScraps(QByteArray bytes, Random& random) {
    static const QByteArrayList scraps =
        QByteArray("\"|{|}|[|]|,|:|;|\\|-|.|0|9|1e400|null|\xFF\xFE|\xE2\x80\xAE|\\ud800|\t|\n| |")
            .split('|');
    for (Count edits = 1 + random.below(3); edits > 0; --edits) {
        bytes.replace(random.below(bytes.size() + 1), random.below(3),
                      scraps[random.below(scraps.size())]);
    }
    return random.below(10) == 0 ? bytes.left(random.below(bytes.size() + 1)) : bytes;
}

} // namespace

class SetFileTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setLanguage("en"); }

    void versionOneOpensWholeAndSavesTheSame() {
        const PositionSet set{"星期一 \"7b\"",
                              Rules::twoWays(Ending::LastMoveLoses),
                              Task::Win,
                              {{{10, 40}}, {{12, 18}, "Does copying work?"}, {{0, 10'000}}}};
        const QByteArray bytes = fixture("version-1.coinset");
        QCOMPARE(setIn(bytes), set);
        QCOMPARE(SetFile::text(set), bytes);
        const QString retyped = QString::fromUtf8(bytes)
                                    .replace("[10, 40]", R"(["１０", 40.0])")
                                    .replace("task", "TASK");
        QCOMPARE(setIn(QStringEncoder(QStringConverter::Utf16LE,
                                      QStringConverter::Flag::WriteBom)(retyped)),
                 set);
        QCOMPARE(setIn(R"({"positions": [[5, 16]]})"),
                 (PositionSet{{}, Rules::classic(), Task::Call, {{{5, 16}}}}));
    }

    void versionTwoOpensWholeAndSavesTheSame() {
        const PositionSet set{
            "Monday 7B",
            Rules::classic(),
            Task::Call,
            {{{5, 16}}, {{4, 11}, "Who wins if Bob starts?", "Alice, since 2 is even"}},
            true};
        QCOMPARE(setIn(fixture("version-2.coinset")), set);
        QCOMPARE(SetFile::text(set), fixture("version-2.coinset"));
    }

    void aCellStaysTextInASpreadsheet() {
        QCOMPARE(spreadsheetCell("Sam, 7B"), "Sam, 7B");
        for (const QString text :
             {"7E1", "3/4", "3 March", "Sept 2026", "12:30 pm", "5%", "TRUE", "2026年3月"}) {
            QCOMPARE(spreadsheetCell(text), u'\'' + text);
            QCOMPARE(cellText(spreadsheetCell(text)), text);
        }
        QCOMPARE(spreadsheetCell("May"), "May");
        QCOMPARE(spreadsheetCell("=1+1"), "'=1+1");
        QCOMPARE(spreadsheetCell("'@Sam"), "''@Sam");
        QCOMPARE(spreadsheetCell("-\"a\"\tb"), "\"'-\"\"a\"\"\tb\"");
    }

    void aSetIsToldFromAGameByContent() {
        const auto isSet = [](const QByteArray& bytes) {
            return SetFile::isSet(JsonField::parse(bytes));
        };
        QVERIFY(isSet(R"({"Positions": 3})") &&
                isSet(R"({"format": "coin-game-set", "version": 9})"));
        QVERIFY(!isSet(fixture("version-1.coingame")) && !isSet("[1]") && !isSet("{}"));
    }

    void aRefusalNamesTheCauseAndThePosition() {
        const std::vector<std::pair<QByteArray, QString>> cases{
            {R"({"format": "coin-game-set"})", "At positions: This key is missing"},
            {R"({"positions": []})", "this one has 0"},
            {R"({"positions": [)" + QByteArray("[1, 1],").repeated(200) + "[1, 1]]}",
             "this one has 201"},
            {R"({"positions": [[1, 4], [1, -4]]})",
             "positions, item 2, second number: “-4” is negative"},
            {R"({"positions": [[1, 4], 7]})", "positions, item 2: Two numbers"},
            {R"({"positions": [{"piles": [1, 4], "ask": ""}]})",
             "item 1: The key “ask” is unknown"},
            {QByteArray(R"({"positions": [{"piles": [1, 4], "question": "?"}]})")
                 .replace('?', QByteArray(201, 'x')),
             "201 characters"},
            {R"({"positions": [[1, 4]], "task": "lose"})", "At task: “lose”"},
            {R"({"positions": [[1, 4]], "opens": "game"})", "At opens: “game”"},
            {R"({"version": 3, "chapters": []})", "Version 3 is from a newer"}};
        const Scratch scratch;
        for (const auto& each : cases) {
            const QString message =
                failureOf([&] { return loadDocument(scratch.file("bad.coinset", each.first)); });
            QVERIFY2(message.contains(each.second) && message.contains("bad.coinset"),
                     qPrintable(message));
        }
    }

    void textLosesWhatHidesOrReordersIt() {
        QCOMPARE(Input::name(QString(QChar(0x200B))), QString());
        QCOMPARE(Input::name("\u3164 \u200D\uFE0F"), QString());
        QCOMPARE(Input::name(QChar(0x202E) + QString("Sam\u200D\u2060")), "Sam");
        for (const QString name : {"👩\u200D🏫", "علی\u200Cرضا", "Zoe\u0308"}) {
            QCOMPARE(Input::name(name), name);
        }
    }

    void mutatedInputIsReadFaithfullyOrRefused() {
        Random random(12);
        const QByteArray sample = fixture("version-1.coinset");
        int files = 0;
        for (int round = 0; round < 5'000; ++round) {
            if (PositionSet set;
                failureOf([&] { set = setIn(withScraps(sample, random)); }).isEmpty()) {
                ++files;
                QCOMPARE(setIn(SetFile::text(set)), set);
            }
        }
        QVERIFY(files > 50);
        QVERIFY(files < 2'500);
    }

    void aSetForPupilsOpensAsPuzzlesAndHasNoAnswers() {
        const PositionSet set{"7B: 1/2?", Rules::classic(), Task::Call, {{{4, 11}, "Why?", "So."}}};
        QCOMPARE(setIn(SetFile::text(set.forPupils())),
                 (PositionSet{set.title, set.rules, set.task, {{{4, 11}, "Why?"}}, true}));
        QCOMPARE(set.fileStem("positions"), "7B 1 2");
    }
};

TEST_AREA(SetFileTest)
#include "set_file_test.moc"
