#include "ui/model/files/game_file.h"

#include "ui/model/files/json_field.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/model/text/sentences.h"

#include <QJsonDocument>
#include <QJsonObject>

namespace coin {
namespace {

constexpr std::array<std::optional<Level>, 4> levelsByKind{std::nullopt, Level::Easy, Level::Medium,
                                                           Level::Perfect};

void readSeat(const JsonField& field, Seat& seat) {
    if (!field) {
        return;
    }
    field.allowOnly({"name", "kind"});
    if (const JsonField name = field["name"]) {
        seat.name = name.name();
    }
    if (const JsonField kind = field["kind"]) {
        seat.computer = GameFile::levelOf(kind.word<GameFile::Kind>(GameFile::kindWords));
    }
}

/// Sentences must tell the players apart, and a file with one name twice must still open.
void numberBobsName(Game& game) {
    constexpr int suffixLength = 2;
    const std::u32string kept =
        game.plainName(Player::Bob).toStdU32String().substr(0, Input::longestName - suffixLength);
    const QString stem = QString::fromStdU32String(kept);
    game.seats.bob.name = stem + " 2";
    if (game.namesClash()) {
        game.seats.bob.name = stem + " 3";
    }
}

QString seatText(const Seat& seat) {
    QJsonObject object{{"kind", GameFile::wordFor(seat.computer)}};
    if (!seat.name.isEmpty()) {
        object["name"] = seat.name;
    }
    return QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact));
}

} // namespace

std::optional<Level> GameFile::levelOf(Kind kind) {
    return levelsByKind.at(static_cast<std::size_t>(kind));
}

QString GameFile::wordFor(std::optional<Level> level) {
    return kindWords[std::ranges::find(levelsByKind, level) - levelsByKind.begin()];
}

Rules GameFile::readRules(const JsonField& field) {
    const Rules classic = Rules::classic();
    if (!field) {
        return classic;
    }
    field.allowOnly({"coins", "target", "lastMove"});
    const Coins values = field["coins"] ? field["coins"].pair(1, maxValue) : classic.values();
    const Count target = field["target"] ? field["target"].count(1, maxValue) : classic.target();
    const Ending ending =
        field["lastMove"] ? field["lastMove"].word<Ending>(endingWords) : classic.ending();
    return field.located([&] { return Input::rules(values, target, ending); });
}

Game GameFile::read(const JsonField& file) {
    // First, since a newer version may well have keys that are unknown here.
    file.checkFormat("coin-game", 1);
    file.allowOnly(
        {"format", "version", "rules", "piles", "alice", "bob", "first", "moves", "played"});

    const Rules rules = readRules(file["rules"]);
    const Coins piles = file["piles"].pair(0, maxTablePile);
    const Player first = file["first"] ? file["first"].word<Player>(playerWords) : Player::Alice;
    Game game{Match(rules, piles, first)};
    readSeat(file["alice"], game.seats.alice);
    readSeat(file["bob"], game.seats.bob);
    if (game.namesClash()) {
        numberBobsName(game);
    }

    Match& match = game.match;
    const JsonField moves = file["moves"];
    const Count moveCount = moves ? moves.size() : 0;
    for (Count turn = 0; turn < moveCount; ++turn) {
        const Coins way = moves.at(turn).pair(0, maxTablePile);
        if (rules.worth(way) != rules.target()) {
            throw BadInput(fill(tr("Move %1 is illegal: %2 makes %3, not %4."), turn + 1,
                                Sentences::wayInFull(rules, way), rules.worth(way),
                                rules.target()));
        }
        if (!match.play(way)) {
            throw BadInput(fill(tr("Move %1 is illegal: it takes %2, and the piles are %3."),
                                turn + 1, Sentences::wayInFull(rules, way),
                                Sentences::piles(match.piles())));
        }
    }
    if (const JsonField played = file["played"]) {
        match.goTo(played.count(0, match.recorded()));
    }
    return game;
}

QString GameFile::pairText(Coins coins) {
    return QString("[%1, %2]").arg(coins.first).arg(coins.second);
}

QString GameFile::rulesText(const Rules& rules) {
    return fill(R"({"coins": %1, "target": %2, "lastMove": "%3"})", pairText(rules.values()),
                QString::number(rules.target()), endingWords[static_cast<int>(rules.ending())]);
}

QByteArray GameFile::text(const Game& game) {
    const Match& match = game.match;
    QStringList moves;
    for (Count turn = 0; turn < match.recorded(); ++turn) {
        moves << pairText(match.moveAt(turn));
    }
    return fill(R"({
  "format": "coin-game", "version": 1,
  "rules": %1,
  "piles": %2,
  "alice": %3,
  "bob": %4,
  "first": "%5",
  "moves": [%6],
  "played": %7
}
)",
                rulesText(match.rules()), pairText(match.start()), seatText(game.seats.alice),
                seatText(game.seats.bob), playerWords[static_cast<int>(match.first())],
                moves.join(", "), QString::number(match.played()))
        .toUtf8();
}

} // namespace coin
