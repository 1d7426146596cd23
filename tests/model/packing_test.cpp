#include "engine/random.h"
#include "tests/support/area.h"
#include "ui/model/files/packed_match.h"
#include "ui/model/upgrades/sixth.h"

#include <QJsonDocument>
#include <QTest>

using namespace coin;

namespace {

Match playedAtRandom(const Rules& rules, Coins piles, Random& random) {
    Match match(rules, piles, Player(random.below(2)));
    while (!match.over()) {
        match.play(match.legalWays()[random.below(match.legalWays().size())]);
    }
    match.goTo(random.below(match.recorded() + 1));
    return match;
}

} // namespace

class PackingTest : public QObject {
    Q_OBJECT

private slots:
    void everyMatchComesBackAndTheUpgradeSpellsItAlike() {
        Random random(1);
        for (int trial = 0; trial < 500; ++trial) {
            const Coins values{1 + random.below(9), 1 + random.below(9)};
            const std::optional<Rules> rules = Rules::make(
                values, 1 + random.below(trial % 2 == 0 ? 20 : 1'000), Ending(random.below(2)));
            if (rules) {
                const Match match =
                    playedAtRandom(*rules, {random.below(900), random.below(900)}, random);
                QCOMPARE(json::unpacked(json::packed(match)), match);
                QCOMPARE(old::sixthMatch(match), json::packed(match));
            }
        }
    }

    void theLongestGamesTakeAFewKilobytes() {
        Random random(2);
        for (const Coins values : {Coins{1, 1}, Coins{1, 2}}) {
            for (Count target = 1; target <= 9; ++target) {
                const Match match = playedAtRandom(Rules::make(values, target).value(),
                                                   {maxTablePile, maxTablePile}, random);
                QVERIFY(QJsonDocument(json::packed(match)).toJson(QJsonDocument::Compact).size() <
                        3'500);
            }
        }
    }

    void whatIsNoLegalMatchIsRefused() {
        for (const char* text :
             {"[]", R"([75,10,116,false,5,22,false,0,0,""])",
              R"([75,10,115,false,-1,22,false,0,0,""])",
              R"([75,10,115,false,10001,22,false,0,0,""])",
              R"([75,10,115,false,5,22,false,6,0,""])", R"([25,10,115,false,9,40,false,2,0,""])",
              R"([5,4,40,false,90,90,false,1,0,"Aw=="])"}) {
            QVERIFY2(!json::unpacked(QJsonDocument::fromJson(text).array()), text);
        }
    }
};

TEST_AREA(PackingTest)
#include "packing_test.moc"
