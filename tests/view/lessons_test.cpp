#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/language.h"
#include "ui/model/upgrades/steps.h"
#include "ui/view/pages/lessons/lesson_map.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QLineEdit>

using namespace coin;

class LessonsTest : public QObject {
    Q_OBJECT

    static constexpr int mostPresses = 120;

    static Lessons& lessons(Desk& desk) { return desk.activities.get<Lessons>(); }
    static void openStep(Desk& desk, int lesson, int step) {
        desk.activities.enter<Lessons>().openLesson(lesson, step);
        QCoreApplication::processEvents();
    }
    /// One press of the clicker, and the computer's answer to it.
    static void press(Desk& desk, Qt::Key key, int times = 1) {
        for (int time = 0; time < times; ++time) {
            desk.press(key);
            desk.wait();
            QCoreApplication::processEvents();
        }
    }
    static bool tells(Desk& desk, const QString& phrase) {
        return desk.mentions(phrase) ||
               withoutSpaces(desk.unpainted()).contains(withoutSpaces(phrase));
    }

    /// Each line is a question, and what must not be told until a later press.
    using Script = QList<std::pair<QString, QString>>;
    static Script scriptOf(int lesson) {
        if (lesson == 1) {
            return {{"How many ways can you make 115?", "75 + 4 × 10 = 115"},
                    {"Alice starts. Who will win?", "Alice wins"},
                    {"Who will win now?", "Bob wins"},
                    {"One large coin fewer", "Bob wins, after 2 turns."},
                    {"Can that matter?", "Alice wins, after 3 turns"},
                    {"Do they change the winner?", "3 40 3 Alice"},
                    {"Do you have a rule yet?", "5 17 4 Bob"},
                    {"What do you see?", "Odd number of turns: Alice wins"},
                    {"Who takes the last turn?", "2 turns is even, so Bob wins"},
                    {"Pair the turns. Is a turn left over?", "round 2"},
                    {"Pair these too", "5 turns is odd, so Alice wins"},
                    {"What pattern will the winners make?", "Each stripe shows its number"},
                    {"the turns without playing?", "y ÷ 4"},
                    {"Exit question", "99 ÷ 4 = 24 turns, remainder 3"},
                    {"the rule in one sentence?", "Alice wins only if a turn is left over"}};
        }
        return {{"Can you find both ways", "9 × 10"},
                {"Can you beat the computer?", "The computer wins"},
                {"0 to 3 tens, and your turn", "0 to 3 is an L"},
                {"4 tens, and your turn", "4 is a W"},
                {"8 tens, and your turn", "8 is an L"},
                {"13 tens, and your turn", "13 is an L"},
                {"How will the row go on?", "every 13"},
                {"Why 13?", "partners"},
                {"Which move wins?", "28 → 15 → 2"},
                {"Can you beat the computer now?", "You win"},
                {"Which cells can you fill first?", "there you lose"},
                {"Do you win or lose at 3 and 9?", "leaves a losing cell"},
                {"How would you beat a friend?", "What we found"},
                {"Does the classic game have partners?", "its own partner"}};
    }

private slots:
    void cleanup() { setLanguage("en"); }

    void everyAnswerFollowsItsQuestion_data() {
        QTest::addColumn<int>("lesson");
        QTest::newRow("find the rule") << 1;
        QTest::newRow("work backwards") << 2;
    }
    void everyAnswerFollowsItsQuestion() {
        QFETCH(const int, lesson);
        Desk desk;
        openStep(desk, lesson, 1);
        const auto goOnTo = [&](const QString& phrase) {
            for (int presses = 0; presses < 12 && !tells(desk, phrase); ++presses) {
                press(desk, Qt::Key_PageDown);
            }
            return tells(desk, phrase);
        };
        for (const auto& [question, answer] : scriptOf(lesson)) {
            QVERIFY2(goOnTo(question), qPrintable(question));
            QVERIFY2(!tells(desk, answer), qPrintable(answer));
            QVERIFY2(goOnTo(answer), qPrintable(answer));
        }
        QVERIFY(desk.find("Next") == nullptr);
    }

