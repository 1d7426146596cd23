#include "engine/decision.h"
#include "engine/plan.h"
#include "tests/support/area.h"
#include "tests/support/trials.h"
#include "ui/model/contests/climb.h"
#include "ui/model/contests/stage.h"
#include "ui/model/play/play.h"
#include "ui/model/puzzles/puzzles.h"

#include <QTest>
#include <functional>
#include <map>
#include <ranges>
#include <set>

using namespace coin;

namespace {

/// The number of the way that wins sharp piles, or 0 for going second.
Count rightAnswer(const Rules& rules, Coins piles) {
    const Decision decision = winningDecisions(rules, piles).at(0);
    return decision ? rules.ways().indexOf(*decision) + 1 : 0;
}

/// Gives that answer, and then plays as well as can be. Gives the number of later choices.
int decide(Activity& table, Count answer) {
    const Ways legal = table.match().legalWays();
    if (answer == 0) {
        table.send(intent::LetStart{other(table.match().mover())});
    } else if (!table.deciding()) {
        table.send(intent::LetStart{Player::Alice});
    } else {
        const Coins way = table.rules().ways()[answer - 1];
        table.send(intent::Take{legal.contains(way) ? way : legal.front()});
    }
    int replies = 0;
    while (!table.match().over()) {
        if (table.playsItself()) {
            table.send(intent::SkipToEnd{});
        } else if (table.game().computerToMove()) {
            table.send(intent::Next{});
        } else {
            const Match& match = table.match();
            table.send(intent::Take{
                planFor(match.rules(), match.piles()).opening.value_or(match.legalWays().front())});
            ++replies;
        }
    }
    return replies;
}

void guess(Puzzles& puzzles, bool goesSecond, Random& random) {
    if (puzzles.current().chapter == 2) {
        puzzles.send(intent::AddCoins{oneOf(Pile(random.below(2)))});
        puzzles.send(intent::Submit{});
        return;
    }
    puzzles.send(intent::SetAside{1});
    const bool guided = puzzles.current() == PuzzleId{4, 1};
    decide(puzzles, goesSecond || guided ? 0 : random.below(puzzles.rules().ways().size() + 1));
}

/// What a window holds, for a player who presses as fast as a test does.
struct Table {
    Table() {
        settings.pressDelay = {};
        settings.set(&Preferences::pace, Pace::Instant);
    }

    Settings settings;
    Players players;
};

} // namespace

