#include "ui/model/puzzles/puzzles.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

Prompt Puzzles::makePrompt() {
    if (listed_) {
        return {};
    }
    Prompt prompt(*this);
    const Chapter current = chapter(place_.chapter);
    prompt.banner = {place_.chapter == 0
                         ? fill(tr("Puzzle %1 of %2"), place_.number, current.size())
                         : fill(tr("Puzzle %1.%2"), place_.chapter, place_.number),
                     puzzle_->request()};
    prompt.aside =
        lost() && hints() > 0 ? retryOffer() : Offer{tr("All puzzles"), [this] { goHome(); }};
    const bool opens = place_.number == 1 || progress_.solvedIn(current) == 0;
    if (const QString lead =
            puzzle_->question.isEmpty() && opens ? current.opening : puzzle_->question;
        !lead.isEmpty() && match().piles() == puzzle_->piles) {
        prompt.caption = lead;
        prompt.stressesCaption = true;
    }
    if (phase_ > Phase::Playing) {
        sayResult(prompt);
    } else if (puzzle_->task == Task::Tip) {
        offerCoins(prompt);
    } else if (phase_ == Phase::Asking) {
        prompt.askWhoStarts(game(), Player::Alice, [this](Player first) {
            lay(game().restarted(first).match, Phase::Playing);
        });
    }
    return prompt;
}

void Puzzles::offerCoins(Prompt& prompt) {
    const Coins added = match().start() - puzzle_->piles;
    const Count count = added.first + added.second;
    const auto setPiles = [this](Coins piles) {
        // A hint stays up while its coins are added.
        return [this, piles] { lay(Match(rules(), piles), Phase::Asking, Notice(notice())); };
    };
    prompt.actor = Player::Alice;
    prompt.tray = {.title = fill(tr("%1 coin(s) added", nullptr, plural(count)), count),
                   .detail = count == 0 ? fill(tr("%1 will start."), game().name(Player::Alice))
                                        : Sentences::coins(rules(), added),

                   .main = 3};
    for (const Pile pile : bothPiles) {
        prompt.tray.buttons.push_back(
            {.label = fill(tr("Add %1"), Sentences::coins(rules(), oneOf(pile))),
             .accept = setPiles(match().start() + oneOf(pile)),
             .enabled = match().start()[pile] < maxTablePile,
             .repeats = true,
             .key = static_cast<int>(pile) + 1});
    }
    prompt.tray.buttons.push_back({.label = tr("Start again"),
                                   .accept = setPiles(puzzle_->piles),
                                   .enabled = count > 0,
                                   .key = 3});
    prompt.tray.buttons.push_back({tr("Check"),
                                   [this] {
                                       gameEnded();
                                       publish(Change::Other);
                                   },
                                   Player::Alice});
}

Offer Puzzles::retryOffer() {
    const std::optional<Count> turn = match().losingTurn();
    return {turn ? fill(tr("Retry from turn %1"), *turn + 1) : tr("Try again"), [this] { retry(); },
            Player::Alice};
}

void Puzzles::sayResult(Prompt& prompt) {
    prompt.caption = puzzle_->review(game());
    prompt.stressesCaption = true;
    if (phase_ == Phase::Missed) {
        prompt.banner = {tr("Not this time"), prompt.banner.headline};
        prompt.actor.reset();
        prompt.tray = {.title = match().played() > 0 ? Sentences::verdict(game()) : tr("Not yet"),
                       .detail = match().over() ? Sentences::reason(game()) : QString(),
                       .buttons = {retryOffer()},
                       .main = 0};
        return;
    }
    const Chapter current = chapter(place_.chapter);
    const bool star = progress_.of(*puzzle_) == Progress::Mark::Star;
    const int solved = progress_.solvedIn(current);
    const bool closes = place_.number == current.size() || solved == current.size();
    const std::optional<Place> next = after(place_);
    prompt.actor = Player::Alice;
    prompt.banner = {tr("Solved!"),
                     star ? tr("A star: first try, no hint") : prompt.banner.headline,
                     Player::Alice, true};
    prompt.caption = closes && !current.idea.isEmpty() ? current.idea : prompt.caption;
    Offer onward{tr("Go and play"), [this] { emit leadsTo("play"); }, Player::Alice};
    if (next) {
        onward = {next->number == 1 ? tr("Next chapter") : tr("Next puzzle"),
                  [this, to = *next] { begin(to); }, Player::Alice};
    }
    prompt.tray = {.title = current.title,
                   .detail = fill(tr("%1 of %2 solved"), solved, current.size()),
                   .buttons = {onward},
                   .main = 0};
}

} // namespace coin
