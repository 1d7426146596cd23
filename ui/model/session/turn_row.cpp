#include "ui/model/session/turn_row.h"

#include "engine/solver.h"
#include "ui/model/lacking.h"
#include "ui/model/session/activity.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

#include <set>

namespace coin {

namespace {

// A card that is not a turn has one of these in place of a turn's number.
constexpr Count gapsTurn = Bundle::noTurn;
constexpr Count stuckTurn = -2;
constexpr Count spareTurn = -3;
constexpr Count firstTurnAside = -4;

/// Chooses which groups to keep, given their `widths`. Those near `now` and near the two ends are
/// preferred. Each run that is left out needs a gap, which is one card wide.
std::set<Count> keptOf(const std::vector<Count>& widths, Count now, Count room) {
    const Count last = std::ssize(widths) - 1;
    const auto widthOf = [&](const std::set<Count>& kept) {
        const bool endsInGap = !kept.contains(last);
        Count total = endsInGap ? 1 : 0;
        for (const Count index : kept) {
            const bool followsGap = index > 0 && !kept.contains(index - 1);
            total += widths[static_cast<std::size_t>(index)] + (followsGap ? 1 : 0);
        }
        return total;
    };
    std::set<Count> kept{now};
    for (Count reach = 0; reach < room; ++reach) {
        for (const Count index : {last - reach, reach, now - reach, now + reach}) {
            if (index < 0 || index > last || kept.contains(index)) {
                continue;
            }
            kept.insert(index);
            if (widthOf(kept) > room) {
                kept.erase(index);
            }
        }
    }
    return kept;
}

} // namespace

TurnRow::TurnRow(const Activity& activity, Count room)
    : game_(activity.game()), reveals_(activity.reveals()), hand_(activity.session().hand()),
      roundsAside_(activity.roundsAside()), pilesInView_(activity.prompt().showsCoins),
      choosesStarter_(activity.prompt().offers(intent::LetStart{})) {
    // The turns still to come, where they can be counted and their number is no secret.
    std::optional<TurnCount> toCome;
    if (match_.over()) {
        toCome = {.turns = 0, .left = match_.piles()};
    } else if (reveals_.winner || reveals_.grouped) {
        toCome = countTurns(match_.rules(), match_.piles());
    }
    grows = !toCome;
    if (toCome) {
        turns_ = match_.played() + toCome->turns;
    } else if (reveals_.winner) {
        turns_ = std::max(match_.played() + 1, match_.recorded());
    } else {
        turns_ = match_.played() + 1;
    }

    const std::vector<Span> all = spans();
    // If the piles allow no turn at all, the stuck card alone would give the winner away.
    const bool mayShowEnd = !all.empty() || reveals_.winner || reveals_.working || reveals_.grouped;
    std::vector<BundleGroup> end;
    if (toCome && mayShowEnd) {
        end = ending(toCome->left);
    }
    for (const BundleGroup& group : end) {
        room -= group.bundles.front().width();
    }
    if (!all.empty()) {
        addGroups(all, room);
    }
    groups.insert(groups.end(), end.begin(), end.end());
}

TurnRow::TurnRow(const Game& finished, bool abridged)
    : game_(finished), reveals_{.winner = true, .rounds = true}, turns_(match_.played()) {
    const std::vector<Span> all = spans();
    const Count rounds = turns_ / 2;
    for (Count index = 0; index < std::ssize(all); ++index) {
        if (!abridged || index == 0 || index == rounds) {
            groups.push_back(groupOf(all[static_cast<std::size_t>(index)]));
        } else if (index == 1) {
            groups.push_back(gapFor({all.begin() + 1, all.begin() + rounds}));
        }
    }
    groups.push_back(ending(match_.piles()).front());
}

void TurnRow::addGroups(const std::vector<Span>& all, Count room) {
    std::vector<Count> widths;
    std::ranges::transform(all, std::back_inserter(widths), &Span::turns);
    const auto hasBegun = [this](Span span) { return span.turn <= match_.played(); };
    const Count now = std::ranges::count_if(all, hasBegun) - 1;

    auto next = all.begin();
    for (const Count index : keptOf(widths, now, room)) {
        const auto kept = all.begin() + index;
        if (kept != next) {
            groups.push_back(gapFor({next, kept}));
        }
        groups.push_back(groupOf(*kept));
        next = kept + 1;
    }
    if (next != all.end()) {
        groups.push_back(gapFor({next, all.end()}));
    }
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
    if (named) {
        stuck.player = player;
        stuck.spoken = fill(tr("Then %1 cannot make %2."), game_.name(player), rules.target());
    } else {
        stuck.spoken = fill(tr("Then nobody can make %1."), rules.target());
    }
    std::vector<BundleGroup> end{
        {.bundles = {stuck},
         .label = wins ? tr("stuck: wins") : tr("stuck"),
         .brief = wins ? tr("wins") : QString(),
         .tone = wins ? BundleGroup::Tone::Wins : BundleGroup::Tone::Loses}};
    // While the piles are in view, the coins that will be left still lie there.
    if (pilesInView_) {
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
        const Bundle spareCard{.kind = Bundle::Kind::Spare,
                               .turn = spareTurn,
                               .coins = spare,
                               .places = spare,
                               .spoken = Sentences::coins(rules, spare)};
        end.push_back({.bundles = {spareCard}, .label = tr("spare")});
    }
    return end;
}

bool TurnRow::beginsRound(Count turn) const {
    if (!reveals_.rounds) {
        return false;
    }
    if (match_.rules().forced()) {
        return turn + 1 < turns_;
    }
    if (turn + 1 >= match_.played() ||
        match_.moveAt(turn) + match_.moveAt(turn + 1) != match_.rules().round()) {
        return false;
    }
    // It is the winner who answers with partners. While that is a secret, any human may.
    const Player answerer = match_.moverAt(turn + 1);
    if (reveals_.winner || reveals_.working) {
        return answerer == match_.winnerAt(turn);
    }
    return game_.isHuman(answerer);
}

/// The rounds that are set aside follow the turns.
std::vector<TurnRow::Span> TurnRow::spans() const {
    std::vector<Span> all;
    const Count end = turns_ + 2 * roundsAside_;
    Count rounds = 0;
    for (Count turn = 0; turn < end; turn += all.back().turns) {
        if (turn >= turns_ || beginsRound(turn)) {
            ++rounds;
            all.push_back({.turn = turn, .turns = 2, .round = rounds});
        } else {
            all.push_back({.turn = turn, .turns = 1});
        }
    }
    return all;
}

BundleGroup TurnRow::roundAside(Span span) const {
    const Rules& rules = match_.rules();
    BundleGroup round{.bundles = {}, .label = tr("a round, set aside"), .brief = tr("aside")};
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
        return {.bundles = {bundleOf(span.turn), bundleOf(span.turn + 1)},
                .label = fill(tr("round %1"), span.round),
                .brief = asText(span.round)};
    }
    BundleGroup alone{.bundles = {bundleOf(span.turn)}};
    if (rules.forced() && reveals_.rounds && !grows) {
        alone.label = tr("left over");
        alone.tone = BundleGroup::Tone::Player;
    } else if (choosesStarter_ && !reveals_.grouped) {
        alone.label = tr("the first turn");
        alone.brief = tr("first");
    }
    return alone;
}

