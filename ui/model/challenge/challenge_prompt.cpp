#include "ui/model/challenge/challenge.h"

#include "ui/model/challenge/stage.h"
#include "ui/model/session/game_review.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

Prompt Challenge::promptAtTable() const {
    Prompt prompt(*this);
    if (!run_) {
        prompt.tray = {tr("Challenge"), {}, {{tr("Start"), intent::Deal{game()}, Player::Alice}}};
        return prompt;
    }
    prompt.aside = Offer{tr("Coins and opponent"), intent::OpenSetUp{identity().id}};
    prompt.progress = progress();
    if (run_->phase == Phase::Settled) {
        sayResult(prompt);
        return prompt;
    }

    // A match from an earlier version may begin with any coins.
    const Stage& stage = Stage::at(run_->stage());
    const bool staged =
        run_->climbs && (stage.rules == nullptr || stage.rules(stage.ending) == rules());
    if (!reveals().winner) {
        prompt.banner = {staged
                             ? fill(tr("Stage %1: %2"), run_->stage() + 1, Stage::tr(stage.title))
                             : fill(tr("Stage %1"), run_->stage() + 1)};
    }
    prompt.tray.keepsPlace = prompt.tray.showsWays;
    if (deciding()) {
        prompt.askForOpening(*this);
        prompt.banner.detail.clear();
        if (run_->isMatch() && session_.hand() == Coins{}) {
            prompt.tray.title = fill(tr("%1, how do you win?"), game().name(run_->decider()));
        }
        if (staged && *stage.news != 0) {
            prompt.stress(Sentences::join(
                {Stage::tr(stage.news), stage.rules == nullptr
                                            ? fill(tr("A turn takes %1."), rules().target())
                                            : QString()}));
        }
    }
    if (deciding() || (session_.humanToMove() && !playsItself())) {
        prompt.next = intent::ShowAnswer{};
    }
    return prompt;
}

Progress Challenge::progress() const {
    const Run& run = *run_;
    if (run.isStreak()) {
        return {.words = fill(tr("Streak: %1. Best: %2."), run.over() ? 0 : run.won(), best())};
    }
    Progress progress;
    for (const Player player : bothPlayers) {
        progress.pips[player].fill(Pip::Missed, run.carried[player]);
    }
    const bool perfect = !run.isMatch() && run.won() == Stage::count;
    for (Count index = 0; index < Stage::count * (run.isMatch() ? 2 : 1); ++index) {
        Pip pip = index == run.index() ? Pip::Now : Pip::Open;
        if (index < run.results.size()) {
            pip = run.results[index] ? Pip::Won : Pip::Missed;
        }
        progress.pips[run.isMatch() ? run.deciderOf(index) : Player::Alice]
            << (perfect ? Pip::Star : pip);
    }
    progress.words =
        run.isMatch()
            ? fill(tr("Misses: %1 %2, %3 %4"), game().name(Player::Alice),
                   run.missesOf(Player::Alice), game().name(Player::Bob), run.missesOf(Player::Bob))
            : fill(tr("Misses: %1 of %2"), run.results.count(false), run.missesToEnd());
    return progress;
}

QString Challenge::review() const {
    Game played = game();
    played.match.goTo(match().recorded());
    const Player decider = run_->decider();
    if (run_->shown) {
        return tr("The answer was shown, so this game is a miss.");
    }
    if (played.match.winner() != decider) {
        return GameReview::miss(played, decider);
    }
    const Count decided = match().first() == decider ? std::min<Count>(1, match().recorded()) : 0;
    if (match().winnerAt(decided) != decider) {
        return fill(tr("%1 chose badly, and won anyway. Only the one who decides can miss."),
                    game().name(decider));
    }
    return Sentences::join({fill(tr("%1 chose well."), game().name(decider)),
                            rules().forced() ? QString() : GameReview::key(played, true)});
}

void Challenge::sayResult(Prompt& prompt) const {
    const Run& run = *run_;
    const bool won = run.results.last();
    QString next = run.isStreak() ? tr("New deal") : tr("Next stage");
    if (run.isMatch() && run.index() % 2 == 0) {
        next = tr("Next game");
    }
    prompt.stress(review());
    prompt.tray = {.title = won ? tr("Well won") : tr("A miss"),
                   .buttons = {{next, intent::DealAgain{}, run.deciderOf(run.index() + 1)}},
                   .main = 0};
    if (run.isMatch()) {
        prompt.tray.title =
            fill(won ? tr("No miss for %1") : tr("A miss for %1"), game().name(run.decider()));
        prompt.tray.detail =
            fill(tr("%1 decides next."), game().name(run.deciderOf(run.index() + 1)));
    } else if (run.isStreak() && run.record && won) {
        prompt.tray.title = tr("New record!");
    }
    if (run.over() && !run.isStreak()) {
        sayEnd(prompt);
    }
    if (!match().over()) {
        prompt.actor.reset();
        prompt.tray.title = tr("Looking back");
    }
}

void Challenge::sayEnd(Prompt& prompt) const {
    const Run& run = *run_;
    if (run.isMatch()) {
        const Count alice = run.missesOf(Player::Alice);
        const Count bob = run.missesOf(Player::Bob);
        prompt.actor =
            alice == bob ? std::nullopt : std::optional(alice < bob ? Player::Alice : Player::Bob);
        prompt.banner = {prompt.actor ? fill(tr("%1 wins the match"), game().name(*prompt.actor))
                                      : tr("The match is a draw"),
                         prompt.actor ? tr("Fewer misses wins.") : tr("You missed equally often."),
                         prompt.actor, true};
        prompt.tray = {.title = tr("Match over"),
                       .buttons = {{tr("New match"), intent::DealAgain{}, other(run.opener)}},
                       .main = 0};
        return;
    }
    const Count missed = run.results.indexOf(false);
    const QString won = fill(tr("%1 of %2 stages won"), run.won(), Stage::count);
    const bool top = run.missesOf(run.decider()) < run.missesToEnd();
    prompt.actor = top ? std::optional(run.decider()) : std::nullopt;
    prompt.banner = {missed < 0 ? tr("Ten out of ten!") : won,
                     run.record ? tr("That is your best so far.") : QString(), prompt.actor, true};
    if (!run.record && best() > 0) {
        prompt.banner.detail = fill(tr("Your best so far is %1."), best());
    }
    prompt.tray = {.title = top ? tr("You reached the top") : tr("The climb is over"),
                   .detail = tr("You beat perfect play at every stage."),
                   .buttons = {{tr("Climb again"), intent::DealAgain{}, run.decider()}},
                   .main = 0};
    if (missed >= 0) {
        const int chapter = Stage::at(missed).chapter;
        prompt.tray.detail =
            fill(tr("You first missed stage %1, which chapter %2 of the puzzles teaches."),
                 missed + 1, chapter);
        prompt.tray.buttons.push_back({fill(tr("Open chapter %1"), chapter),
                                       intent::LeadTo{"puzzles", {}, PuzzleId{chapter, 1}}});
    }
}

} // namespace coin
