#include "tests/support/desk.h"

#include "engine/solver.h"
#include "ui/model/activities.h"
#include "ui/model/autosave/autosave.h"
#include "ui/model/contests/climb.h"
#include "ui/model/contests/duel.h"
#include "ui/model/play/play.h"
#include "ui/view/controls/name_list.h"

#include <QTest>

// Whole games, contests and choices of player, made through the window.
namespace coin {

void Desk::play(const Game& game) {
    activities.enter<Play>().openGame(game);
}

void Desk::takeWay(bool well) {
    const Rules& rules = activity().rules();
    const Ways legal = activity().match().legalWays();
    Coins chosen = legal.front();
    for (const Coins way : legal) {
        chosen = wayWins(rules, piles(), way) == well ? way : chosen;
    }
    press(rules.forced() ? Qt::Key_Space : Qt::Key(Qt::Key_1 + rules.ways().indexOf(chosen)));
}

void Desk::playOut(bool well) {
    constexpr int longestGame = 200;
    for (int turn = 0; wait(), !activity().match().over(); ++turn) {
        QVERIFY(turn < longestGame);
        takeWay(well);
    }
}

void Desk::climbTo(Count stage) {
    ClimbState climb{.seed = 1, .step = 1'000};
    climb.winners.fill(Player::Alice, stage - 1);
    climb = Climb::withNextGame(climb);
    activities.players().editRecord([climb](PlayerRecord& record) { record.climb = climb; });
    activities.enter<Climb>().restore({});
    settleLayouts();
}

void Desk::duel(const QString& left, const QString& right) {
    playAs(left);
    Players& players = activities.players();
    players.choose(players.findOrAdd(right), Players::Role::Friend);
    activities.enter<Duel>().send(intent::Begin{});
    settleLayouts();
}

void Desk::claim(bool right) {
    const Rules& rules = activity().rules();
    const Player decider = activity().match().mover();
    const bool starts = moverWins(rules, piles()) == right;
    if (rules.forced()) {
        press((starts ? decider : other(decider)) == Player::Alice ? Qt::Key_1 : Qt::Key_2);
    } else if (starts) {
        takeWay(right);
    } else {
        press(Qt::Key(Qt::Key_1 + rules.ways().size()));
    }
}

void Desk::playDuel(const QString& games) {
    for (const QChar game : games) {
        if (!activity().deciding()) {
            press(Qt::Key_Return);
        }
        claim(game.isUpper());
        press(game.toLower() == u'b' ? Qt::Key_1 : Qt::Key_2);
        if (store != nullptr) {
            store->finish();
        }
        playOut();
    }
}

void Desk::playAs(const QString& name) {
    activities.players().choose(activities.players().findOrAdd(name));
}

void Desk::typePlayer(const QString& name) {
    retype("Name", name);
    press(Qt::Key_Return);
}

void Desk::clickName(const QString& name) const {
    settleLayouts();
    auto* list = shown<NameList>();
    QVERIFY(list != nullptr);
    const QList<QListWidgetItem*> items = list->findItems(name, Qt::MatchExactly);
    QCOMPARE(items.size(), 1);
    list->scrollToItem(items.first());
    hands::click(list->viewport(), list->visualItemRect(items.first()).center());
}

void Desk::call(Player winner) {
    const Player starter = moverWins(activity().rules(), piles()) ? winner : other(winner);
    if (!activity().deciding() || activity().rules().forced()) {
        press(starter == Player::Alice ? Qt::Key_1 : Qt::Key_2);
    } else if (starter == activity().match().mover()) {
        takeWay(true);
    } else {
        press(Qt::Key(Qt::Key_1 + activity().rules().ways().size()));
    }
    playOut();
}

} // namespace coin
