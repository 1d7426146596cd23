#include "engine/solver.h"
#include "ui/model/puzzles/puzzles.h"
#include "ui/model/sets/set_draft.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

Prompt Puzzles::makePrompt() const {
    if (asksWhoPlays_) {
        Prompt prompt;
        prompt.back = intent::GoHome{};
        return prompt;
    }
    if (listed_) {
        Prompt prompt;
        if (const std::optional<Id> next = unsolved(id_.chapter == 0)) {
            prompt.next = intent::OpenPuzzle{*next};
        }
        return prompt;
    }
    Prompt prompt(*this);
    sayTask(prompt);
    if (phase_ == Phase::Solved) {
        saySolved(prompt);
    } else if (phase_ == Phase::Missed || (lost() && hints() > 0)) {
        sayMiss(prompt);
    } else if (puzzle_->addsCoins()) {
        offerCoins(prompt);
    } else if (phase_ == Phase::Asking) {
        prompt.askWhoStarts(game(), Player::Alice);
    } else if (deciding()) {
        prompt.askForOpening(*this);
    }
    if (teaches(1)) {
        guideRound(prompt);
    } else if (teaches(2)) {
        guideSettingAside(prompt);
    }

    offerClicker(prompt);
    return prompt;
}

void Puzzles::sayTask(Prompt& prompt) const {
    const Chapter its = chapter(id_.chapter);

    // The chapter's title is a word that its first puzzle has yet to teach.
    prompt.banner = {
        fill(tr("%1 · %2 of %3"), teaches(1) ? tr("Rounds") : its.title, id_.number, its.size()),
        Puzzle::requests()[static_cast<int>(puzzle_->task)]};
    prompt.aside = Offer{tr("All puzzles"), intent::GoHome{}};
    prompt.hintCostsStar = phase_ <= Phase::Playing && canEarnStar() && !teaches(1);
    QString lead =
        id_.number == 1 || markOf({id_.chapter, 1}) < Mark::Solved ? its.opening : QString();
    if (id_.chapter == 0 && !onFirstPiles()) {
        lead = tr("These are new piles, of the same kind as your teacher's.");
    }
    if (!lead.isEmpty() && match().piles() == puzzle_->piles) {
        prompt.stress(lead);
    }
}

void Puzzles::offerClicker(Prompt& prompt) const {
    // A clicker cannot choose, so it shows the answer, which counts as a hint.
    if (phase_ == Phase::Asking ||
        (phase_ == Phase::Playing && session_.humanToMove() && !prompt.tray.main)) {
        prompt.next = intent::ShowAnswer{};
    }
    if (phase_ > Phase::Playing || (phase_ == Phase::Playing && !deciding())) {
        prompt.back = intent::Retry{};
    } else if (id_.number > 1) {
        prompt.back = intent::OpenPuzzle{{id_.chapter, id_.number - 1}};
    }
}

void Puzzles::offerCoins(Prompt& prompt) const {
    const Coins added = match().start() - puzzle_->piles;
    const Count count = added.first + added.second;
    prompt.actor = Player::Alice;
    prompt.tray = {.title = fill(tr("%1 coin(s) added", nullptr, plural(count)), count),
                   .detail = count == 0 ? fill(tr("%1 will start."), game().name(Player::Alice))
                                        : Sentences::coins(rules(), added),
                   .main = 3};
    for (const Pile pile : bothPiles) {
        prompt.tray.buttons.push_back(
            {.label = fill(tr("Add %1"), Sentences::coins(rules(), oneOf(pile))),
             .intent = intent::AddCoins{added + oneOf(pile)},
             .enabled = match().start()[pile] < maxTablePile,
             .repeats = true,
             .key = static_cast<int>(pile) + 1});
    }
    prompt.tray.buttons.push_back(
        {.label = tr("Start again"), .intent = intent::AddCoins{}, .enabled = count > 0, .key = 3});
    prompt.tray.buttons.push_back({tr("Check"), intent::Submit{}, Player::Alice});
}

/// The piles are one round. The computer begins it, and the player finds the way that completes it.
void Puzzles::guideRound(Prompt& prompt) const {
    const QString bob = game().name(Player::Bob);
    const QString round = Sentences::wayInFull(rules(), rules().round());
    prompt.banner.detail = phase_ == Phase::Playing ? tr("Watch one round") : prompt.banner.detail;
    if (deciding()) {
        prompt.tray = {.title = fill(tr("Watch %1 first"), bob),
                       .detail = tr("Then you complete the round."),
                       .buttons = {prompt.tray.buttons.back()},
                       .main = 0};
    } else if (phase_ == Phase::Solved) {
        prompt.stress(tr(
            "The round is closed. Two ways that make a round together are partners. Answer with the partner, and the last move of the round is yours."));
    } else if (match().played() == 1) {
        prompt.stress(fill(tr("A round takes %1 in all."), round));
        prompt.tray = {tr("Which way completes the round?")};
        for (Count index = 0; index < rules().ways().size(); ++index) {
            Offer& offer = prompt.tray.buttons.emplace_back(Prompt::offerOfWay(*this, index));
            const Coins both = match().moveAt(0) + rules().ways()[index];
            if (both != rules().round()) {
                const QString why = fill(tr("Those two ways would take %1, and a round takes %2."),
                                         Sentences::wayInFull(rules(), both), round);
                offer.intent = Notice{why, true};
                offer.enabled = true;
            }
        }
    }
}

