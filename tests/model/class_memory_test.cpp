#include "tests/support/area.h"
#include "tests/support/classroom.h"
#include "tests/support/scratch.h"
#include "ui/model/text/language.h"
#include "ui/model/upgrades/steps.h"
#include "ui/model/upgrades/upgrade.h"

#include <QJsonDocument>
#include <QTest>

using namespace coin;

namespace {

Memory oldMemory() {
    const QJsonDocument file = QJsonDocument::fromJson(fixture("autosave-2-lessons.json"));
    return {old::upgradeLessons(file["activities"]["lessons"]["place"].toObject())};
}

} // namespace

class ClassMemoryTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setLanguage("en"); }

    void aCopyForPupilsIsToldFromTheTeachersOwn() {
        Class room;
        const PositionSet set{"7B", Rules::classic(), Task::Call, {{{2, 7}}}};
        room.lessons.noteSet(set, "a.coinset");
        room.lessons.noteSet(set.forPupils(), "b.coinset");
        room.lessons.restore(room.lessons.memory());
        QVERIFY(room.lessons.ownSets().entries().first().forPupils);
        QVERIFY(!room.lessons.ownSets().entries().last().forPupils);
    }

    void aSetThatWasNeverSavedStaysUntilItIs() {
        const PositionSet draft{.title = "Draft", .positions = {{{4, 11}}}};
        Class room;
        room.lessons.openSet(draft, {});
        room.lessons.openSet({.title = "Other", .positions = {{{1, 1}}}}, "other.coinset");
        room.lessons.restore(room.lessons.memory());
        QCOMPARE(room.lessons.ownSets().entries().first().title, "Draft");
        QVERIFY(room.lessons.ownSets().unsaved() == draft);
        room.lessons.noteSet(draft, "draft.coinset");
        QCOMPARE(room.lessons.ownSets().entries().size(), 2);
    }

    void lessonsOfVersionTwoResumeWithTheirResults() {
        Class room;
        room.lessons.restore(oldMemory());
        QCOMPARE(room.lessons.step(), 3);
        QCOMPARE(room.lessons.results(),
                 (QList<Coins>{{2, 7}, {4, 11}, {3, 11}, {3, 12}, {3, 40}, {6, 20}}));
        room.lessons.openLesson(2);
        QCOMPARE(room.lessons.page().id, "rematch");
        QCOMPARE(room.lessons.match().piles(), (Coins{14, 24}));
        const QJsonObject upgraded = old::upgradeLessons(oldMemory());
        QCOMPARE(old::upgradeLessons(upgraded), upgraded);
    }

    void everyPageOfVersionTwoKeepsItsStep() {
        for (const auto& [id, steps] : {std::pair("find-the-rule", QString("122333334455677888")),
                                        {"work-backwards", "12333333333333333333445566666677"}}) {
            for (int page = 0; page < steps.size(); ++page) {
                Class room;
                room.lessons.restore({old::withoutAnySize(old::withoutCutPages(
                    old::upgradeLessons({{"open", id}, {id, QJsonObject{{"page", page}}}})))});
                QCOMPARE(room.lessons.step(), steps[page].digitValue());
            }
        }
    }

    void aPageOfVersionFourThatWasCutKeepsItsStep() {
        for (const auto& [id, page, step] : {std::tuple("find-the-rule", "bundles-again", 4),
                                             {"work-backwards", "row-12", 3},
                                             {"work-backwards", "row-17", 3},
                                             {"work-backwards", "first-cells", 6},
                                             {"work-backwards", "cell-7-17", 6},
                                             {"work-backwards", "stripes", 6}}) {
            const QJsonObject place{{"open", id}, {id, QJsonObject{{"page", page}}}};
            const QJsonObject file = upgradeAutosave(
                {{"version", 4},
                 {"activities", QJsonObject{{"lessons", QJsonObject{{"place", place}}}}}});
            Class room;
            room.lessons.restore(file["activities"]["lessons"].toObject());
            QCOMPARE(room.lessons.step(), step);
        }
    }

    void noStoredVisitGivesAPageAGameThatItDoesNotExpect() {
        for (int number = 1; number <= Lessons::lessonCount(); ++number) {
            const Lesson lesson = Lessons::numbered(number);
            for (const Page& page : lesson.pages) {
                for (const Coins piles : {Coins{}, Coins{20, 32}, Coins{maxPile, maxPile}}) {
                    const Bookmark mark{
                        page.id,
                        {{page.id,
                          {piles, 99, QList<Coins>(9, page.game.match.rules().ways().back())}}}};
                    Class room;
                    room.lessons.restore({{{"open", lesson.id}, {lesson.id, mark.json()}}});
                    const Match& match = room.lessons.match();
                    QCOMPARE(room.lessons.page().id, page.id);
                    QVERIFY(page.editing != Editing::Never ||
                            match.start() == page.game.match.start());
                    QVERIFY(takesMoves(page.scene) ||
                            match.played() == room.lessons.moment().turns);
                }
            }
        }
    }

    void theChoiceOfCodeAndTheDemonstrationAreRemembered() {
        Class room;
        room.lessons.chooseCode(4);
        room.lessons.demonstrate(Match(Rules::fourWays(Ending::LastMoveLoses), {17, 24}));
        room.press(2);
        Class later;
        later.lessons.restore(room.lessons.memory());
        QCOMPARE(later.lessons.task().language, 4U);
        QCOMPARE(later.screen(), room.screen());
    }

    void aClassThatWasLeftAtTheAlgorithmsComesBackToTheSummary() {
        Class room;
        room.lessons.restore(
            {old::upgradeLessons({{"open", "work-backwards"},
                                  {"work-backwards", QJsonObject{{"page", "algorithms"}}}})});
        QCOMPARE(room.headline(), "How would you beat a friend?");
    }

    void aSetThatHasMovedWithTheProgramIsFound() {
        const QString now = QCoreApplication::applicationFilePath(); // Any file beside the program.
        Class room;
        room.lessons.noteSet({.title = "7B", .positions = {{{2, 7}}}}, now);
        Memory memory = room.lessons.memory();
        memory["file /another/stick/" + QFileInfo(now).fileName()] = memory.take("file " + now);
        room.lessons.restore(memory);
        QCOMPARE(room.lessons.ownSets().entries().first().path, now);
    }
};

TEST_AREA(ClassMemoryTest)
#include "class_memory_test.moc"
