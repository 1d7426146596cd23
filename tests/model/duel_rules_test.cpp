#include "engine/plan.h"
#include "tests/support/area.h"
#include "tests/support/launch.h"
#include "tests/support/scratch.h"
#include "tests/support/trials.h"
#include "ui/model/contests/duel.h"
#include "ui/model/contests/duel_deal.h"
#include "ui/model/players/ledger_json.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <functional>
#include <map>

using namespace coin;

namespace {

using Kind = DuelState::Kind;
using Answer = DuelState::Answer;

/// How a friend answers a claim that they cannot judge.
using Habit = std::function<bool(const DuelState&, Random&)>;

bool tossesACoin(const DuelState& /*duel*/, Random& random) {
    return random.below(2) == 0;
}

/// Two friends at a real table. Each knows a deal's answer with their chance in 100, and guesses
/// otherwise. After the decision both play without error.
struct Friends {
    Friends(Kind kind, std::uint64_t seed)
        : duel(Launch::unguarded(settings), players, seed), random(seed) {
        duel.chooseKind(kind);
        duel.send(intent::Begin{});
    }

    void playGame(PerPlayer<Count> knows, const Habit& believes) {
        const Match deal = duel.match();
        const Player decider = deal.mover();
        const Decision right = winningDecisions(deal.rules(), deal.piles()).at(0);
        const Ways legal = deal.legalWays();
        const Count guess = random.below(legal.size() + 1);
        Decision claim = guess < legal.size() ? Decision(legal[guess]) : std::nullopt;
        claim = random.below(100) < knows[decider] ? right : claim;
        duel.send(claim ? Intent(intent::Take{*claim}) : intent::LetStart{other(decider)});
        const bool judges = random.below(100) < knows[other(decider)];
        const bool believed = judges ? claim == right : believes(duel.state(), random);
        duel.send(intent::AnswerClaim{believed ? Answer::Believe : Answer::ProveIt});
        for (const Match* match = &duel.match(); !match->over(); match = &duel.match()) {
            const Coins way = planFor(match->rules(), match->piles())
                                  .opening.value_or(match->legalWays().front());
            duel.send(duel.playsItself() ? Intent(intent::SkipToEnd{}) : intent::Take{way});
        }
    }

    /// Gives the finished duel, and starts the rematch.
    DuelState playDuel(PerPlayer<Count> knows, const Habit& believes = tossesACoin) {
        for (playGame(knows, believes); !duel.state().isOver(); playGame(knows, believes)) {
            duel.send(intent::DealAgain{});
        }
        DuelState finished = duel.state();
        duel.send(intent::LookBack{false});
        duel.send(intent::Rematch{});
        // What a save does, or the edits would pile up.
        saved.apply(players.unsaved());
        players.takeUp(saved);
        return finished;
    }

    Settings settings;
    Players players;
    Duel duel;
    Random random;
    Ledger saved;
};

/// The scorer of each game, with a capital where it was for two points.
DuelState after(const QString& scorers) {
    DuelState duel{.phase = DuelState::Phase::Settled};
    for (const QChar scorer : scorers) {
        duel.results.append(
            {scorer.toLower() == u'a' ? Player::Alice : Player::Bob, scorer.isUpper() ? 2 : 1});
    }
    return duel;
}

/// The duel that a match of version 5 becomes. Its game is 2 and 7, which is over after one turn.
DuelState upgraded(const QString& winners, const QString& phase, bool moved) {
    QJsonObject file = QJsonDocument::fromJson(fixture("autosave-5.json")).object();
    QJsonArray words;
    for (const QChar winner : winners) {
        words.append(winner == u'a' ? "alice" : "bob");
    }
    const Count index = winners.size() - (phase == "settled" ? 1 : 0);
    QJsonArray moves;
    if (moved) {
        moves.append(QJsonArray{1, 4});
    }
    const QJsonObject game{{"format", "coin-game"},
                           {"version", 1},
                           {"piles", phase == "settled" ? QJsonArray{2, 7} : QJsonArray{5, 16}},
                           {"first", index % 2 == 0 ? "alice" : "bob"},
                           {"moves", moves}};
    const QJsonObject match{{"game", game},      {"phase", phase},          {"winners", words},
                            {"opener", "alice"}, {"won", QJsonArray{2, 3}}, {"drawn", 1}};
    QJsonObject players = file["players"].toObject();
    QJsonArray matches;
    matches.append(QJsonArray{"alice", "bob", match});
    players["matches"] = matches;
    file["players"] = players;
    const Scratch home;
    std::ignore = home.file("autosave.json", QJsonDocument(file).toJson());
    Launch launch(home.path());
    return launch.activities.players().roster().duelOf({"alice", "bob"}).value();
}

} // namespace