void Puzzles::guideSettingAside(Prompt& prompt) const {
    if (!deciding()) {
        if (phase_ == Phase::Playing && match().played() == 2 && match().first() == Player::Alice &&
            !lost()) {
            prompt.stress(tr("Here is the round that you set aside. Answer with the partner."));
        }
        return;
    }
    if (roundsAside() > 0 || session_.hand() != Coins{}) {
        prompt.stress(tr(
            "Now choose as if only these coins were left. You can deal with the round later, by answering with a partner."));
        return;
    }
    prompt.stress(tr(
        "A whole round never changes who wins, because each way can be answered with its partner."));
    prompt.tray = {.title = tr("Set one round aside"),
                   .detail = tr("Press + beside the row, or this button."),
                   .buttons = {{tr("Set it aside"), intent::SetAside{1}, Player::Alice}},
                   .main = 0};
}

void Puzzles::sayMiss(Prompt& prompt) const {
    prompt.stress(puzzle_->review(game(), reveals().rounds));
    prompt.banner = {tr("Not this time"), prompt.banner.headline};
    prompt.actor.reset();
    const bool starLeft = id_.chapter > 0 && markOf(id_) != Mark::Star;
    prompt.tray = {.title = match().over() && match().played() > 0 ? Sentences::verdict(game())
                                                                   : tr("Not yet"),
                   .detail = starLeft ? tr("You can still earn the star, on new piles.")
                                      : tr("Try the same kind of puzzle on new piles."),
                   .buttons = {{tr("Try new piles"), intent::DealAgain{}, Player::Alice}},
                   .main = 0};
    if (const std::optional<Id> next = after(id_); next && id_.chapter == 0) {
        prompt.tray.buttons.push_back({tr("Next puzzle"), intent::OpenPuzzle{*next}});
    }
}

void Puzzles::saySolved(Prompt& prompt) const {
    const Chapter its = chapter(id_.chapter);
    const bool star = markOf(id_) == Mark::Star && !helped_;
    int solved = 0;
    for (int number = 1; number <= its.size(); ++number) {
        solved += markOf({id_.chapter, number}) >= Mark::Solved ? 1 : 0;
    }
    prompt.actor = Player::Alice;
    prompt.banner = {tr("Solved!"),
                     star ? tr("A star: you needed no hint") : prompt.banner.headline,
                     Player::Alice, true};
    prompt.stress(id_.number == its.size() && !its.idea.isEmpty()
                      ? its.idea
                      : puzzle_->review(game(), reveals().rounds));
    // Only now, since the puzzle's buttons answer another question.
    if (const Position& position = its.position(id_.number); !asksWhoWins(position.question)) {
        prompt.stress(fill(tr("One more question, for piles of %1: %2"),
                           Sentences::piles(position.piles), position.question));
    }
    prompt.tray = {.title = fill(tr("%1 of %2 solved"), solved, its.size()),
                   .detail = markOf(id_) != Mark::Star && id_.chapter > 0
                                 ? tr("Another like it can earn the star.")
                                 : its.title,
                   .buttons = {{tr("Another like it"), intent::DealAgain{}}}};
    leadOn(prompt.tray);
    prompt.tray.main = prompt.tray.buttons.size() - 1;
    prompt.tray.buttons.back().colour = Player::Alice;
}

/// A chapter leads to a challenge in its rules, and the last to a whole game against perfect play.
void Puzzles::leadOn(Prompt::Tray& tray) const {
    const std::optional<Id> next = after(id_);
    const Game dealt{Match(rules(), {}), game().seats};
    if (next) {
        tray.buttons.push_back({next->number == 1 ? tr("Next chapter") : tr("Next puzzle"),
                                intent::OpenPuzzle{*next}});
    }
    if (id_.chapter == 0 && !next) {
        tray.buttons.push_back({tr("See the results"), intent::GoHome{}});
    } else if (!next) {
        tray.buttons.push_back({tr("Play against Perfect"), intent::LeadTo{"play", dealt}});
    } else if (next->number == 1) {
        tray.buttons.push_back({tr("Take the challenge"), intent::LeadTo{"challenge", dealt}});
    }
}

} // namespace coin
