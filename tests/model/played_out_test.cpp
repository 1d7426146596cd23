#include "engine/random.h"
#include "tests/support/area.h"
#include "tests/support/brute_force.h"
#include "ui/model/session/played_out.h"
#include "ui/model/text/language.h"

#include <QTest>

#include <span>

using namespace coin;

namespace {

using CardKind = PlayedOut::Card::Kind;

/// Plays a line's cards through the rules, and asks the brute force at every turn.
struct LineCheck {
    [[nodiscard]] Player winner() const {
        return table.wins(int(match.piles().first), int(match.piles().second))
                   ? match.mover()
                   : other(match.mover());
    }
    void take(Coins way, Player keepsWin) {
        QVERIFY(match.play(way));
        QCOMPARE(winner(), keepsWin);
    }
    void follow(const PlayedOut::Card& card, Player wins) {
        QCOMPARE(card.player, match.mover());
        const Coins before = match.piles();
        const Rules& rules = match.rules();
        for (Count turn = 0; turn < card.turns; ++turn) {
            if (card.kind == CardKind::Rounds) {
                QVERIFY(card.player != wins);
                const Coins way = rules.ways()[turn / 2 % rules.ways().size()];
                take(turn % 2 == 0 ? way : rules.mirror(way), wins);
            } else if (card.kind == CardKind::Forced) {
                QCOMPARE(match.legalWays().size(), 1);
                take(match.legalWays().front(), wins);
            } else {
                take(card.coins, wins);
            }
        }
        QCOMPARE(card.kind == CardKind::Stuck ? match.piles() : before - match.piles(), card.coins);
    }

    const BruteForce& table;
    Match match;
};

void checkPicture(const Rules& rules, const BruteForce& table,
                  const PlayedOut::Question& question) {
    const PlayedOut picture({Match(rules, {})}, question);
    const Count all = rules.ways().within(question.piles).size() + (question.mayLetStart ? 1 : 0);
    QCOMPARE(std::ssize(picture.lines), std::clamp<Count>(all, 1, 5));
    for (const PlayedOut::Line& line : picture.lines) {
        const Player wins = line.wins ? question.chooser : other(question.chooser);
        const bool letsStart = line.cards.front().kind == CardKind::LetStart;
        LineCheck check{table, Match(rules, question.piles,
                                     letsStart ? other(question.chooser) : question.chooser)};
        QVERIFY(!line.decision || line.cards.front().coins == line.decision);
        for (const PlayedOut::Card& card : std::span(line.cards).subspan(letsStart ? 1 : 0)) {
            check.follow(card, wins);
        }
        QCOMPARE(line.cards.back().kind, CardKind::Stuck);
        QVERIFY(check.match.over());
        QCOMPARE(check.winner(), wins);
        QVERIFY(line.cards.size() <= (question.knowsRounds ? 6U : 8U));
    }
    const bool moverWins = table.wins(int(question.piles.first), int(question.piles.second));
    const bool isStuck = rules.ways().within(question.piles).empty();
    const bool canWin = question.mayLetStart ? !(isStuck && moverWins) : moverWins;
    QCOMPARE(std::ranges::any_of(picture.lines, &PlayedOut::Line::wins), canWin);
    QCOMPARE(std::ranges::count_if(picture.lines, &PlayedOut::Line::chosen),
             question.chosen ? 1 : 0);
}

BruteForce tableFor(const Rules& rules, Coins most) {
    return {int(rules.values().first), int(rules.values().second),
            int(rules.target()),       rules.ending() == Ending::LastMoveLoses,
            int(most.first),           int(most.second)};
}

PlayedOut::Question anyQuestion(const Rules& rules, Coins piles, Random& random) {
    PlayedOut::Question question{.piles = piles,
                                 .chooser = Player(random.below(2)),
                                 .mayLetStart = random.below(3) > 0,
                                 .knowsRounds = random.below(4) > 0};
    if (const Ways legal = rules.ways().within(piles); !legal.empty()) {
        const Coins chosen = legal[random.below(legal.size())];
        question.chosen.emplace(chosen);
        if (const Ways replies = rules.ways().within(piles - chosen); !replies.empty()) {
            question.reply = replies[random.below(replies.size())];
        }
    }
    return question;
}

} // namespace

class PlayedOutTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setLanguage("en"); }

    void everyLineIsALegalGameThatAgreesWithTheBruteForce() {
        Random random(1 + std::uint64_t(qEnvironmentVariableIntValue("COIN_SEED")));
        constexpr Coins most{70, 90};
        std::vector<Rules> all{Rules::twoWays(), Rules::fourWays(),
                               Rules::twoWays(Ending::LastMoveLoses),
                               Rules::fourWays(Ending::LastMoveLoses)};
        while (all.size() < 60) {
            const std::optional<Rules> rules =
                Rules::make({1 + random.below(12), 1 + random.below(12)}, 1 + random.below(60),
                            Ending(random.below(2)));
            if (rules && !rules->forced()) {
                all.push_back(*rules);
            }
        }
        for (const Rules& rules : all) {
            const BruteForce table = tableFor(rules, most);
            for (int trial = 0; trial < 100; ++trial) {
                const Coins piles{random.below(most.first), random.below(most.second)};
                checkPicture(rules, table, anyQuestion(rules, piles, random));
                QVERIFY(!QTest::currentTestFailed());
            }
        }
    }

    void itReadsAloudAsSentences() {
        const PlayedOut picture({Match(Rules::twoWays(), {}), {{"Mia", {}}, {{}, Level::Perfect}}},
                                {.piles = {7, 31},
                                 .chooser = Player::Alice,
                                 .mayLetStart = true,
                                 .chosen = Decision(Coins{1, 9})});
        QCOMPARE(picture.title, "Every choice from 7 and 31, played out");
        QCOMPARE(picture.lines.at(0).label, "You chose");
        QCOMPARE(
            picture.spoken(),
            (QStringList{
                "The choice that was made, which loses: Mia takes one 25 and nine 10s. Bob takes one 25 and nine 10s. For 1 round, Bob answers with partners. Mia is stuck at 1 and 0, and so loses.",
                "A choice that wins: Mia takes three 25s and four 10s. For 1 round, Mia answers with partners. Bob is stuck at 0 and 14, and so loses.",
                "A choice that loses: Mia lets Bob start. Bob takes three 25s and four 10s. For 1 round, Bob answers with partners. Mia is stuck at 0 and 14, and so loses."}));
    }

    void ofAThousandWaysItShowsFiveAndSaysSo() {
        const Rules rules = Rules::make({1, 1}, 1000).value();
        const PlayedOut picture(
            {Match(rules, {})},
            {.piles = {maxTablePile, maxTablePile}, .chooser = Player::Alice, .mayLetStart = true});
        QCOMPARE(picture.title, "5 of 1,002 choices from 10,000 and 10,000, played out");
        QVERIFY(picture.lines.back().wins);
    }
};

TEST_AREA(PlayedOutTest)
#include "played_out_test.moc"
