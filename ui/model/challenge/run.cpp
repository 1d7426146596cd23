#include "ui/model/challenge/run.h"

#include "engine/deal.h"
#include "ui/model/challenge/stage.h"
#include "ui/model/files/game_file.h"
#include "ui/model/files/json_values.h"
#include "ui/model/session/memory.h"

#include <QJsonArray>

namespace coin {

namespace {

const QStringList runPhaseWords{"choosing", "playing", "settled"};

/// A streak's piles grow by a round for every two wins, up to three rounds.
Coins dealOfOneKind(const Rules& rules, Count stage, Coins last, Random& random) {
    constexpr Count mostRounds = 3;
    const Coins piles = dealLike(rules, std::min(1 + stage / 2, mostRounds) * rules.round(),
                                 std::array{last}, random);
    return piles - std::max<Count>(timesFits(rules.round(), piles) - mostRounds, 0) * rules.round();
}

} // namespace

QString Run::key() const {
    QStringList names{game.plainName(Player::Alice).toCaseFolded(),
                      game.plainName(Player::Bob).toCaseFolded()};
    names.sort();
    return (climbs ? "climb" : json::keyOf(game.match.rules())) +
           (isMatch() ? u'\n' + names.join(u'\n') : QString());
}

/// Friends take turns to decide first.
Player Run::deciderOf(Count gameIndex) const {
    if (!isMatch()) {
        return game.challenger();
    }
    return (gameIndex / 2 + gameIndex) % 2 == 0 ? opener : other(opener);
}

Count Run::missesOf(Player player) const {
    Count misses = carried[player];
    for (Count each = 0; each < results.size(); ++each) {
        misses += !results[each] && deciderOf(each) == player ? 1 : 0;
    }
    return misses;
}

bool Run::over() const {
    const bool stageIsOver = phase == Phase::Settled && (!isMatch() || index() % 2 == 1);
    return stageIsOver &&
           ((!isStreak() && stage() + 1 >= Stage::count) ||
            std::max(missesOf(Player::Alice), missesOf(Player::Bob)) >= missesToEnd());
}

std::tuple<Count, Count, Count, Run::Phase, Count> Run::progress() const {
    // The computer never gives a win back, so a game against it is a miss as soon as it is lost.
    const bool doomed =
        phase == Phase::Playing && (shown || (!isMatch() && game.match.winner() != decider()));
    return {number, results.count(false) + (doomed ? 1 : 0), index(), phase, game.match.recorded()};
}

void Run::deal() {
    if (over()) {
        *this = {.game = game,
                 .climbs = climbs,
                 .seed = seed,
                 .number = number + 1,
                 .opener = other(opener)};
    }
    phase = Phase::Choosing;
    shown = false;
    constexpr Count spread = 1'000'003;
    Random random(static_cast<std::uint64_t>((seed * spread + number) * 1009 + index()));
    const Coins last = game.match.start();
    const Stage& its = Stage::at(stage());
    const Rules rules = climbs ? its.rulesFor(seed + number) : game.match.rules();
    game.match = Match(
        rules, climbs ? its.deal(rules, last, random) : dealOfOneKind(rules, stage(), last, random),
        decider());
}

QJsonObject Run::toJson() const {
    QJsonArray outcomes;
    std::ranges::copy(results, std::back_inserter(outcomes));
    return {{"game", json::of(game)},
            {"climbs", climbs},
            {"seed", qint64{seed}},
            {"number", qint64{number}},
            {"phase", json::of(phase, runPhaseWords)},
            {"results", outcomes},
            {"opener", json::of(opener, GameFile::playerWords)},
            {"aliceCarries", qint64{carried.alice}},
            {"bobCarries", qint64{carried.bob}},
            {"shown", shown},
            {"record", record}};
}

std::optional<Run> Run::from(const QJsonObject& object) {
    const std::optional<Game> game = json::game(object["game"]);
    if (!game) {
        return std::nullopt;
    }
    Run run{*game,
            object["climbs"].toBool(),
            countIn(object, "seed"),
            countIn(object, "number"),
            json::word(object["phase"], runPhaseWords, Phase::Choosing),
            {},
            json::word(object["opener"], GameFile::playerWords, Player::Alice),
            {std::min<Count>(countIn(object, "aliceCarries"), 3),
             std::min<Count>(countIn(object, "bobCarries"), 3)},
            object["shown"].toBool(),
            object["record"].toBool()};
    for (const QJsonValue result : object["results"].toArray()) {
        run.results << result.toBool();
    }

    Match end = game->match;
    end.goTo(end.recorded());
    if (run.phase == Phase::Choosing && end.recorded() == 0) {
        run.game = game->restarted(run.decider());
    } else if (run.phase != Phase::Settled || !end.over() || run.results.isEmpty()) {
        run.phase = Phase::Playing;
        run.game.match = end;
    }
    return run;
}

} // namespace coin
