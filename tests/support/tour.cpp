#include "tests/support/tour.h"

#include "ui/model/puzzles/puzzles.h"
#include "ui/view/pages/new_game_page.h"

namespace coin {
namespace {

struct Tourist {
    Desk& desk;
    const std::function<void()>& look;

    void stop() const {
        desk.wait();
        if (!QTest::currentTestFailed()) {
            look();
        }
    }
    void press(std::initializer_list<Qt::Key> keys, Qt::KeyboardModifiers modifiers = {}) const {
        for (const Qt::Key key : keys) {
            desk.press(key, modifiers);
            stop();
        }
    }
    void playOut(bool well) const {
        desk.playOut(well);
        stop();
    }

    void games() const {
        for (const Rules& rules :
             {Rules::classic(), Rules::twoWays(), Rules::fourWays(Ending::LastMoveLoses),
              Rules::make({2, 1}, 100).value()}) {
            for (const Coins piles : {Coins{0, 0}, Coins{10, 40}, Coins{10'000, 10'000}}) {
                desk.play(friends(piles, rules));
                press({Qt::Key_Up, Qt::Key_H, Qt::Key_H, Qt::Key_Y, Qt::Key_Y, Qt::Key_G, Qt::Key_2,
                       Qt::Key_G});
            }
        }
        for (const Rules& rules : {Rules::classic(), Rules::twoWays()}) {
            for (const bool well : {true, false}) {
                desk.play(
                    {Match(rules, {11, 50}), {{}, {{}, well ? Level::Easy : Level::Perfect}}});
                playOut(well);
            }
        }
    }

    void newGame() const {
        press({Qt::Key_N}, Qt::ControlModifier);
        press({Qt::Key_Left, Qt::Key_Right, Qt::Key_Right, Qt::Key_Right});
        desk.click(NewGamePage::tr("Choose"));
        stop();
        press({Qt::Key_Left, Qt::Key_Return});
        press({Qt::Key_H, Qt::Key_H});
        call(Player::Bob);
    }

    /// A medal, and then the two losses that lead to a chapter.
    void deals() const {
        const Rules rules = Rules::twoWays(Ending::LastMoveLoses);
        for (const Player winner :
             {Player::Alice, Player::Alice, Player::Alice, Player::Bob, Player::Bob}) {
            desk.activity().send(intent::NewDeal{versusComputer({}, rules)});
            stop();
            call(winner);
        }
        desk.activity().send(intent::NewDeal{versusComputer({})});
        press({Qt::Key_2, Qt::Key_Return});
        desk.activity().send(intent::AskWhoPlays{});
        desk.type("Su");
        press({Qt::Key_Return, Qt::Key_PageUp, Qt::Key_PageUp});
    }

    void puzzles() const {
        press({Qt::Key_2}, Qt::ControlModifier);
        for (const Puzzles::Id id : {Puzzles::Id{1, 1}, {2, 1}, {3, 1}, {4, 6}, {5, 1}, {6, 6}}) {
            desk.activities.get<Puzzles>().send(intent::OpenPuzzle{id});
            stop();
            desk.activity().send(intent::SetAside{9});
            press({Qt::Key_H, Qt::Key_H});
            if (id.chapter <= 2) {
                press({Qt::Key_G, Qt::Key_G, Qt::Key_1, Qt::Key_Return, Qt::Key_Return, Qt::Key_2,
                       Qt::Key_Return});
                continue;
            }
            call(Player::Bob);
            press({Qt::Key_Y, Qt::Key_Y, Qt::Key_Return});
            call(Player::Alice);
        }
        desk.activities.get<Puzzles>().send(intent::OpenPuzzle{{4, 1}});
        press(
            {Qt::Key_Space, Qt::Key_Return, Qt::Key_1, Qt::Key_2, Qt::Key_Return, Qt::Key_Return});
        press({Qt::Key_2}, Qt::ControlModifier);
        desk.activities.get<Puzzles>().openSet(
            {"7B", Rules::twoWays(), Task::Win, std::vector<Position>(30, {{10, 40}})});
        call(Player::Bob);
        press({Qt::Key_2}, Qt::ControlModifier);
        for (const char* name : {"Li", "Jo"}) {
            desk.activity().send(intent::AskWhoPlays{});
            stop();
            desk.activities.closeChooser(desk.activities.players().add(name));
            stop();
        }
        for (int number = 1; number <= 6; ++number) {
            desk.activity().send(intent::OpenPuzzle{{3, number}});
            call(Player::Alice);
        }
    }

    void call(Player winner) const {
        desk.call(winner);
        stop();
    }

    void climb(const QString& winners) const {
        for (const QChar winner : winners) {
            desk.activity().send(intent::DealAgain{});
            desk.activity().send(intent::SetAside{9});
            stop();
            call(winner == u'a' ? Player::Alice : Player::Bob);
        }
        desk.activity().send(intent::LookBack{true});
        stop();
        desk.activity().send(intent::LookBack{false});
    }

    void climbs() const {
        desk.climbTo(1);
        climb("aabaaaaaaaa");
        climb("abb");
    }

    void duel(const QString& games) const {
        for (const QChar game : games) {
            desk.activity().send(intent::SetAside{9});
            stop();
            desk.claim(game.isUpper());
            stop();
            desk.press(game.toLower() == u'b' ? Qt::Key_1 : Qt::Key_2);
            look();
            stop();
            playOut(true);
            press({Qt::Key_Return});
        }
    }

    /// The longest duel there is, and then the start of one with the classic coins.
    void duels() const {
        desk.playAs("Jo");
        press({Qt::Key_4}, Qt::ControlModifier);
        press({Qt::Key_Right, Qt::Key_Left});
        desk.duel("Jo", "Li");
        duel("bbppPPBBbbBp");
        press({Qt::Key_4}, Qt::ControlModifier);
        press({Qt::Key_Left, Qt::Key_Return});
        duel("BBBBBBPb");
    }
};

} // namespace

void tour(Desk& desk, const std::function<void()>& look) {
    const Tourist tourist{desk, look};
    tourist.games();
    tourist.newGame();
    tourist.deals();
    tourist.puzzles();
    tourist.climbs();
    tourist.duels();
}

} // namespace coin
