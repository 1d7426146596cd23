#include "ui/model/challenge/run.h"

#include "ui/model/files/game_file.h"
#include "ui/model/files/json_values.h"
#include "ui/model/session/memory.h"

namespace coin {
namespace {

const QStringList runPhaseWords{"setting", "choosing", "playing", "settled"};

} // namespace

QString Run::keyOf(const Game& game) {
    const QString rules = json::keyOf(game.match.rules());
    const QString names = game.plainName(Player::Alice) + u'\n' + game.plainName(Player::Bob);
    return game.isBetweenFriends() ? rules + " friend\n" + names.toCaseFolded()
                                   : rules + " computer";
}

std::optional<Player> Run::matchWinner() const {
    const Player ahead = score.alice > score.bob ? Player::Alice : Player::Bob;
    return score[ahead] >= winsForMatch ? std::optional(ahead) : std::nullopt;
}

QJsonObject Run::toJson() const {
    return {{"game", json::of(game)},
            {"phase", json::of(phase, runPhaseWords)},
            {"chooser", json::of(chooser, GameFile::playerWords)},
            {"streak", qint64{streak}},
            {"record", record},
            {"shown", shown},
            {"deals", qint64{deals}},
            {"alice", qint64{score.alice}},
            {"bob", qint64{score.bob}}};
}

std::optional<Run> Run::from(const QJsonObject& object) {
    const std::optional<Game> game = json::game(object["game"]);
    if (!game) {
        return std::nullopt;
    }
    const bool begun = game->match.recorded() > 0;
    Run run{*game,
            json::word(object["phase"], runPhaseWords, Phase::Choosing),
            game->isBetweenFriends()
                ? json::word(object["chooser"], GameFile::playerWords, Player::Bob)
                : game->challenger(),
            countIn(object, "streak"),
            object["record"].toBool(),
            {countIn(object, "alice"), countIn(object, "bob")},
            object["shown"].toBool(),
            countIn(object, "deals")};
    Match end = game->match;
    end.goTo(end.recorded());
    if ((run.phase == Phase::Settled && !end.over()) || (run.phase < Phase::Playing && begun)) {
        run.phase = Phase::Playing;
    }
    if (run.phase == Phase::Playing) {
        run.game.match = end;
    }
    if (!run.isMatch() && run.phase < Phase::Playing) {
        run.phase = Phase::Choosing;
        run.game = game->restarted(run.chooser);
    }
    return run;
}

} // namespace coin
