#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "ui/view/table/turn_row_view.h"
#include "ui/view/why/why_view.h"

#include <QRegularExpression>

using namespace coin;

/// What is hidden is hidden everywhere.
class SecretsTest : public QObject {
    Q_OBJECT

private slots:
    void oneSwitchHidesEverySpoiler() {
        static const QRegularExpression spoiler(
            R"(will win|can win|the last turn|(Alice|Bob|move|which) (wins|loses)|odd|even|enough for \d|last \d|Then \w+ cannot|\d (whole|more) round|round [2-9]|to come|[✓✗]|let the win|threw)");
        for (const Rules& rules :
             {Rules::classic(), Rules::twoWays(), Rules::make({1, 1}, 9).value()}) {
            for (const bool grouped : {false, true}) {
                Desk desk(friends({10, 40}, rules));
                desk.press(Qt::Key_G, {}, grouped ? 1 : 0);
                desk.press(rules.forced() ? Qt::Key_Space : Qt::Key_2);
                QVERIFY(desk.painted().text.contains(spoiler) &&
                        desk.unpainted().contains(spoiler));
                desk.press(Qt::Key_P);
                QCOMPARE(spoiler.match(desk.painted().text + desk.unpainted()).captured(),
                         QString());
            }
        }
    }

    void withAnswersHiddenThereIsNoPanel() {
        Desk desk(friends({10, 40}, Rules::twoWays()));
        desk.press(Qt::Key_1);
        desk.click("Why");
        SHOWS(desk, "Every choice from 9 and 31, played out");
        desk.press(Qt::Key_P);
        QVERIFY(!desk.find("Every choice"));
    }

    void hiddenBundlesLookTheSameForOddAndEven() {
        const auto bundles = [](Count turns) {
            Desk desk(friends({turns, 4 * turns}));
            desk.type("pg");
            return desk.shown<TurnRowView>()->grab().toImage();
        };
        QCOMPARE(bundles(40), bundles(41));
    }
};

TEST_AREA(SecretsTest)
#include "secrets_test.moc"
