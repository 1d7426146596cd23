#include "ui/model/files/packed_match.h"

#include <QBitArray>

#include <bit>

namespace coin::json {
namespace {

/// The places in the list.
enum Place {
    FirstValue,
    SecondValue,
    Target,
    LastMoveLoses,
    FirstPile,
    SecondPile,
    BobStarts,
    Recorded,
    Played,
    Moves
};

Count bitsPerMove(const Rules& rules) {
    return static_cast<Count>(std::bit_width(static_cast<std::uint64_t>(rules.ways().size() - 1)));
}

bool replay(Match& match, Count turns, const QByteArray& bytes) {
    const Ways& ways = match.rules().ways();
    const Count width = bitsPerMove(match.rules());
    if (turns < 0 || turns > 2 * maxTablePile || turns * width > 8 * bytes.size()) {
        return false;
    }
    const QBitArray bits = QBitArray::fromBits(bytes.constData(), turns * width);
    for (Count turn = 0; turn < turns; ++turn) {
        Count index = 0;
        for (Count bit = 0; bit < width; ++bit) {
            index += bits.testBit(turn * width + bit) ? Count{1} << bit : 0;
        }
        if (!match.play(ways[index])) {
            return false;
        }
    }
    return true;
}

} // namespace

QJsonArray packed(const Match& match) {
    const Rules& rules = match.rules();
    const Count width = bitsPerMove(rules);
    QBitArray bits(match.recorded() * width);
    for (Count turn = 0; turn < match.recorded(); ++turn) {
        const Count index = rules.ways().indexOf(match.moveAt(turn));
        for (Count bit = 0; bit < width; ++bit) {
            bits.setBit(turn * width + bit, (index >> bit) % 2 == 1);
        }
    }
    const QByteArray bytes(bits.bits(), (bits.size() + 7) / 8);
    return {qint64{rules.values().first}, qint64{rules.values().second},
            qint64{rules.target()},       rules.ending() == Ending::LastMoveLoses,
            qint64{match.start().first},  qint64{match.start().second},
            match.first() == Player::Bob, qint64{match.recorded()},
            qint64{match.played()},       QString::fromLatin1(bytes.toBase64())};
}

std::optional<Match> unpacked(const QJsonValue& value) {
    const auto number = [&value](Place place) -> Count { return value[place].toInteger(-1); };
    const Ending ending =
        value[LastMoveLoses].toBool() ? Ending::LastMoveLoses : Ending::LastMoveWins;
    const std::optional<Rules> rules =
        Rules::make({number(FirstValue), number(SecondValue)}, number(Target), ending);
    const Coins piles{number(FirstPile), number(SecondPile)};
    if (!rules || !fits({}, piles) || !fits(piles, {maxTablePile, maxTablePile})) {
        return std::nullopt;
    }
    Match match(*rules, piles, value[BobStarts].toBool() ? Player::Bob : Player::Alice);
    if (!replay(match, number(Recorded),
                QByteArray::fromBase64(value[Moves].toString().toLatin1()))) {
        return std::nullopt;
    }
    match.goTo(number(Played));
    return match;
}

} // namespace coin::json