class DuelRulesTest : public QObject {
    Q_OBJECT

    static void addKinds() {
        QTest::addColumn<Kind>("kind");
        QTest::newRow("classic") << Kind::Classic;
        QTest::newRow("mixed") << Kind::Mixed;
        QTest::newRow("hard") << Kind::Hard;
    }

private slots:
    void itEndsOnceALeadCannotBeCaughtAndGoesOnWhileLevel() {
        for (const char* goesOn : {"", "AAAA", "AAAaB", "abababA", "abababab", "ababababA",
                                   "ababababAB", "abababababB"}) {
            QVERIFY2(!after(goesOn).isOver(), goesOn);
        }
        for (const char* over : {"AAAAa", "AAAAbb", "AbAbAba", "ababababAb", "ababababaa",
                                 "abababaB", "abababababab"}) {
            QVERIFY2(after(over).isOver(), over);
        }
        QCOMPARE(after("abababababab").leader(), std::nullopt);
        QCOMPARE(after("abababaB").leader(), Player::Bob);
    }

    void equalFriendsWinEquallyOftenWhoeverDecidesFirst_data() { addKinds(); }
    void equalFriendsWinEquallyOftenWhoeverDecidesFirst() {
        QFETCH(const Kind, kind);
        Friends friends(kind, 4);
        int won = 0;
        int wonByFirst = 0;
        for (int count = 0; count < trials(2'500); ++count) {
            const DuelState duel = friends.playDuel({50, 50});
            won += duel.leader() ? 1 : 0;
            wonByFirst += duel.leader() == duel.opener ? 1 : 0;
        }
        const double percent = 100.0 * wonByFirst / won;
        qInfo("The first to decide took %.1f%% of the %d duels that were won", percent, won);
        VERIFY_OVER_ALL_TRIALS(percent >= 48);
        VERIFY_OVER_ALL_TRIALS(percent <= 52);
    }

    void theMethodBeatsAGuesserWhateverTheirHabit_data() { addKinds(); }
    void theMethodBeatsAGuesserWhateverTheirHabit() {
        QFETCH(const Kind, kind);
        constexpr int duels = trials(500);
        const std::map<QString, Habit> habits{
            {"always believes", [](const DuelState&, Random&) { return true; }},
            {"always doubts", [](const DuelState&, Random&) { return false; }},
            {"tosses a coin", tossesACoin},
            {"doubts when behind",
             [](const DuelState& duel, Random&) { return duel.leader() != Player::Alice; }}};
        for (const auto& [name, habit] : habits) {
            Friends friends(kind, 7);
            int won = 0;
            for (int count = 0; count < duels; ++count) {
                won += friends.playDuel({100, 0}, habit).leader() == Player::Alice ? 1 : 0;
            }
            qInfo("Against one who %s, the method won %d of %d", qPrintable(name), won, duels);
            VERIFY_OVER_ALL_TRIALS(won >= duels * 97 / 100);
        }
    }

    void dealsAreSharpNewAndAlikeAndFavourNoDecision_data() { addKinds(); }
    void dealsAreSharpNewAndAlikeAndFavourNoDecision() {
        QFETCH(const Kind, kind);
        constexpr int duels = trials(400);
        constexpr Count games = 12;
        Random random(9);
        DuelState duel{.kind = kind};
        std::map<std::pair<Count, Count>, int> right;
        QList<Coins> before;
        for (int count = 0; count < duels; ++count) {
            QList<Coins> dealt;
            for (Count game = 0; game < games; ++game) {
                const Match last = duel.match;
                duel.begin(dealNext(duel, random));
                const Rules& rules = duel.match.rules();
                const Coins piles = duel.match.start();
                QVERIFY(isSharp(rules, piles));
                QVERIFY(!dealt.contains(piles));
                QVERIFY(!before.contains(piles));
                dealt << piles;
                if (game % 2 == 1) {
                    const Count turns = usualTurns(rules, piles);
                    const Count apart = std::abs(turns - usualTurns(last.rules(), last.start()));
                    QVERIFY2(apart <= std::max<Count>(turns / 12, 1),
                             qPrintable(QString("game %1: %2 turns").arg(game).arg(apart)));
                    QCOMPARE(rules.ways().size(), last.rules().ways().size());
                    QCOMPARE(rules.ending(), last.rules().ending());
                }
                const Decision way = winningDecisions(rules, piles).front();
                ++right[{game, way ? rules.ways().indexOf(*way) : -1}];
                duel.results.append({Player::Alice, 1});
            }
            before = dealt;
            duel = duel.ended();
        }
        int most = 0;
        for (const auto& each : right) {
            most = std::max(most, each.second);
        }
        qInfo("In any one game, a decision is right in at most %d%% of deals", 100 * most / duels);
        VERIFY_OVER_ALL_TRIALS(most <= duels * 6 / 10);
    }

    void eachKindDealsItsCoinsInOrder() {
        const auto waysOf = [](Kind kind) {
            Random random(1);
            DuelState duel{.kind = kind};
            QString ways;
            for (; duel.results.size() < 10; duel.results.append({Player::Alice, 1})) {
                duel.begin(dealNext(duel, random));
                const Rules& rules = duel.match.rules();
                if (hasHugePiles(duel.match)) {
                    ways += "huge ";
                } else if (rules.target() != 115) {
                    ways += "new ";
                } else {
                    ways += QString::number(rules.ways().size()) +
                            (rules.ending() == Ending::LastMoveLoses ? "u " : " ");
                }
            }
            return ways.trimmed();
        };
        QCOMPARE(waysOf(Kind::Classic), "1 1 1 1 1u 1u huge huge huge huge");
        QCOMPARE(waysOf(Kind::Mixed), "1 1 2 2 2 2 4 4 new new");
        QCOMPARE(waysOf(Kind::Hard), "2 2 2u 2u 4 4 new new new new");
    }

    /// A change is stored only over the very state that it was made to.
    void everyStateIsReadBackAsItWasWritten() {
        Friends friends(Kind::Mixed, 3);
        int states = 0;
        QObject::connect(&friends.players, &Players::edited, this, [&] {
            Losses losses;
            const Roster& roster = friends.players.roster();
            QCOMPARE(json::ledger(json::of(Ledger{roster}), losses).roster, roster);
            ++states;
        });
        for (int count = 0; count < 20; ++count) {
            friends.playDuel({50, 50});
        }
        friends.duel.send(intent::EndDuel{});
        QVERIFY(states > 400);
    }

    void aHalfPlayedMatchGoesOnAsADuel() {
        const DuelState early = upgraded("aab", "choosing", false);
        QCOMPARE(early.kind, Kind::Mixed);
        QCOMPARE(early.length, 8);
        QCOMPARE(early.phase, DuelState::Phase::Deciding);
        QCOMPARE(early.decider(), Player::Bob);
        QCOMPARE(early.match.start(), (Coins{5, 16}));
        QCOMPARE(early.pointsOf(Player::Alice), 2);
        QCOMPARE(early.tally, (Tally{{2, 3}, 1}));
        QCOMPARE(upgraded("ababab", "choosing", false).length, 10);
        QCOMPARE(upgraded("ababababababa", "choosing", false).length, 16);
        QCOMPARE(upgraded("aab", "playing", true).answer, Answer::ProveIt);
        for (const char* winners : {"aaaaa", "aaaaab", "ababababababab"}) {
            QVERIFY2(!upgraded(winners, "settled", true).isOver(), winners);
        }
    }

    void aFinishedMatchStaysFinished() {
        for (const char* winners : {"aaaaaa", "baaaaaa", "ababababababaa", "abababababababab"}) {
            const DuelState duel = upgraded(winners, "settled", true);
            QVERIFY2(duel.isOver(), winners);
            QCOMPARE(duel.tally, (Tally{{2, 3}, 1}));
        }
    }
};

TEST_AREA(DuelRulesTest)
#include "duel_rules_test.moc"
