#include "tests/support/area.h"
#include "tests/support/scratch.h"
#include "ui/model/players/ledger_json.h"
#include "ui/model/players/players.h"
#include "ui/model/text/language.h"

#include <QSignalSpy>

using namespace coin;

namespace {

/// Saves as the autosave does, by way of the file's text.
void save(Players& window, QJsonObject& file) {
    Losses losses;
    Ledger ledger = file.isEmpty() ? Ledger() : json::ledger(file, losses);
    QVERIFY(losses.isEmpty());
    ledger.apply(window.unsaved());
    file = json::of(ledger);
    window.takeUp(ledger);
}

Attempt attemptAt(const QString& key, Attempt::Phase phase = Attempt::Phase::Playing) {
    return {key, {5, 16}, Match(Rules::classic(), {5, 16}), phase};
}

void earnStar(Players& window, const QString& key) {
    window.editRecord([key](PlayerRecord& record) {
        record.keep({.mark = Mark::Star, .hadFirstTry = true, .step = 1}, attemptAt(key));
    });
}

void winAgainstComputer(Players& window) {
    const ScoreKey key =
        window.roster().scoreKeyOf({.seats = window.seated(Game{}.seats)}, Player::Alice);
    window.edit([key](Roster& roster) { roster.addWin(key); });
}

QStringList namesIn(const Players& window) {
    QStringList names;
    for (const PlayerId& id : window.everyone()) {
        names << window.recordOf(id).name;
    }
    return names;
}

} // namespace

