#include "ui/model/session/turn_row.h"

#include "engine/solver.h"
#include "ui/model/session/activity.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

#include <set>

namespace coin {

namespace {

// What stands for a turn's number in the bundles that are no turn.
constexpr Count gapsTurn = -1;
constexpr Count stuckTurn = -2;
constexpr Count spareTurn = -3;
constexpr Count firstTurnAside = -4;

/// The indices of as many `widths` as fit, where each run that is left out is one wide. Those near
/// `now` and near the ends come first.
std::set<Count> keptOf(const std::vector<Count>& widths, Count now, Count room) {
    const Count last = std::ssize(widths) - 1;
    const auto widthOf = [&](const std::set<Count>& kept) {
        Count total = kept.contains(last) ? 0 : 1;
        for (const Count index : kept) {
            total += widths[static_cast<std::size_t>(index)] +
                     (index == 0 || kept.contains(index - 1) ? 0 : 1);
        }
        return total;
    };
    std::set<Count> kept{now};
    for (Count reach = 0; reach < room; ++reach) {
        for (const Count index : {last - reach, reach, now - reach, now + reach}) {
            if (index >= 0 && index <= last && kept.insert(index).second && widthOf(kept) > room) {
                kept.erase(index);
            }
        }
    }
    return kept;
}

} // namespace

TurnRow::TurnRow(const Activity& activity, Count room)
    : activity_(activity), match_(activity.match()), reveals_(activity.reveals()),
      choosesStarter_(activity.prompt().offers(intent::LetStart{})) {
    const std::optional<TurnCount> count =
        match_.over() ? TurnCount{0, match_.piles()} : countTurns(match_.rules(), match_.piles());
    grows = !match_.over() && !(count && (reveals_.winner || reveals_.grouped));
    turns_ = grows ? std::max(match_.played() + 1, reveals_.winner ? match_.recorded() : 0)
                   : match_.played() + count->turns;
    const std::vector<Span> all = spans();
    // Piles that allow no turn at all would give their winner away.
    const bool ends =
        !grows && (!all.empty() || reveals_.winner || reveals_.working || reveals_.grouped);
    const std::vector<BundleGroup> end = ends ? ending(count->left) : std::vector<BundleGroup>();
    if (all.empty()) {
        groups = end;
        return;
    }
    for (const BundleGroup& group : end) {
        room -= group.bundles.front().width();
    }

    std::vector<Count> widths;
    std::ranges::transform(all, std::back_inserter(widths), &Span::turns);
    const Count now =
        std::ranges::count_if(all, [&](Span span) { return span.turn <= match_.played(); }) - 1;
    auto next = all.begin();
    for (const Count index : keptOf(widths, now, room)) {
        if (const auto kept = all.begin() + index; kept != next) {
            groups.push_back(gapFor({next, kept}));
        }
        next = all.begin() + index;
        groups.push_back(groupOf(*next++));
    }
    if (next != all.end()) {
        groups.push_back(gapFor({next, all.end()}));
    }
    groups.insert(groups.end(), end.begin(), end.end());
}

std::vector<BundleGroup> TurnRow::ending(Coins left) const {
    const Rules& rules = match_.rules();
    const Coins way = nearestWay(rules, left);
    const Coins missing = lacking(way, left);
    const Player player = match_.moverAt(turns_);
    const bool named = reveals_.winner || !reveals_.grouped;
    const bool wins = rules.ending() == Ending::LastMoveLoses;

    Bundle stuck{.kind = Bundle::Kind::Stuck, .turn = stuckTurn};
    stuck.sign = wins ? Bundle::Sign::Wins : Bundle::Sign::Loses;
    stuck.player = named ? std::optional(player) : std::nullopt;
    stuck.spoken =
        named ? fill(tr("Then %1 cannot make %2."), activity_.game().name(player), rules.target())
              : fill(tr("Then nobody can make %1."), rules.target());
    std::vector<BundleGroup> end{{{stuck},
                                  wins ? tr("stuck: wins") : tr("stuck"),
                                  wins ? tr("wins") : QString(),
                                  wins ? BundleGroup::Tone::Wins : BundleGroup::Tone::Loses}};
    // While the piles are in view, the coins that will be left still lie there.
    if (activity_.prompt().showsCoins) {
        return end;
    }
    Bundle& card = end.front().bundles.front();
    card.coins = way - missing;
    card.places = reveals_.ways ? way : card.coins;
    if (reveals_.ways) {
        card.spoken = Sentences::join(
            {card.spoken, fill(tr("That would take %1 more."), Sentences::coins(rules, missing))});
    }
    if (const Coins spare = left - card.coins; spare != Coins{}) {
        end.push_back({{{.kind = Bundle::Kind::Spare,
                         .turn = spareTurn,
                         .coins = spare,
                         .places = spare,
                         .spoken = Sentences::coins(rules, spare)}},
                       tr("spare")});
    }
    return end;
}

bool TurnRow::beginsRound(Count turn) const {
    if (!reveals_.rounds || match_.rules().forced()) {
        return reveals_.rounds && turn + 1 < turns_;
    }
    if (turn + 1 >= match_.played() ||
        match_.moveAt(turn) + match_.moveAt(turn + 1) != match_.rules().round()) {
        return false;
    }
    // It is the winner who answers with partners. While that is a secret, any human may.
    const Player answerer = match_.moverAt(turn + 1);
    return reveals_.winner || reveals_.working ? answerer == match_.winnerAt(turn)
                                               : activity_.game().isHuman(answerer);
}

/// The rounds that are set aside follow the turns.
std::vector<TurnRow::Span> TurnRow::spans() const {
    std::vector<Span> all;
    const Count end = turns_ + 2 * activity_.roundsAside();
    for (Count turn = 0, rounds = 0; turn < end; turn += all.back().turns) {
        all.push_back(turn >= turns_ || beginsRound(turn) ? Span{turn, 2, ++rounds}
                                                          : Span{turn, 1});
    }
    return all;
}

BundleGroup TurnRow::roundAside(Span span) const {
    const Rules& rules = match_.rules();
    BundleGroup round{{}, tr("a round, set aside"), tr("aside")};
    for (const Coins way : {rules.ways().front(), rules.ways().back()}) {
        const Count index = span.turn - turns_ + std::ssize(round.bundles);
        round.bundles.push_back(
            {.kind = Bundle::Kind::Aside,
             .turn = firstTurnAside - index,
             .coins = way,
             .places = way,
             .spoken = fill(tr("Set aside: %1."), Sentences::coins(rules, way))});
    }
    return round;
}

BundleGroup TurnRow::groupOf(Span span) const {
    const Rules& rules = match_.rules();
    if (span.turn >= turns_) {
        return roundAside(span);
    }
    if (span.round > 0) {
        return {{bundleOf(span.turn), bundleOf(span.turn + 1)},
                fill(tr("round %1"), span.round),
                asText(span.round)};
    }
    const std::vector alone{bundleOf(span.turn)};
    if (rules.forced() && reveals_.rounds && !grows) {
        return {alone, tr("the odd turn"), tr("odd"), BundleGroup::Tone::Player};
    }
    return choosesStarter_ && !reveals_.grouped
               ? BundleGroup{alone, tr("the first turn"), tr("first")}
               : BundleGroup{alone};
}

Bundle TurnRow::bundleOf(Count turn) const {
    const Rules& rules = match_.rules();
    const Player player = match_.moverAt(turn);
    const QString name = activity_.game().name(player);
    if (turn < match_.played()) {
        const Coins way = match_.moveAt(turn);
        const bool mistake = (reveals_.winner || reveals_.working) && match_.mistakeAt(turn);
        return {Bundle::Kind::Played,
                turn,
                way,
                way,
                player,
                mistake ? Bundle::Sign::Slip : Bundle::Sign::None,
                {},
                mistake ? Sentences::mistake(activity_.game(), turn)
                        : fill(tr("Turn %1: %2 took %3."), turn + 1, name,
                               Sentences::coins(rules, way))};
    }

    const bool present = turn == match_.played();
    const Coins hand = present ? activity_.session().hand() : Coins{};
    const Coins way = rules.ways().front();
    Bundle bundle{present ? Bundle::Kind::Hand : Bundle::Kind::ToCome, turn,
                  reveals_.grouped && hand == Coins{} ? way : hand};
    bundle.places = present && rules.forced() && reveals_.ways ? way : bundle.coins;
    if (reveals_.grouped && !reveals_.winner) {
        bundle.spoken = fill(tr("A turn: %1."), Sentences::coins(rules, way));
    } else if (choosesStarter_ && hand == Coins{}) {
        bundle.places = {};
        bundle.words = "?";
        bundle.spoken = tr("The first turn.");
    } else {
        bundle.player = player;
        bundle.spoken =
            fill(present ? tr("Turn %1, now: %2.") : tr("Turn %1, to come: %2."), turn + 1, name);
    }
    return bundle;
}

BundleGroup TurnRow::gapFor(std::span<const Span> left) const {
    const Count turns = left.back().turn + left.back().turns - left.front().turn;
    QString words = turns == 2 * std::ssize(left)
                        ? fill(tr("%1 more round(s)", nullptr, plural(turns / 2)), turns / 2)
                        : fill(tr("%1 more turn(s)", nullptr, plural(turns)), turns);
    if (reveals_.grouped && !reveals_.winner && !reveals_.rounds) {
        words = tr("more turns"); // Their number is the answer.
    }
    return {{{.kind = Bundle::Kind::Gap, .turn = gapsTurn, .words = words, .spoken = words}}};
}

} // namespace coin