    void goingBackRetracesEveryScreenAndEachPressIsAnnounced_data() {
        everyAnswerFollowsItsQuestion_data();
        QTest::newRow("from loop to formula") << 3;
    }
    void goingBackRetracesEveryScreenAndEachPressIsAnnounced() {
        QFETCH(const int, lesson);
        Desk desk;
        openStep(desk, lesson, 1);
        QStringList screens{desk.painted().text};
        while (lessons(desk).allows(intent::Next{})) {
            QVERIFY(screens.size() < mostPresses);
            const QString said = desk.announced();
            press(desk, Qt::Key_PageDown);
            screens << desk.painted().text;
            QVERIFY2(desk.announced() != said, qPrintable(screens.last()));
        }
        while (screens.size() > 1) {
            QCOMPARE(desk.painted().text, screens.takeLast());
            const QString said = desk.announced();
            press(desk, Qt::Key_PageUp);
            QVERIFY2(desk.announced() != said, qPrintable(screens.last()));
        }
        QCOMPARE(desk.painted().text, screens.first());
        QVERIFY(desk.find("Back") == nullptr);
    }

    void everyRemoteGoesOnAndBackButAHeldKeySkipsNothing() {
        Desk desk;
        openStep(desk, 1, 3);
        for (const auto& [on, back] :
             {std::pair(Qt::Key_Right, Qt::Key_Left), std::pair(Qt::Key_Down, Qt::Key_Up)}) {
            desk.press(on);
            SHOWS(desk, "Bob wins, after 2 turns.");
            desk.press(back);
            SHOWS(desk, "One large coin fewer. Who wins now?");
        }
        desk.hold(Qt::Key_PageDown);
        SHOWS(desk, "Bob wins, after 2 turns.");
        desk.doubleClick("Next");
        SHOWS(desk, "Just one small coin more. Can that matter?");
    }

    void aJumpLandsOnTheQuestion() {
        Desk desk;
        openStep(desk, 1, 4);
        press(desk, Qt::Key_PageDown, 2);
        SHOWS(desk, "2 turns is even, so Bob wins");
        desk.press(Qt::Key_End);
        SHOWS(desk, "Can you say the rule in one sentence?");
        desk.click("Step 4: See why");
        SHOWS(desk, "Sort the coins into turns. How many turns will there be?");
        QVERIFY(!tells(desk, "Bob wins"));
        desk.press(Qt::Key_PageUp); // To a page that has not been shown yet.
        SHOWS(desk, "Here are our games. What do you see?");
        desk.press(Qt::Key_Home);
        SHOWS(desk, "How many ways can you make 115?");
    }

    void eachLessonResumesWithItsResultsAfterARestart() {
        const Scratch home;
        {
            Desk desk(home.path());
            desk.click("Class");
            desk.click("Start Work backwards");
            desk.click("Step 2: Play the computer");
            press(desk, Qt::Key_PageDown);
            desk.click("Class");
            desk.click("Start Find the rule");
            press(desk, Qt::Key_PageDown, 11);
            SHOWS(desk, "2 7 1 Alice 4 11 2 Bob 3 11 2 Bob 3 12 3 Alice");
        }
        Desk desk(home.path());
        SHOWS(desk, "2 7 1 Alice 4 11 2 Bob 3 11 2 Bob 3 12 3 Alice");
        lessons(desk).forget();
        desk.click("Class");
        desk.click("Go on with Work backwards at step 2");
        QCOMPARE(desk.activity().match().played(), 2);
        desk.click("Class");
        desk.click("Restart Find the rule");
        desk.click("Step 3: Test your guess");
        SHOWS(desk, "Winner 3 11 ? ?");
    }

