#include "engine/solver.h"
#include "tests/support/area.h"
#include "tests/support/scratch.h"
#include "ui/model/autosave/upgrade.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/language.h"

#include <QJsonDocument>
#include <QRegularExpression>
#include <QTest>

using namespace coin;

namespace {

/// The activity with no window, and no animation.
struct Class {
    Class() { settings.set(&Preferences::pace, Pace::Instant); }

    /// One press of the clicker, and the computer's answer to it.
    void press(int times = 1) {
        for (; times > 0; --times) {
            lessons.send(intent::Next{});
            if (lessons.game().computerToMove()) {
                lessons.send(intent::Next{});
            }
        }
    }
    /// All that is told, a sentence or a cell to a line.
    [[nodiscard]] QStringList screen() const {
        const Moment& moment = lessons.moment();
        const Coins piles = lessons.match().piles();
        QStringList lines{moment.headline, moment.detail, fill("%1/%2", piles.first, piles.second)};
        for (const Card& card : moment.cards) {
            lines << card.title << card.body;
        }
        for (const QStringList& cells : moment.code ? moment.code->table : QList<QStringList>()) {
            lines << cells.join(u' ');
        }
        return lines;
    }
    [[nodiscard]] QString headline() const { return lessons.moment().headline; }
    /// Every screen from here to the end.
    [[nodiscard]] QList<QStringList> walk() {
        QList<QStringList> screens{screen()};
        while (lessons.allows(intent::Next{}) && screens.size() < 200) {
            press();
            screens << screen();
        }
        return screens;
    }
    /// Every screen from here back to the start, in the order of the lesson.
    [[nodiscard]] QList<QStringList> walkBack() {
        QList<QStringList> screens{screen()};
        while (lessons.allows(intent::Back{}) && screens.size() < 200) {
            lessons.send(intent::Back{});
            screens.prepend(screen());
        }
        return screens;
    }

    Settings settings;
    Lessons lessons{settings, 1};
};

Memory oldMemory() {
    const QJsonDocument file = QJsonDocument::fromJson(fixture("autosave-2-lessons.json"));
    return {upgradeLessons(file["activities"]["lessons"]["place"].toObject())};
}

} // namespace

class ClassTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setLanguage("en"); }

    void eachLessonRetracesItsPresses_data() {
        QTest::addColumn<int>("lesson");
        QTest::addColumn<int>("steps");
        QTest::addColumn<int>("presses");
        QTest::newRow("find the rule") << 1 << 8 << 36;
        QTest::newRow("work backwards") << 2 << 7 << 43;
        QTest::newRow("from loop to formula") << 3 << 6 << 30;
    }
    void eachLessonRetracesItsPresses() {
        QFETCH(const int, lesson);
        Class room;
        room.lessons.send(intent::OpenLesson{lesson});
        const QList<QStringList> screens = room.walk();
        QTEST(static_cast<int>(screens.size()) - 1, "presses");
        QTEST(Lessons::stepCount(lesson), "steps");
        QCOMPARE(room.walkBack(), screens);
    }

    void everyPageHasAnIdOfItsOwnAndOpensOnNoAnswer() {
        for (int number = 1; number <= Lessons::lessonCount(); ++number) {
            const Lesson lesson = Lessons::numbered(number);
            for (Count index = 0; const Page& page : lesson.pages) {
                const Moment first = page.script(page.game).first();
                QCOMPARE(lesson.indexOf(page.id), index++);
                QVERIFY2(!first.winner, qPrintable(page.id));
                QVERIFY2(!first.shows.winner, qPrintable(page.id));
                QVERIFY2(!first.shows.map, qPrintable(page.id));
            }
        }
    }

    void theThirdLessonAsksBeforeItAnswers() {
        const QList<std::pair<QString, QString>> script{
            {"Two numbers go in. Which name comes out?", "winningPlayer(2, 7) = Alice"},
            {"And in the second example?", "winningPlayer(4, 11) = Bob"},
            {"How often will the loop run?", "4 1 0"},
            {"It ran 4 times. What will it return?", "It returns Bob."},
            {"How often does the loop run for these piles?",
             "250,000,000,000,000,000 times, once for each turn."},
            {"How long would a fast computer take?",
             "About 8 years, at a billion passes a second."},
            {"Can you find the turns without the loop?", "turns = min(x, y ÷ 4), rounded down"},
            {"How long does this take for the largest piles?", "Constant time, and constant space"},
            {"How many whole rounds will this program remove?", "2 1 0"},
            {"Why do the two methods always agree?",
             "Rounds are pairs of turns. Here, 5 = 2 × 2 + 1."},
            {"1 and 8 break it. Where is the bug?", "It forgets that the 75s can run short too."},
            {"1 and 4 break it. Where is the bug?",
             "It wants more than four 10s, but four will do."},
            {"2 and 1 break it. Where is the bug?",
             "It divides the money, but nobody gives change."},
            {"This program is nearly right. Which piles break it?",
             "Can you write a program that no piles break?"}};
        Class room;
        room.lessons.send(intent::OpenLesson{3});
        const QList<QStringList> screens = room.walk();
        const auto firstWith = [&](const QString& text) {
            return std::ranges::find_if(
                screens, [&](const QStringList& screen) { return screen.contains(text); });
        };
        for (const auto& [question, answer] : script) {
            QVERIFY2(firstWith(answer) != screens.end(), qPrintable(answer));
            QVERIFY2(firstWith(question) < firstWith(answer), qPrintable(question));
        }
    }

    void everyLanguageHasTheLinesThatAreLit() {
        for (const Page& page : Lessons::numbered(3).pages) {
            for (const Moment& moment : page.script(page.game)) {
                for (const CodeLanguage& language : codeLanguages) {
                    QVERIFY2(!moment.code || listingOf(moment.code->program, language)
                                                 .contains(QRegularExpression(moment.code->lit)),
                             qPrintable(page.id + language.name));
                }
            }
        }
    }

    void calledPilesShowBothAnswersUntilOneBreaks() {
        Class room;
        room.lessons.send(intent::OpenLesson{3, 6});
        room.lessons.send(intent::SetPiles{{3, 12}});
        QCOMPARE(room.screen().sliced(3),
                 (QStringList{"x, y 3, 12", "It says Alice", "Winner Alice"}));
        room.lessons.send(intent::SetPiles{{3, 40}});
        QCOMPARE(room.screen().sliced(3),
                 (QStringList{"x, y 3, 40", "It says Bob", "Winner Alice"}));
        QCOMPARE(room.headline(), "3 and 40 break it. Where is the bug?");
        room.press();
        QCOMPARE(room.headline(), "It forgets that the 75s can run short too.");
    }

    void theBundlesNameThePileThatRunsShort() {
        const QList<std::pair<Coins, QString>> cases{
            {{3, 11},
             "The 10s run short first. The game lasts 2 turns, an even number, so Bob wins."},
            {{3, 40},
             "The 75s run short first. The game lasts 3 turns, an odd number, so Alice wins."},
            {{1, 7},
             "Both piles run short together. The game lasts 1 turn, an odd number, so Alice wins."}};
        for (const auto& [piles, told] : cases) {
            Class room;
            room.lessons.send(intent::OpenLesson{1, 4});
            room.lessons.send(intent::SetPiles{piles});
            room.press(2);
            QCOMPARE(room.lessons.moment().detail, told);
        }
    }

    void anyDemonstrationIsShortAndEndsOnTheWinner() {
        QList<Rules> all{*Rules::make({1, 1}, 1), *Rules::make({1, 2}, 999),
                         *Rules::make({5, 7}, 5)};
        for (const Ending ending : {Ending::LastMoveWins, Ending::LastMoveLoses}) {
            all << Rules::classic(ending) << Rules::twoWays(ending) << Rules::fourWays(ending);
        }
        QList<Coins> piles{{maxTablePile, maxTablePile}, {0, maxTablePile}};
        for (Count index = 0; index < 130; ++index) {
            piles << Coins{index % 13, index / 13 * 4 + index % 3};
        }
        Class room;
        for (const Rules& rules : all) {
            for (const Coins each : piles) {
                room.lessons.send(intent::Demonstrate{Match(rules, each)});
                const Moments& moments = room.lessons.moments();
                QCOMPARE(moments.at(2).headline, "Who do you think wins?");
                QVERIFY(moments.size() - 1 <= 12);
                QCOMPARE(std::ranges::count_if(moments, [](const Moment& m) { return !m.winner; }),
                         moments.size() - 1);
                QCOMPARE(moments.last().winner == Player::Alice, moverWins(rules, each));
                const QList<QStringList> screens = room.walk();
                QVERIFY(room.lessons.match().over());
                QCOMPARE(room.walkBack(), screens);
            }
        }
    }

    void aLongGameSweepsAndEndsOnItsDivision() {
        Class room;
        room.lessons.send(intent::Demonstrate{Match(Rules::classic(), {100, 399})});
        room.press(6);
        QCOMPARE(room.screen(),
                 (QStringList{"And so on, up to turn 98",
                              "Bob took one 75 and four 10s, leaving 2 and 7.", "2/7"}));
        QCOMPARE(
            room.walk().last(),
            (QStringList{
                "99 turns is odd, so Alice wins",
                "Alice starts every round, and Bob ends it.\nOne turn is left over, so Alice has the last one.",
                "1/3"}));
        QCOMPARE(room.lessons.moment().sum.total, "min(100, 99) = 99");
    }

    void aPressDuringASweepGoesOnAtOnce() {
        Class room;
        room.settings.set(&Preferences::pace, Pace::Slow);
        room.lessons.send(intent::Demonstrate{Match(Rules::classic(), {100, 399})});
        room.press(6);
        QVERIFY(room.lessons.sweeping());
        room.press();
        QVERIFY(!room.lessons.sweeping());
        QCOMPARE(room.lessons.match().piles(), (Coins{1, 3}));
    }

    void withAChoiceTheRoundsGoAsideAndTheOpeningIsPlayed() {
        Class room;
        room.lessons.send(intent::Demonstrate{Match(Rules::twoWays(), {10, 37})});
        QStringList headlines;
        for (const QStringList& screen : room.walk()) {
            headlines << screen.first();
        }
        QCOMPARE(headlines,
                 (QStringList{"How can you make exactly 115?", "There are 2 ways to make 115",
                              "Who do you think wins?", "Every way has a partner",
                              "Who wins from 2 and 11?", "Alice opens", "Bob takes any way",
                              "Alice answers with its partner", "The game is played to its end",
                              "The right opening wins for Alice"}));
        QCOMPARE(room.lessons.match().moveAt(1) + room.lessons.match().moveAt(2),
                 Rules::twoWays().round());
    }

    void whatIfComesBackToEveryScreenAlsoAfterARestart() {
        for (int lesson = 1; lesson <= Lessons::lessonCount(); ++lesson) {
            Class room;
            for (room.lessons.send(intent::OpenLesson{lesson}); room.lessons.allows(intent::Next{});
                 room.press()) {
                const QStringList before = room.screen();
                const Match asked(Rules::fourWays(Ending::LastMoveLoses), {7, 30}, Player::Bob);
                room.lessons.send(intent::WhatIf{asked});
                room.lessons.restore(room.lessons.memory());
                QCOMPARE(room.lessons.match(), asked);
                room.press(static_cast<int>(room.lessons.moments().size()));
                QCOMPARE(room.screen(), before);
            }
        }
    }

    void aWhatIfDoesNotAnswerTheQuestionThatItLeft() {
        Class room;
        room.lessons.send(intent::OpenLesson{1, 3});
        room.press();
        room.lessons.send(intent::Back{});
        room.lessons.send(intent::WhatIf{Match(Rules::classic(), {7, 30})});
        QCOMPARE(room.lessons.results(), QList<Coins>());
    }

    void aCopyForPupilsIsToldFromTheTeachersOwn() {
        Class room;
        const PositionSet set{"7B", Rules::classic(), Task::Call, {{{2, 7}}}};
        room.lessons.send(intent::NoteSet{set, "a.coinset"});
        room.lessons.send(intent::NoteSet{set.forPupils(), "b.coinset"});
        room.lessons.restore(room.lessons.memory());
        QVERIFY(room.lessons.ownSets().entries().first().forPupils);
        QVERIFY(!room.lessons.ownSets().entries().last().forPupils);
    }

    void aGuessedWhatIfIsPlayedOutAndJoinsTheResults() {
        Class room;
        room.lessons.send(intent::OpenLesson{1, 3});
        room.lessons.send(intent::WhatIf{Match(Rules::classic(), {7, 30})});
        room.press();
        QCOMPARE(room.screen(),
                 (QStringList{"Alice wins, after 7 turns.", "Bob cannot make 115.", "0/2"}));
        room.press();
        QCOMPARE(room.headline(), "One large coin fewer. Who wins now?");
        QCOMPARE(room.lessons.results(), (QList<Coins>{{7, 30}}));
        for (Count large = 10; large < 300; ++large) {
            room.lessons.send(intent::WhatIf{Match(Rules::classic(), {large, 4})});
            room.press(2);
        }
        QCOMPARE(room.lessons.results().size(), 100);
    }

    void aTeachersOwnQuestionGetsOnlyTheirOwnAnswer() {
        const QString question = "Who wins if Bob starts?";
        const auto lastHeadline = [](const Position& position) {
            Class room;
            room.lessons.send(intent::OpenSet{{.title = {}, .positions = {position}}, {}});
            return room.walk().last().first();
        };
        QCOMPARE(lastHeadline({{4, 11}}), "2 turns is even, so Bob wins");
        QCOMPARE(lastHeadline({{4, 11}, "Who wins?", "Alice"}), "2 turns is even, so Bob wins");
        QCOMPARE(lastHeadline({{4, 11}, question}), "If Alice starts, Bob wins.");
        QCOMPARE(lastHeadline({{4, 11}, question, "Alice, by %1"}), "Alice, by %1");
    }

    void aSetThatWasNeverSavedStaysUntilItIs() {
        const PositionSet draft{.title = "Draft", .positions = {{{4, 11}}}};
        Class room;
        room.lessons.send(intent::OpenSet{draft, {}});
        room.lessons.send(
            intent::OpenSet{{.title = "Other", .positions = {{{1, 1}}}}, "other.coinset"});
        room.lessons.restore(room.lessons.memory());
        QCOMPARE(room.lessons.ownSets().entries().first().title, "Draft");
        QVERIFY(room.lessons.ownSets().unsaved() == draft);
        room.lessons.send(intent::NoteSet{draft, "draft.coinset"});
        QCOMPARE(room.lessons.ownSets().entries().size(), 2);
    }

    void lessonsOfVersionTwoResumeWithTheirResults() {
        Class room;
        room.lessons.restore(oldMemory());
        QCOMPARE(room.lessons.step(), 3);
        QCOMPARE(room.lessons.results(),
                 (QList<Coins>{{2, 7}, {4, 11}, {3, 11}, {3, 12}, {3, 40}, {6, 20}}));
        room.lessons.send(intent::OpenLesson{2});
        QCOMPARE(room.lessons.page().id, "rematch");
        QCOMPARE(room.lessons.match().piles(), (Coins{14, 24}));
        const QJsonObject upgraded = upgradeLessons(oldMemory().place);
        QCOMPARE(upgradeLessons(upgraded), upgraded);
    }

    void everyPageOfVersionTwoKeepsItsStep() {
        for (const auto& [id, steps] : {std::pair("find-the-rule", QString("122333334455677888")),
                                        {"work-backwards", "12333333333333333333445566666677"}}) {
            for (int page = 0; page < steps.size(); ++page) {
                Class room;
                room.lessons.restore(
                    {upgradeLessons({{"open", id}, {id, QJsonObject{{"page", page}}}})});
                QCOMPARE(room.lessons.step(), steps[page].digitValue());
            }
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
        room.lessons.send(intent::ChooseCode{4});
        room.lessons.send(
            intent::Demonstrate{Match(Rules::fourWays(Ending::LastMoveLoses), {17, 24})});
        room.press(2);
        Class later;
        later.lessons.restore(room.lessons.memory());
        QCOMPARE(later.lessons.codeLanguage(), 4U);
        QCOMPARE(later.screen(), room.screen());
    }

    void aClassThatWasLeftAtTheAlgorithmsComesBackToTheSummary() {
        Class room;
        room.lessons.restore(
            {upgradeLessons({{"open", "work-backwards"},
                             {"work-backwards", QJsonObject{{"page", "algorithms"}}}})});
        QCOMPARE(room.headline(), "How would you beat a friend?");
    }

    void aSetThatHasMovedWithTheProgramIsFound() {
        const QString now = QCoreApplication::applicationFilePath(); // Any file beside the program.
        Class room;
        room.lessons.send(intent::NoteSet{{.title = "7B", .positions = {{{2, 7}}}}, now});
        Memory memory = room.lessons.memory();
        QJsonObject entry = memory.recent.first().toObject();
        entry["path"] = "/another/stick/" + QFileInfo(now).fileName();
        memory.recent = {entry};
        room.lessons.restore(memory);
        QCOMPARE(room.lessons.ownSets().entries().first().path, now);
    }

    void theInsightNamesTheWinnerForAnyStarterAndEnding() {
        const auto insight = [](const Match& match) {
            Class room;
            room.lessons.send(intent::Demonstrate{match});
            room.lessons.send(intent::GoToEnd{true});
            return room.screen().first(2).join(u'\n');
        };
        QCOMPARE(insight(Match(Rules::classic(), {0, 16})),
                 "Alice cannot move, so Bob wins\nAlice lacked one 75 to make 115.");
        QCOMPARE(
            insight(Match(Rules::classic(), {5, 16}, Player::Bob)),
            "4 turns is even, so Alice wins\nBob starts every round, and Alice ends it.\nNo turn is left over, so Alice has the last one.");
        QCOMPARE(
            insight(Match(Rules::classic(Ending::LastMoveLoses), {1, 4})),
            "1 turn is odd, so Bob wins\nOne turn is left over, so Alice has the last one. The last move loses.");
    }

    void noVerdictComesBeforeItsPlayOrIsSkipped() {
        Class room;
        room.settings.set(&Preferences::pace, Pace::Slow);
        room.lessons.send(intent::OpenLesson{1, 3});
        room.press();
        QCOMPARE(room.screen(),
                 (QStringList{"One large coin fewer. Who wins now?",
                              "Alice took one 75 and four 10s, leaving 2 and 7.", "2/7"}));
        room.press();
        QCOMPARE(room.screen(),
                 (QStringList{"Bob wins, after 2 turns.", "Alice cannot make 115.", "1/3"}));
    }

    void theClickersMoveIsToldWithTheComputersAnswer() {
        Class room;
        room.lessons.send(intent::OpenLesson{2, 2});
        room.press();
        QVERIFY(room.lessons.moment().detail.startsWith(
            "Alice took one 25 and nine 10s, leaving 19 and 23. Bob took "));
    }

    void aPressThatRacesTheComputersLastMoveSkipsNoVerdict() {
        Class room;
        room.settings.set(&Preferences::pace, Pace::Slow);
        room.lessons.send(intent::OpenLesson{2, 2});
        while (!room.lessons.match().over()) {
            room.press();
        }
        room.press();
        QCOMPARE(room.headline(), "The computer wins. Could you have won?");
    }
};

TEST_AREA(ClassTest)
#include "class_test.moc"
