#include "ui/model/contests/duel_report.h"

#include "ui/model/contests/duel_deal.h"
#include "ui/model/contests/stage.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {
namespace {

Pip pipFor(const DuelState::Result& result) {
    return result.points == 1 ? Pip::OnePoint : Pip::TwoPoints;
}

} // namespace

void DuelReport::sayStanding(Prompt& prompt) const {
    const Count index = duel_.gameIndex();
    const Count length = duel_.lengthAt(index);
    const Match& match = game_.match;
    const QString sort = hasHugePiles(match) ? tr("Huge piles") : Stage::titleOf(match);
    prompt.banner = {fill(tr("Game %1 of %2: %3"), index + 1, length, sort)};
    prompt.score = {duel_.pointsOf(Player::Alice), duel_.pointsOf(Player::Bob)};
    Progress& progress = prompt.progress;
    for (const DuelState::Result& result : duel_.results) {
        progress.pips << pipFor(result);
        progress.scorers << result.scorer;
    }
    for (Count game = duel_.results.size(); game < length; ++game) {
        progress.pips << (game == index ? Pip::ThisGame : Pip::LaterGame);
    }
}

Prompt::Banner DuelReport::story() const {
    const auto& [scorer, points, bluff] = duel_.results.last();
    const QString decider = game_.name(duel_.decider());
    const QString answerer = game_.name(other(duel_.decider()));
    if (!duel_.answer) {
        return {fill(tr("This game goes to %1"), game_.name(scorer))};
    }
    if (duel_.answer == DuelState::Answer::Believe) {
        if (bluff) {
            return {fill(tr("%1’s bluff worked!"), decider),
                    fill(tr("“Prove it!” could have won %1 two points."), answerer)};
        }
        return {fill(tr("%1 was right"), decider),
                fill(tr("It was no bluff, so %1 did well to believe it."), answerer)};
    }
    if (scorer == duel_.decider()) {
        if (bluff) {
            return {fill(tr("%1 let the win go"), answerer),
                    fill(tr("It was a bluff, but then %1 took a wrong way."), answerer)};
        }
        return {fill(tr("%1 proved it!"), decider),
                fill(tr("It was no bluff, so %1’s doubt gave away two points."), answerer)};
    }
    if (bluff) {
        return {fill(tr("%1 caught the bluff!"), answerer),
                fill(tr("%1’s decision does not win."), decider)};
    }
    return {fill(tr("%1 let the win go"), decider),
            fill(tr("The decision was right, but then %1 took a wrong way."), decider)};
}

QString DuelReport::whatFollows() const {
    const Count played = duel_.results.size();
    const bool allPlayed = played == duel_.lengthAt(played - 1);
    if (duel_.isOver()) {
        return allPlayed ? tr("That was the last game.")
                         : fill(tr("Now %1 cannot be caught."),
                                game_.name(duel_.leader().value_or(Player::Alice)));
    }
    const QString next = game_.name(duel_.deciderOf(played));
    return fill(allPlayed ? tr("You are level, so there are two more games. %1 decides next.")
                          : tr("%1 decides next."),
                next);
}

void DuelReport::sayGame(Prompt& prompt) const {
    const DuelState::Result& result = duel_.results.last();
    prompt.tray = {.title = fill(tr("%1 point(s) for %2", nullptr, plural(result.points)),
                                 result.points, game_.name(result.scorer)),
                   .detail = whatFollows(),
                   .guarded = true};
    if (duel_.isOver()) {
        prompt.offerFinale();
    } else {
        prompt.tray.addMain(
            {tr("Next game"), intent::DealAgain{}, duel_.deciderOf(duel_.results.size())});
    }
    if (!game_.match.over()) {
        prompt.actor.reset();
        prompt.tray.title = tr("Looking back");
        return;
    }
    if (prompt.note && result.bluff && game_.match.rules().forced()) {
        prompt.note->title = tr("Why it was a bluff");
    }
    prompt.banner = story();
    prompt.banner.winner = result.scorer;
    prompt.banner.decided = true;
    prompt.actor = result.scorer;
}

QString DuelReport::bluffsOf(const Finale::Line& line) const {
    const Count tried = line.bluffs.size();
    const Count worked = std::ranges::count_if(
        line.bluffs, [&](Count game) { return duel_.results[game].scorer == line.seat; });
    if (tried == 0) {
        return fill(tr("%1 never bluffed."), game_.name(line.seat));
    }
    return fill(tr("%1’s bluffs: %2 worked, %3 caught."), game_.name(line.seat), worked,
                tried - worked);
}

QString DuelReport::tally() const {
    const Tally& tally = duel_.tally;
    const QString won = fill(tr("Duels won: %1 %2, %3 %4."), game_.name(Player::Alice),
                             tally.won.alice, game_.name(Player::Bob), tally.won.bob);
    return Sentences::join(
        {won, tally.drawn > 0 ? fill(tr("Drawn: %1."), tally.drawn) : QString()});
}

Prompt DuelReport::resultScreen() const {
    const std::optional<Player> winner = duel_.leader();
    const Player first = winner.value_or(Player::Alice);
    Finale finale{.headline = winner ? fill(tr("%1 wins the duel"), game_.name(*winner))
                                     : tr("The duel is a draw"),
                  .figure = fill("%1 – %2", duel_.pointsOf(first), duel_.pointsOf(other(first))),
                  .winner = winner,
                  .celebrates = winner.has_value(),
                  .footer = tally()};
    PerPlayer<Finale::Line> lines{{Player::Alice, {}}, {Player::Bob, {}}};
    for (Count game = 0; game < duel_.results.size(); ++game) {
        const DuelState::Result& result = duel_.results[game];
        finale.headings << asText(game + 1);
        lines[result.scorer].pips << pipFor(result);
        lines[other(result.scorer)].pips << Pip::Open;
        if (result.bluff) {
            lines[duel_.deciderOf(game)].bluffs << game;
        }
    }
    finale.lines = {lines.alice, lines.bob};
    if (!lines.alice.bluffs.isEmpty() || !lines.bob.bluffs.isEmpty()) {
        finale.bluffs = Sentences::join({bluffsOf(lines.alice), bluffsOf(lines.bob)});
    }
    Prompt prompt;
    prompt.finale = finale;
    prompt.back = intent::LookBack{true};
    prompt.tray = {.title = tr("Another?"),
                   .detail =
                       fill(tr("%1 decides first next time."), game_.name(other(duel_.opener))),
                   .buttons = {{tr("See the last game"), intent::LookBack{true}},
                               {tr("Other players or coins"), intent::EndDuel{}}},
                   .guarded = true};
    prompt.tray.addMain({tr("Rematch", "a whole duel"), intent::Rematch{}, Player::Alice});
    return prompt;
}

} // namespace coin