    void aDamagedPlaceGivesWayToTheNearestGoodOne() {
        Desk desk;
        const QJsonObject visit{{"page", 1},
                                {"moment", 99},
                                {"game", QJsonArray{QJsonArray{9, 9}, QJsonArray{7, 7}, "x"}}};
        desk.activities.enter<Lessons>().restore(old::upgradeLessons(
            {{"open", "find-the-rule"},
             {"find-the-rule", QJsonObject{{"page", 1}, {"visits", QJsonArray{visit, 3}}}},
             {"work-backwards", QJsonObject{{"page", 9'999}}},
             {"setFile", "{"}}));
        SHOWS(desk, "Alice starts. Who will win?");
        QCOMPARE(desk.piles(), (Coins{2, 7}));
        lessons(desk).openLesson(2);
        SHOWS(desk, "How would you beat a friend?");
    }

    void aLessonsSeatsAndPilesCannotBeChanged() {
        Desk desk;
        openStep(desk, 1, 2);
        SHOWS(desk, "Take coins worth exactly 115 each turn. Whoever cannot, loses.");
        QVERIFY(!desk.mentions("Human"));
        const Game before = desk.activity().game();
        desk.activity().send(intent::Restart{Player::Bob});
        desk.activity().send(intent::SetSeat{Player::Bob, Level::Perfect});
        desk.activity().send(intent::SetPiles{{9, 9}});
        QVERIFY(desk.activity().game() == before);
    }

    void calledOutPilesAreAskedAndThenJoinTheResults() {
        Desk desk;
        openStep(desk, 1, 3);
        press(desk, Qt::Key_PageDown);
        desk.click("What if…");
        desk.type("6\t17");
        desk.press(Qt::Key_Down); // In a field, this is not the clicker's key.
        desk.press(Qt::Key_PageDown);
        SHOWS(desk, "3 11 2 Bob 6 16 ? ?");
        desk.press(Qt::Key_PageDown);
        SHOWS(desk, "3 11 2 Bob 6 16 4 Bob");
        desk.click("Back to the lesson");
        SHOWS(desk, "6 16 4 Bob 3 11 2 Bob");
        desk.press(Qt::Key_I);
        desk.type("12");
        press(desk, Qt::Key_PageDown, 3);
        desk.click("Step 6: Every game on one map");
        SHOWS(desk, "A and B mark our own games, by their winners. 1 more is off the map.");
    }

    void theFirstMapHasCellsThatTheBackRowCanSee() {
        Desk desk;
        openStep(desk, 1, 6);
        desk.presentAt({1024, 768});
        SHOWS(desk, "0 4 8 12 16");
        QVERIFY(desk.shown<LessonMap>()->plot().cell({}).height() >= 20);
    }

    void theListingIsCopiedInTheChosenLanguage() {
        Desk desk;
        openStep(desk, 3, 2);
        desk.click("Go");
        desk.click("Copy");
        QCOMPARE(QGuiApplication::clipboard()->text(),
                 wholeProgram(Program::Loop, codeLanguages.back()));
        press(desk, Qt::Key_PageDown, 2);
        SHOWS(desk, "turns x y 0 5 16 1 4 12 2 3 8");
    }

    void theWayThatTheClassHasNotFoundIsNotGivenAway() {
        Desk desk;
        openStep(desk, 2, 1);
        desk.activity().send(intent::Take{{3, 4}});
        QVERIFY(tells(desk, "3 × 25 + 4 × 10 = 115. Is there another way?"));
        QVERIFY(!tells(desk, "9 × 10"));
    }

    void aWrongCallShowsTheMoveThatRefutesIt() {
        Desk desk;
        openStep(desk, 2, 3);
        press(desk, Qt::Key_PageDown, 2 * 3);
        desk.doubleClick("Call L");
        SHOWS(desk, "Not L. Taking 9 leaves the other player 0, an L.");
        QVERIFY(!desk.enabled("Call W"));
        desk.press(Qt::Key_PageDown);
        desk.press(Qt::Key_W);
        QVERIFY(!desk.settings.preferences().whiteTable);
        SHOWS(desk,
              "Not W. Taking 4 leaves 9, a W. Taking 9 leaves 4, a W. You have no other move.");
        EVENTUALLY(desk.announced().contains("Not W."));
        desk.click("Back");
        desk.click("Call L");
        SHOWS(desk,
              "Right. Taking 4 leaves 9, a W. Taking 9 leaves 4, a W. You have no other move.");
    }

    void theClickerWinsTheRematchWithPartners() {
        Desk desk;
        openStep(desk, 2, 5);
        press(desk, Qt::Key_PageDown, 2);
        SHOWS(desk, "Start with the move that we found.");
        press(desk, Qt::Key_PageDown, 3);
        SHOWS(desk, "You win, against perfect play!");
        const Match& match = desk.activity().match();
        QCOMPARE(match.moveAt(0), (Coins{3, 4}));
        QCOMPARE(match.moveAt(1) + match.moveAt(2), match.rules().round());
        QCOMPARE(match.moveAt(3) + match.moveAt(4), match.rules().round());
    }

    void theSweepRepaintsOnlyTheCellsThatItFills() {
        struct Frames : QObject {
            bool eventFilter(QObject* /*watched*/, QEvent* event) override {
                if (const auto* paint = dynamic_cast<QPaintEvent*>(event)) {
                    areas << std::accumulate(paint->region().begin(), paint->region().end(), 0,
                                             [](int sum, const QRect& part) {
                                                 return sum + part.width() * part.height();
                                             });
                }
                return false;
            }
            QList<int> areas;
        } frames;
        Desk desk;
        openStep(desk, 2, 6);
        press(desk, Qt::Key_PageDown);
        desk.setPace(Pace::Slow);
        auto* map = desk.shown<LessonMap>();
        const auto greyAt = [&](Coins piles) {
            return qGray(map->grab().toImage().pixel(map->plot().cell(piles).center().toPoint()));
        };
        desk.press(Qt::Key_PageDown);
        // Stepped by hand, so that a frame fills as many cells on any machine.
        auto* sweep = map->findChild<QVariantAnimation*>();
        QCOMPARE(sweep->state(), QAbstractAnimation::Running);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        map->installEventFilter(&frames);
        for (int frame = 0; frame < 5; ++frame) {
            sweep->setCurrentTime(sweep->currentTime() + sweep->duration() / 50);
            QCoreApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        }
        QCOMPARE(frames.areas.size(), 5);
        QVERIFY(std::ranges::max(frames.areas) < map->width() * map->height() / 20);
        desk.setPace(Pace::Instant);
        QVERIFY(greyAt({1, 19}) > 200);
        desk.press(Qt::Key_PageUp);
        QVERIFY(greyAt({1, 19}) < 100);
    }

    void typedPilesAreCountedUpToTheLimit() {
        Desk desk;
        openStep(desk, 3, 3);
        press(desk, Qt::Key_PageDown);
        for (const char* field : {"Number of 75s", "Number of 10s"}) {
            desk.retype(field, "10^17");
        }
        SHOWS(desk, "25,000,000,000,000,000 times, once for each turn.");
        desk.type("0");
        SHOWS(desk,
              "“10^170” is not a number. Use a whole number from 0 to 1,000,000,000,000,000,000.");
        desk.press(Qt::Key_Escape);
        desk.press(Qt::Key_Left); // The field has given the keys back.
        SHOWS(desk, "How often does the loop run for these piles?");
    }

    void theLargestNumbersFitAProjector() {
        Desk desk;
        openStep(desk, 3, 3);
        desk.presentAt({1024, 768});
        lessons(desk).send(intent::SetPiles{{maxPile, maxPile - 1}});
        for (Count left = lessons(desk).moments().size(); left > 0; --left) {
            QCOMPARE(desk.flaw(), "");
            desk.press(Qt::Key_PageDown);
        }
        desk.click("Exit full screen");
        QVERIFY(!desk.window.presenting());
    }

    void aPresentedProgramHasThePageAndOneButtonForItsLanguage() {
        Desk desk;
        openStep(desk, 3, 2);
        desk.presentAt({1024, 768});
        QVERIFY(!desk.find("Copy"));
        QVERIFY(!desk.find("JavaScript"));
        desk.click("Programming language: Python");
        QVERIFY(desk.mentions("int64_t"));
    }

    void withNoChoiceTheCoinsHaveTheRoomAndStillCountUp() {
        Desk desk;
        openStep(desk, 1, 2);
        QVERIFY(!desk.mentions("Click coins"));
        desk.clickCoin(Pile::First, 0);
        SHOWS(desk, "75: add 40 more");
        desk.press(Qt::Key_Space);
        SHOWS(desk, "Alice wins, after 1 turn.");
    }

    void eachStripeOfTheMapCarriesItsNumberOfTurns() {
        Desk desk;
        openStep(desk, 1, 6);
        QVERIFY(!desk.mentions("0 0 1 1 2 2 3 3 4 4"));
        press(desk, Qt::Key_PageDown);
        QVERIFY(desk.mentions("0 0 1 1 2 2 3 3 4 4"));
    }

    void homeAndEndKeepADemonstrationsPiles() {
        Desk desk;
        desk.activities.enter<Lessons>().demonstrate(Match(Rules::classic(), {7, 30}));
        desk.press(Qt::Key_End);
        SHOWS(desk, "7 turns is odd, so Alice wins");
        desk.press(Qt::Key_Home);
        SHOWS(desk, "How can you make exactly 115?");
        QCOMPARE(desk.piles(), (Coins{7, 30}));
    }
};

TEST_AREA(LessonsTest)
#include "lessons_test.moc"
