#include "tests/support/area.h"
#include "tests/support/classroom.h"
#include "ui/model/text/language.h"

#include <QRegularExpression>
#include <QTest>

using namespace coin;

class ClassTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setLanguage("en"); }

    void eachLessonRetracesItsPresses_data() {
        QTest::addColumn<int>("lesson");
        QTest::addColumn<int>("steps");
        QTest::addColumn<int>("presses");
        QTest::newRow("find the rule") << 1 << 8 << 30;
        QTest::newRow("work backwards") << 2 << 7 << 30;
        QTest::newRow("from loop to formula") << 3 << 7 << 30;
    }
    void eachLessonRetracesItsPresses() {
        QFETCH(const int, lesson);
        Class room;
        room.lessons.openLesson(lesson);
        const QList<QStringList> screens = room.walk();
        QTEST(static_cast<int>(screens.size()) - 1, "presses");
        constexpr double minutesInPress = 40.0 / 60;
        QVERIFY(qRound(static_cast<double>(screens.size() - 1) * minutesInPress) <= 20);
        QVERIFY(Lessons::numbered(lesson).about.endsWith("20 minutes."));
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
        room.lessons.openLesson(3);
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
        room.lessons.openLesson(3, 6);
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
             "The 10s run short first.\nBob has turns 2, 4, 6 and so on, so the last is his."},
            {{3, 40},
             "The 75s run short first.\nAlice has turns 1, 3, 5 and so on, so the last is hers."},
            {{1, 7},
             "Both piles run short together.\nAlice has turns 1, 3, 5 and so on, so the last is hers."}};
        for (const auto& [piles, told] : cases) {
            Class room;
            room.lessons.openLesson(1, 4);
            room.lessons.send(intent::SetPiles{piles});
            room.press(2);
            QCOMPARE(room.lessons.moment().detail, told);
        }
    }

    void whatIfComesBackToEveryScreenAlsoAfterARestart() {
        for (int lesson = 1; lesson <= Lessons::lessonCount(); ++lesson) {
            Class room;
            for (room.lessons.openLesson(lesson); room.lessons.allows(intent::Next{});
                 room.press()) {
                const QStringList before = room.screen();
                const Match asked(Rules::fourWays(Ending::LastMoveLoses), {7, 30}, Player::Bob);
                room.lessons.whatIf(asked);
                room.lessons.restore(room.lessons.memory());
                QCOMPARE(room.lessons.match(), asked);
                room.press(static_cast<int>(room.lessons.moments().size()));
                QCOMPARE(room.screen(), before);
            }
        }
    }

    void aWhatIfDoesNotAnswerTheQuestionThatItLeft() {
        Class room;
        room.lessons.openLesson(1, 3);
        room.press();
        room.lessons.send(intent::Back{});
        room.lessons.whatIf(Match(Rules::classic(), {7, 30}));
        QCOMPARE(room.lessons.results(), QList<Coins>());
    }

    void aWhatIfInTheFirstStepGivesNoRuleAway() {
        Class room;
        room.lessons.openLesson(1, 1);
        room.lessons.whatIf(Match(Rules::classic(), {7, 30}));
        room.press();
        QCOMPARE(room.headline(), "Alice wins, after 7 turns.");
        room.press();
        QCOMPARE(room.headline(), "How many ways can you make 115?");
    }

    void whileTheClassGuessesNoWhatIfExplainsOrSpoilsTheResults() {
        for (const Match& asked : {Match(Rules::classic(), {7, 30}, Player::Bob),
                                   Match(Rules::classic(Ending::LastMoveLoses), {7, 30})}) {
            Class room;
            room.lessons.openLesson(1, 3);
            room.lessons.whatIf(asked);
            room.press();
            QCOMPARE(room.headline(), "Bob wins, after 7 turns.");
            room.press();
            QCOMPARE(room.headline(), "One large coin fewer. Who wins now?");
            QCOMPARE(room.lessons.results(), QList<Coins>());
        }
    }

    void theClassSeesItsOwnGamesByWinnerBeforeItHearsOfOddAndEven() {
        Class room;
        room.lessons.openLesson(1, 3);
        room.lessons.whatIf(Match(Rules::classic(), {7, 30}));
        for (; room.lessons.page().scene != Scene::Sorted; room.press()) {
            QVERIFY(!room.screen().join(u' ').contains(QRegularExpression("odd|even")));
        }
        QCOMPARE(room.lessons.step(), 3);
        QCOMPARE(room.lessons.resultsByWinner().alice, (QList<Coins>{{3, 12}, {3, 40}, {7, 30}}));
        QCOMPARE(room.lessons.resultsByWinner().bob, (QList<Coins>{{3, 11}, {5, 17}}));
        room.press();
        QCOMPARE(room.headline(),
                 "Odd number of turns: Alice wins\nEven number of turns: Bob wins");

        Class jumped;
        jumped.lessons.openLesson(1, 4);
        jumped.lessons.send(intent::Back{});
        QCOMPARE(jumped.lessons.resultsByWinner().alice.size(), 3);
    }

    void onlyTheProgrammingLessonSaysMinAndNobodySaysOddTurn() {
        for (int lesson = 0; lesson <= Lessons::lessonCount(); ++lesson) {
            Class room;
            if (lesson == 0) {
                room.lessons.demonstrate(Match(Rules::classic(), {5, 20}));
            } else {
                room.lessons.openLesson(lesson);
            }
            for (bool more = true; more; room.press()) {
                const Sum& sum = room.lessons.moment().sum;
                const QString told = (room.screen() + sum.lines).join(u' ') + sum.total;
                QVERIFY2(!told.contains("odd turn"), qPrintable(told));
                QVERIFY2(lesson == 3 || !told.contains("min("), qPrintable(told));
                more = room.lessons.allows(intent::Next{});
            }
        }
    }

    void aGuessedWhatIfIsPlayedOutAndJoinsTheResults() {
        Class room;
        room.lessons.openLesson(1, 3);
        room.lessons.whatIf(Match(Rules::classic(), {7, 30}));
        room.press();
        QCOMPARE(room.screen(),
                 (QStringList{"Alice wins, after 7 turns.", "Bob cannot make 115.", "0/2"}));
        room.press();
        QCOMPARE(room.headline(), "One large coin fewer. Who wins now?");
        QCOMPARE(room.lessons.results(), (QList<Coins>{{7, 30}}));
        for (Count large = 10; large < 300; ++large) {
            room.lessons.whatIf(Match(Rules::classic(), {large, 4}));
            room.press(2);
        }
        QCOMPARE(room.lessons.results().size(), 100);
    }

    void noVerdictComesBeforeItsPlayOrIsSkipped() {
        Class room;
        room.settings.set(&Preferences::pace, Pace::Slow);
        room.lessons.openLesson(1, 3);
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
        room.lessons.openLesson(2, 2);
        room.press();
        QVERIFY(room.lessons.moment().detail.startsWith(
            "Alice took one 25 and nine 10s, leaving 19 and 23. Bob took "));
    }

    void onceAVerdictShowsTheNextPressGoesOn() {
        Class room;
        room.settings.set(&Preferences::pace, Pace::Slow);
        room.lessons.openLesson(2, 2);
        while (!room.lessons.match().over()) {
            room.press();
        }
        QCOMPARE(room.headline(), "The computer wins. Could you have won?");
        room.press();
        QCOMPARE(room.headline(), "0 to 3 tens, and your turn. Do you win or lose?");
    }
};

TEST_AREA(ClassTest)
#include "class_test.moc"
