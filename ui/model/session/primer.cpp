#include "ui/model/session/primer.h"

#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {
namespace {

constexpr Count mostWaysShown = 4;

/// A middle way makes a pair with itself.
Count pairsAmong(Count ways) {
    return (ways + 1) / 2;
}

Bundle cardOf(const Rules& rules, Coins way, std::optional<Player> player) {
    return {.kind = Bundle::Kind::Played,
            .coins = way,
            .places = way,
            .player = player,
            .spoken = Sentences::coins(rules, way)};
}

} // namespace

Note Primer::ofTurn(const Rules& rules) {
    const Ways& ways = rules.ways();
    Note note;
    for (Count index = 0; index < std::min(ways.size(), mostWaysShown); ++index) {
        note.pictures.push_back({{cardOf(rules, ways[index], std::nullopt)},
                                 rules.forced() ? tr("one turn") : fill(tr("way %1"), index + 1)});
    }
    const bool lastWins = rules.ending() == Ending::LastMoveWins;
    if (rules.forced()) {
        note.title = fill(tr("Every turn takes %1"), Sentences::coins(rules, ways.front()));
        note.brief = tr("Count the turns that these piles allow. Who would have the last one?");
        const QStringList lines{fill(tr("No other coins make exactly %1."), rules.target()),
                                lastWins ? tr("Whoever takes the last turn wins.")
                                         : tr("Whoever takes the last turn loses."),
                                note.brief};
        note.text = lines.join(u'\n');
        return note;
    }
    note.title = fill(tr("There are %1 ways to make %2"), ways.size(), rules.target());
    note.brief = tr("Point at a way to see what it leaves. Who would have the last turn?");
    note.text = note.brief + u'\n' + tr("If every way loses, let the other player start.");
    return note;
}

Note Primer::reminder(const Note& primer, const Rules& rules) {
    Q_ASSERT(!primer.pictures.empty());
    const bool showsRounds = primer.pictures.front().addsUp;
    return {.title = {},
            .text = showsRounds ? fill(tr("A round takes %1, and never changes who wins"),
                                       Sentences::wayInFull(rules, rules.round()))
                                : primer.title,
            .pictures = primer.pictures,
            .isReminder = true};
}

std::vector<BundleGroup> Primer::pairs(const Rules& rules, std::optional<Player> answerer) {
    const Ways& ways = rules.ways();
    const Count shown = ways.size() > mostWaysShown ? 1 : pairsAmong(ways.size());
    const std::optional<Player> beginner =
        answerer ? std::optional(other(*answerer)) : std::nullopt;
    std::vector<BundleGroup> groups;
    for (Count index = 0; index < shown; ++index) {
        groups.push_back(
            {.bundles = {cardOf(rules, ways[index], beginner),
                         cardOf(rules, rules.mirror(ways[index]), answerer)},
             .label = fill(tr("one round: %1"), Sentences::wayInFull(rules, rules.round())),
             .brief = tr("one round"),
             .addsUp = true});
    }
    return groups;
}

Note Primer::ofRound(const Game& game) {
    const Rules& rules = game.match.rules();
    Q_ASSERT(!rules.forced());
    const Count ways = rules.ways().size();
    const QString opponent = game.name(other(game.match.mover()));
    QStringList lines;
    if (ways == 2) {
        lines << fill(tr("Whichever way %1 takes, you can take the other."), opponent)
              << tr("The two ways are partners, and together they make a round.");
    } else {
        lines << fill(tr("Whichever way %1 takes, you can take its partner."), opponent)
              << tr("Two partners always make the same round.");
    }
    if (ways > mostWaysShown) {
        const Count more = pairsAmong(ways) - 1;
        lines << fill(tr("There is/are %1 more pair(s) of partners.", nullptr, plural(more)), more);
    } else if (ways % 2 == 1) {
        lines << tr("The middle way is its own partner.");
    }
    lines << tr("So a whole round never changes who wins.")
          << tr("Set the rounds aside, and win the small game that is left.");
    return {.title = tr("You can answer every move"),
            .text = lines.join(u'\n'),
            .brief = tr("Answer each way with its partner. Such a round never changes who wins."),
            .pictures = pairs(rules, game.match.mover())};
}

} // namespace coin