Bundle TurnRow::playedBundle(Count turn) const {
    const Player player = match_.moverAt(turn);
    const Coins way = match_.moveAt(turn);
    Bundle bundle{
        .kind = Bundle::Kind::Played, .turn = turn, .coins = way, .places = way, .player = player};
    if ((reveals_.winner || reveals_.working) && match_.mistakeAt(turn)) {
        bundle.sign = Bundle::Sign::Slip;
        bundle.spoken = Sentences::mistake(game_, turn);
    } else {
        bundle.spoken = fill(tr("Turn %1: %2 took %3."), turn + 1, game_.name(player),
                             Sentences::coins(match_.rules(), way));
    }
    return bundle;
}

Bundle TurnRow::bundleOf(Count turn) const {
    if (turn < match_.played()) {
        return playedBundle(turn);
    }
    const Rules& rules = match_.rules();
    const Player player = match_.moverAt(turn);
    const QString name = game_.name(player);
    const bool isNow = turn == match_.played();
    const Coins hand = isNow ? hand_ : Coins{};
    const Coins way = rules.ways().front();
    const bool showsWholeTurn = reveals_.grouped && hand == Coins{};
    Bundle bundle{.kind = isNow ? Bundle::Kind::Hand : Bundle::Kind::ToCome,
                  .turn = turn,
                  .coins = showsWholeTurn ? way : hand};
    const bool outlinesTheWay = isNow && rules.forced() && reveals_.ways;
    bundle.places = outlinesTheWay ? way : bundle.coins;
    if (reveals_.grouped && !reveals_.winner) {
        bundle.spoken = fill(tr("A turn: %1."), Sentences::coins(rules, way));
    } else if (choosesStarter_ && hand == Coins{}) {
        bundle.places = {};
        bundle.words = "?";
        bundle.spoken = tr("The first turn.");
    } else {
        bundle.player = player;
        bundle.spoken =
            fill(isNow ? tr("Turn %1, now: %2.") : tr("Turn %1, to come: %2."), turn + 1, name);
    }
    return bundle;
}

BundleGroup TurnRow::gapFor(std::span<const Span> leftOut) const {
    Q_ASSERT(!leftOut.empty());
    const Count turns = leftOut.back().turn + leftOut.back().turns - leftOut.front().turn;
    const bool onlyRounds = turns == 2 * std::ssize(leftOut);
    QString words;
    if (reveals_.grouped && !reveals_.winner && !reveals_.rounds) {
        words = tr("more turns"); // Their number is the answer.
    } else if (onlyRounds) {
        words = fill(tr("%1 more round(s)", nullptr, plural(turns / 2)), turns / 2);
    } else {
        words = fill(tr("%1 more turn(s)", nullptr, plural(turns)), turns);
    }
    const Bundle gap{.kind = Bundle::Kind::Gap, .turn = gapsTurn, .words = words, .spoken = words};
    return {.bundles = {gap}};
}

} // namespace coin