class ContestTest : public QObject {
    Q_OBJECT

private slots:
    void everyStageDealsSharpSmallPilesAndEachAnswerEquallyOften() {
        constexpr int deals = trials(1'500);
        Random random(1);
        for (Count index = 0; index < Stage::count + Stage::kindsPastTop; ++index) {
            const Stage& stage = Stage::at(index);
            std::map<Count, int> answers;
            Coins last;
            for (int deal = 0; deal < deals; ++deal) {
                const Rules rules = stage.rulesFor(deal / 10);
                const Coins piles = stage.deal(rules, last, random);
                QVERIFY(piles != std::exchange(last, piles));
                QVERIFY(isSharp(rules, piles));
                QCOMPARE(rules.ways().size(), stage.ways);
                QVERIFY(timesFits(rules.round(), piles) <= (rules.forced() ? 3 : 2));
                ++answers[rightAnswer(rules, piles)];
            }
            QCOMPARE(std::ssize(answers), index == 3 ? 2 : stage.ways + 1);
            for (const auto& answer : answers) {
                VERIFY_OVER_ALL_TRIALS(std::abs(answer.second - deals / std::ssize(answers)) <
                                       deals / 25);
            }
        }
    }

    void theLastCoinsDifferFromClimbToClimb() {
        for (const Count index : {8, 9}) {
            std::set<std::tuple<Count, Count, Count>> met;
            for (Count climb = 500; climb < 520; ++climb) {
                const Rules rules = Stage::at(index).rulesFor(climb);
                QVERIFY(met.emplace(rules.values().first, rules.values().second, rules.target())
                            .second);
            }
        }
    }

    void noGuessOrHabitReachesTheTop() {
        constexpr int deals = trials(400);
        Random random(2);
        const std::map<QString, std::function<Count(const Rules&, Coins)>> habits{
            {"guess",
             [&](const Rules& rules, Coins) { return random.below(rules.ways().size() + 1); }},
            {"guess a way that fits",
             [&](const Rules& rules, Coins piles) {
                 const Ways legal = rules.ways().within(piles);
                 return 1 + rules.ways().indexOf(legal[random.below(legal.size())]);
             }},
            {"go second", [](const Rules&, Coins) { return 0; }},
            {"first way", [](const Rules&, Coins) { return 1; }},
            {"last way", [](const Rules& rules, Coins) { return rules.ways().size(); }},
            {"start on an odd first pile",
             [](const Rules&, Coins piles) { return piles.first % 2; }},
            {"start on an odd second pile",
             [](const Rules&, Coins piles) { return piles.second % 2; }},
            {"divide the money",
             [](const Rules& rules, Coins piles) {
                 return rules.worth(piles) / rules.target() % 2;
             }},
            {"take from the fuller pile", [](const Rules& rules, Coins piles) {
                 return piles.first * rules.round().second > piles.second * rules.round().first
                            ? rules.ways().size()
                            : 1;
             }}};
        for (const auto& [name, habit] : habits) {
            std::array<double, 3> withMisses{1, 0, 0};
            for (Count index = 0; index < Stage::count; ++index) {
                double right = 0;
                for (int deal = 0; deal < deals; ++deal) {
                    const Rules rules = Stage::at(index).rulesFor(deal);
                    const Coins piles = Stage::at(index).deal(rules, {}, random);
                    right += habit(rules, piles) == rightAnswer(rules, piles) ? 1.0 / deals : 0;
                }
                // A miss is followed by another try at the same stage.
                withMisses[1] += withMisses[0] * (1 - right);
                withMisses[2] += withMisses[1] * (1 - right);
                for (double& chance : withMisses) {
                    chance *= right;
                }
            }
            const double percent = 100 * (withMisses[0] + withMisses[1] + withMisses[2]);
            qInfo("%s: %.3f%% of climbs", qPrintable(name), percent);
            VERIFY_OVER_ALL_TRIALS(percent <= 0.5);
        }
    }

    void whoeverKnowsTheMethodClimbsOnWithFewRepliesAndMeetsNoCoinsTwice() {
        Table table;
        Climb climb(table.settings, table.players, 3);
        std::set<std::tuple<Count, Count, Count>> met;
        for (int stage = 1; stage <= 100; ++stage) {
            const Rules rules = climb.rules();
            if (stage >= 9) {
                QVERIFY(met.emplace(rules.values().first, rules.values().second, rules.target())
                            .second);
            }
            QVERIFY(decide(climb, rightAnswer(rules, climb.match().piles())) <= 4);
            QCOMPARE(climb.screen() == Screen::Finale, stage == 10);
            climb.send(intent::DealAgain{});
        }
        QCOMPARE(table.players.record().bestClimb, 100);
    }

    void aGuesserWhoPlaysRealClimbsRarelyReachesTheTop() {
        constexpr int climbs = trials(1'000);
        Table table;
        Climb climb(table.settings, table.players, 6);
        Random random(6);
        int tops = 0;
        while (climb.state().number < climbs) {
            decide(climb, random.below(climb.rules().ways().size() + 1));
            tops += climb.state().stageJustWon() == 10 ? 1 : 0;
            const bool over = climb.state().isOver();
            climb.send(over ? Intent(intent::StartOver{0}) : intent::DealAgain{});
        }
        qInfo("A guesser reached the top in %d of %d climbs", tops, climbs);
        VERIFY_OVER_ALL_TRIALS(tops <= climbs / 200);
    }

    void noOneDecisionIsRightInMostOfPlaysDeals() {
        constexpr int deals = trials(200);
        for (const Ending ending : {Ending::LastMoveWins, Ending::LastMoveLoses}) {
            for (const Rules& rules :
                 {Rules::classic(ending), Rules::twoWays(ending), Rules::fourWays(ending)}) {
                Table table;
                Play play(table.settings, table.players, 8);
                std::map<Count, int> right;
                for (int deal = 0; deal < deals; ++deal) {
                    play.send(intent::NewDeal{{Match(rules, {})}});
                    QVERIFY(play.deciding());
                    const std::vector<Decision> winning =
                        winningDecisions(rules, play.match().piles());
                    QVERIFY(!winning.empty());
                    for (const Decision& decision : winning) {
                        ++right[decision ? rules.ways().indexOf(*decision) + 1 : 0];
                    }
                }
                int most = 0;
                for (const auto& each : right) {
                    most = std::max(most, each.second);
                }
                qInfo("%d ways: one decision is right in %d%% of deals", int(rules.ways().size()),
                      100 * most / deals);
                VERIFY_OVER_ALL_TRIALS(most <= deals * 6 / 10);
            }
        }
    }

    void aGuesserEarnsFewStars_data() {
        QTest::addColumn<bool>("goesSecond");
        QTest::newRow("any answer") << false;
        QTest::newRow("always second") << true;
    }

    /// After every first try, the guesses go to the earliest puzzle without a star, where they are
    /// best.
    void aGuesserEarnsFewStars() {
        QFETCH(const bool, goesSecond);
        constexpr int players = trials(30);
        Random random(5);
        int stars = 0;
        for (int player = 0; player < players; ++player) {
            Table table;
            Puzzles puzzles(table.settings, table.players, std::uint64_t(player));
            const auto idOf = [](int index) { return PuzzleId{1 + index / 6, 1 + index % 6}; };
            const auto starred = [&](int index) {
                return puzzles.markOf(idOf(index)) == Mark::Star;
            };
            for (int decision = 0, next = 0; decision < 100; ++decision) {
                while (decision >= 36 && (starred(next) || next / 6 == 1)) {
                    ++next;
                }
                puzzles.send(intent::OpenPuzzle{idOf(decision < 36 ? decision : next)});
                guess(puzzles, goesSecond, random);
            }
            stars += int(std::ranges::count_if(std::views::iota(0, 36), starred));
        }
        qInfo("%.1f stars from 100 decisions", double(stars) / players);
        VERIFY_OVER_ALL_TRIALS(stars <= 17 * players);
    }
};

TEST_AREA(ContestTest)
#include "contest_test.moc"
