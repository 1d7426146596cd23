#include "tests/support/area.h"
#include "tests/support/brute_force.h"
#include "tests/support/desk.h"
#include "ui/model/contests/climb.h"
#include "ui/model/lacking.h"
#include "ui/model/puzzles/puzzles.h"
#include "ui/view/table/pile_view.h"

using namespace coin;

namespace {

/// Does only what the screen says, and can solve nothing but the coins that it shows.
struct ObedientPupil {
    [[nodiscard]] const Match& match() const { return desk.activity().match(); }
    [[nodiscard]] const Rules& rules() const { return match().rules(); }

    [[nodiscard]] Coins pilesInView() const {
        settleLayouts();
        QList<Count> counts;
        for (const PileView* pile : desk.window.findChildren<PileView*>()) {
            if (pile->isVisible()) {
                counts << pile->accessibleDescription().section(u' ', 0, 0).toLongLong();
            }
        }
        return {counts.value(0), counts.value(1)};
    }

    void setRoundsAside() const {
        for (int press = 0; press < 9; ++press) {
            settleLayouts();
            if (const QWidget* button = desk.find("Set a round aside");
                button != nullptr && button->isEnabled()) {
                desk.click("Set a round aside");
            }
        }
    }

    [[nodiscard]] std::optional<Coins> wayThatWinsInView() const {
        const Coins piles = pilesInView();
        const BruteForce table(int(rules().values().first), int(rules().values().second),
                               int(rules().target()), rules().ending() == Ending::LastMoveLoses,
                               int(piles.first), int(piles.second));
        for (const Coins way : rules().ways().within(piles)) {
            if (!table.wins(int(piles.first - way.first), int(piles.second - way.second))) {
                return way;
            }
        }
        return std::nullopt;
    }

    void take(Coins way) const {
        desk.press(rules().forced() ? Qt::Key_Space
                                    : Qt::Key(Qt::Key_1 + rules().ways().indexOf(way)));
    }

    void decide() const {
        setRoundsAside();
        const std::optional<Coins> way = wayThatWinsInView();
        desk.press(
            Qt::Key(Qt::Key_1 + (way ? rules().ways().indexOf(*way) : rules().ways().size())));
    }

    void answer() const {
        const Count last = match().played() - 1;
        if (last >= 0 && fits(rules().round(), match().pilesAt(last))) {
            take(rules().mirror(match().moveAt(last)));
        } else {
            take(wayThatWinsInView().value_or(match().legalWays().front()));
        }
    }

    void finish() const {
        for (int turn = 0; desk.wait(), turn < 99 && !match().over(); ++turn) {
            answer();
        }
        QVERIFY(match().over());
        QCOMPARE(match().winner(), Player::Alice);
    }

    void win() const {
        decide();
        finish();
    }

    /// "One more turn changes the winner, and that turn needs enough in both piles."
    void tip() const {
        const Coins way = rules().ways().front();
        const Coins missing = lacking((timesFits(way, pilesInView()) + 1) * way, pilesInView());
        desk.press(Qt::Key_1, {}, int(missing.first));
        desk.press(Qt::Key_2, {}, int(missing.second));
        desk.click("Check");
    }

    Desk& desk;
};

} // namespace

/// The game's own advice never loses.
class AdviceTest : public QObject {
    Q_OBJECT

private slots:
    void thePupilWinsEveryPuzzle() {
        Desk desk;
        const ObedientPupil pupil{desk};
        auto& puzzles = desk.activities.enter<Puzzles>();
        for (int index = 0; index < 36; ++index) {
            const PuzzleId id{1 + index / 6, 1 + index % 6};
            puzzles.openPuzzle(id);
            if (id.chapter == 2) {
                pupil.tip();
            } else if (id == PuzzleId{4, 1}) {
                desk.press(Qt::Key_Return);
                desk.wait();
                pupil.finish();
            } else {
                pupil.win();
            }
            QCOMPARE(puzzles.markOf(id), Mark::Star);
        }
    }

    void thePupilWinsEveryStage() {
        Desk desk;
        auto& climb = desk.activities.enter<Climb>();
        for (int stage = 0; stage < 4 * 16 && !QTest::currentTestFailed(); ++stage) {
            ObedientPupil{desk}.win();
            climb.send(stage % 16 == 15 ? Intent(intent::StartOver{0}) : intent::DealAgain{});
        }
        QCOMPARE(desk.activities.players().record().bestClimb, 16);
    }

    void thePupilWinsEveryDeal() {
        Desk desk;
        for (const Ending ending : {Ending::LastMoveWins, Ending::LastMoveLoses}) {
            for (const Rules& rules :
                 {Rules::classic(ending), Rules::twoWays(ending), Rules::fourWays(ending),
                  Rules::make({5, 4}, 44, ending).value()}) {
                for (int deal = 0; deal < 20 && !QTest::currentTestFailed(); ++deal) {
                    desk.activity().send(intent::NewDeal{versusComputer({}, rules)});
                    ObedientPupil{desk}.win();
                }
            }
        }
    }

    void upsideDownTheControlStopsARoundEarlyAndSaysWhy() {
        Desk desk(versusComputer({16, 35}, Rules::fourWays(Ending::LastMoveLoses)));
        desk.doubleClick("Set a round aside");
        QCOMPARE(ObedientPupil{desk}.pilesInView(), (Coins{8, 24}));
        SHOWS(desk, "No more can go, or the piles would be too small for a turn.");
        QVERIFY(desk.announced().contains("No more can go"));
        desk.click("Put it back");
        QCOMPARE(ObedientPupil{desk}.pilesInView(), (Coins{16, 35}));
    }

    void manyRoundsGoAsideAtOnePress() {
        Desk desk(friends({10'000, 10'000}, Rules::twoWays()));
        desk.click("Set 769 rounds aside");
        QCOMPARE(desk.activity().pilesInView(), (Coins{6'924, 3}));
    }
};

TEST_AREA(AdviceTest)
#include "advice_test.moc"