/// The record of players, with no activity and no file.
class RosterTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setLanguage("en"); }

    void namesAreEqualWhateverTheirCaseSpacingOrForm() {
        Players players;
        const PlayerId jose = players.add("Jos\u00E9  Groß");
        QCOMPARE(players.findOrAdd(" JOSE\u0301 GROß "), jose);
        QCOMPARE(players.add("alice"), players.idOf());
        QCOMPARE(namesIn(players), (QStringList{"Alice", "Bob", "Jos\u00E9 Groß"}));
    }

    void aDotlessIIsALetterOfItsOwn() {
        Players players;
        QVERIFY(players.findOrAdd("Sıla") != players.findOrAdd("Sila"));
    }

    void anEmptyNameATakenOneAndOneTooManyAreRefused() {
        Players players;
        const PlayerId mia = players.add("Mia");
        QCOMPARE(failureOf([&] { players.add(" \u200B"); }), "Type a name first.");
        QCOMPARE(
            failureOf([&] { players.add("mia"); }),
            "There is a player called “Mia” already. Choose them in the list, or type another name.");
        QCOMPARE(failureOf([&] { players.rename(mia, "bob"); }),
                 "There is a player called “Bob” already. Type another name.");
        QCOMPARE(failureOf([&] { players.rename(mia, "MIA"); }), QString());
        for (int pupil = 2; pupil <= 200; ++pupil) {
            players.add(QString("Pupil %1").arg(pupil));
        }
        QCOMPARE(failureOf([&] { players.add("One more"); }),
                 "This computer has 200 players, which is the most it can keep. Remove one first.");
    }

    void theUnnamedPlayerKeepsEverythingUnderANewName() {
        Players players;
        earnStar(players, "1.1");
        players.rename(players.idOf(), "Mia");
        QCOMPARE(players.record().puzzles["1.1"].mark, Mark::Star);
        players.choose(players.findOrAdd("Alice"));
        QVERIFY(players.record().puzzles.isEmpty());
        QCOMPARE(namesIn(players), (QStringList{"Alice", "Bob", "Mia"}));
    }

    void removingAPlayerTakesTheirScoresAndDuels() {
        Players players;
        const PlayerId mia = players.add("Mia");
        players.choose(mia);
        winAgainstComputer(players);
        players.edit([mia](Roster& roster) { roster.keepDuel({mia, "bob"}, {}, {}); });
        players.remove(mia);
        QCOMPARE(players.record().name, "Alice");
        QVERIFY(players.roster().scores.isEmpty());
        QVERIFY(players.roster().duels.isEmpty());
    }

    void theComputerNeverHasTheHumansName() {
        Players players;
        players.choose(players.findOrAdd("Bob"));
        const Game game{.seats = players.seated(Game{}.seats)};
        QCOMPARE(game.name(Player::Alice), "Bob");
        QCOMPARE(game.name(Player::Bob), "Alice");
        QCOMPARE(players.record(Players::Role::Friend).name, "Alice");
    }

    void aDuelIsTheSameFromEitherSeat() {
        Roster roster;
        DuelState match{.results = {{Player::Alice, 1}},
                        .match = Match(Rules::twoWays(), {10, 37})};
        match.match.play({1, 9});
        roster.keepDuel({"bob", "alice"}, {}, match);
        QCOMPARE(roster.duelOf({"bob", "alice"}), match);
        const DuelState swapped = roster.duelOf({"alice", "bob"}).value();
        QCOMPARE(swapped.pointsOf(Player::Bob), 1);
        QCOMPARE(swapped.match.mover(), Player::Alice);
    }

    void twoWindowsThatAddOneNameGetOnePlayerWithBothResults() {
        QJsonObject file;
        Players one;
        Players two;
        one.choose(one.add("Mia"));
        two.choose(two.add("MIA"));
        earnStar(one, "1.1");
        earnStar(two, "1.2");
        winAgainstComputer(one);
        winAgainstComputer(two);
        for (Players* window : {&one, &two, &one}) {
            save(*window, file);
        }
        QCOMPARE(two.idOf(), one.idOf());
        QCOMPARE(one.record().puzzles.keys(), (QStringList{"1.1", "1.2"}));
        QCOMPARE(one.roster().scores.values(), QList<Count>{2});
        QCOMPARE(one.roster(), two.roster());
    }

    void aResultFollowsAPlayerWhomAnotherWindowRenames() {
        QJsonObject file;
        Players one;
        Players two;
        one.rename(one.idOf(), "Mia");
        earnStar(two, "1.1");
        save(one, file);
        save(two, file);
        QCOMPARE(two.record().name, "Mia");
        QCOMPARE(two.record().puzzles["1.1"].mark, Mark::Star);
    }

    void aWindowIsToldWhenItsPlayerIsRemoved() {
        QJsonObject file;
        Players one;
        Players two;
        const QSignalSpy lost(&two, &Players::lost);
        one.remove(one.idOf());
        earnStar(two, "1.1");
        save(one, file);
        save(two, file);
        QCOMPARE(lost.size(), 1);
        QVERIFY(two.record().puzzles.isEmpty());
    }

    void anEditThatIsSavedTwiceCountsOnce() {
        Players players;
        winAgainstComputer(players);
        Ledger ledger;
        ledger.apply(players.unsaved());
        winAgainstComputer(players);
        ledger.apply(players.unsaved());
        QCOMPARE(ledger.roster.scores.values(), QList<Count>{2});
    }

    void theFirstTryThatIsStoredFirstStands() {
        PlayerRecord record;
        record.keep({.mark = Mark::Tried, .hadFirstTry = true, .step = 1}, attemptAt("1.1"));
        record.keep({.mark = Mark::Star, .hadFirstTry = true, .step = 1}, attemptAt("1.1"));
        QCOMPARE(record.puzzles["1.1"].mark, Mark::Solved);
    }

    void onlyTheLatestAttemptsWait() {
        PlayerRecord record;
        record.keep({.step = 1}, attemptAt("solved", Attempt::Phase::Solved));
        for (int puzzle = 1; puzzle <= 30; ++puzzle) {
            record.keep({.step = 1}, attemptAt(QString::number(puzzle)));
            QVERIFY(record.attemptAt("solved") == nullptr);
        }
        QCOMPARE(record.attempts.size(), 24);
        QCOMPARE(record.attempts.first().key, "7");
    }

    void everyFieldComesBackFromTheFile() {
        ClimbState climb{.match = Match(Rules::classic(), {1, 4}, Player::Bob),
                         .phase = ClimbState::Phase::Settled,
                         .shown = true,
                         .winners = {Player::Alice, Player::Bob},
                         .finaleWaits = true,
                         .firstStage = 3,
                         .setsRecord = true,
                         .seed = 6,
                         .number = 7,
                         .step = 8};
        climb.match.play({1, 4});
        Ledger ledger{.receipts = {{"window", 9}}};
        ledger.roster.players["mia"] = {.name = "Mia",
                                        .puzzles = {{"1.1", {Mark::Solved, true, 2, 3}}},
                                        .attempts = {attemptAt("1.1")},
                                        .finishedChapter = 4,
                                        .climb = climb,
                                        .bestClimb = 5,
                                        .runs = {{"rules", {6, 7}}},
                                        .table = "games"};
        ledger.roster.aliases["other"] = "mia";
        ledger.roster.addWin({"rules", "mia", "bob"});
        ledger.roster.keepDuel({"mia", "bob"}, {},
                               {.kind = DuelState::Kind::Hard,
                                .length = 10,
                                .opener = Player::Bob,
                                .results = {{Player::Alice, 2, true}},
                                .phase = DuelState::Phase::Playing,
                                .match = Match(Rules::classic(), {5, 16}, Player::Bob),
                                .answer = DuelState::Answer::Believe,
                                .recent = {{5, 16}},
                                .tally = {{3, 4}, 5}});
        Losses losses;
        const Ledger read = json::ledger(json::of(ledger), losses);
        QVERIFY(losses.isEmpty());
        QCOMPARE(read.roster, ledger.roster);
        QCOMPARE(read.receipts, ledger.receipts);
    }
};

TEST_AREA(RosterTest)
#include "roster_test.moc"
