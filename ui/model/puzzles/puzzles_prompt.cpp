#include "ui/model/puzzles/puzzles.h"
#include "ui/model/puzzles/results.h"
#include "ui/model/session/primer.h"
#include "ui/model/sets/set_draft.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

Prompt Puzzles::makePrompt() const {
    if (screen() == Screen::Finale) {
        return finalePrompt();
    }
    if (listed_) {
        Prompt prompt;
        prompt.needsPlayer = needsPlayer();
        prompt.forPupils = chapter().set.opensAsPuzzles;
        const std::optional<Id> next = needsPlayer() ? id_ : unsolved();
        if (next) {
            prompt.next = intent::OpenPuzzle{*next};
        }
        return prompt;
    }
    Prompt prompt(*this, puzzle().addsCoins() ? std::nullopt : std::optional(Player::Alice));
    prompt.forPupils = chapter().set.opensAsPuzzles;
    if (phase_ == Phase::Asking && !puzzle().addsCoins()) {
        prompt.explainChoice(*this, true);
    } else if (phase_ == Phase::Asking && !prompt.note) {
        prompt.addPrimer(*this);
    }
    sayTask(prompt);
    if (phase_ == Phase::Solved) {
        saySolved(prompt);
    } else if (phase_ == Phase::Missed || (lost() && help().gaveAnswer())) {
        sayMiss(prompt);
    } else if (puzzle().addsCoins()) {
        offerCoins(prompt);
    } else if (phase_ == Phase::Asking) {
        prompt.askWhoStarts(game(), Player::Alice);
    } else if (deciding()) {
        prompt.askForOpening(*this);
    } else {
        prompt.tray.keepsPlace = prompt.tray.showsWays && puzzle().opensInPlay();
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
    const Chapter& its = chapter();

    prompt.banner = {fill(tr("%1 · %2 of %3"), its.title, id_.number, its.size()),
                     Puzzle::requests()[static_cast<int>(puzzle().task)]};
    prompt.aside = Offer{tr("All puzzles"), intent::GoHome{}};
    if (its.streakForStar) {
        prompt.progress = wayToStar();
    }

    if (!lead().isEmpty() && prompt.note && !prompt.note->choices && !settled()) {
        prompt.note->text = lead();
        prompt.note->brief = lead();
    }
    if (help().hinted() && !settled()) {
        prompt.hint = hint();
    }
}

QString Puzzles::lead() const {
    const Chapter& its = chapter();
    if (!its.onNewPiles.isEmpty() && !onFirstPiles()) {
        return its.onNewPiles;
    }
    return id_.number == 1 || markOf({id_.chapter, 1}) < Mark::Solved ? its.idea : QString();
}

/// It does not change at a slip, since that would give the slip away.
Progress Puzzles::wayToStar() const {
    if (markOf(id_) == Mark::Star) {
        return {{Pip::Star}, tr("You have won this puzzle's star.")};
    }
    if (helped_ && !settled()) {
        return {{Pip::NoStar}, tr("This try is practice, for no star.")};
    }
    if (teaches(1) && !settled()) {
        return {{Pip::NoStar}, tr("Complete the round to win the star.")};
    }
    if (!settled() && onFirstPiles()) {
        return {{Pip::NoStar}, tr("Get it right first time to win the star.")};
    }
    const Count streakForStar = chapter().streakForStar.value();
    QList<Pip> pips(streakForStar, Pip::Open);
    std::fill_n(pips.begin(), std::min(progress_.streak, streakForStar), Pip::Won);
    pips << Pip::NoStar;
    return {pips,
            fill(tr("%1 of %2 right in a row, for the star."), progress_.streak, streakForStar)};
}

void Puzzles::offerClicker(Prompt& prompt) const {
    // A clicker cannot choose, so it shows the answer, which counts as a hint.
    const bool mustChooseWay =
        phase_ == Phase::Playing && session().humanToMove() && !prompt.tray.main;
    if (phase_ == Phase::Asking || mustChooseWay) {
        prompt.next = intent::ShowAnswer{};
    }
    if (settled() || (phase_ == Phase::Playing && !deciding())) {
        prompt.back = intent::Retry{};
    } else if (id_.number > 1) {
        prompt.back = intent::OpenPuzzle{{id_.chapter, id_.number - 1}};
    }
}

void Puzzles::offerCoins(Prompt& prompt) const {
    const Coins added = match().start() - puzzle().piles;
    const Count count = added.first + added.second;
    prompt.actor = Player::Alice;
    prompt.tray = {.title = fill(tr("%1 coin(s) added", nullptr, plural(count)), count),
                   .detail = count == 0 ? fill(tr("%1 will start."), game().name(Player::Alice))
                                        : Sentences::coins(rules(), added),
                   .guarded = count == 0};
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
    prompt.tray.addMain({tr("Check"), intent::Submit{}, Player::Alice});
}

/// The piles are one round. The computer begins it, and the player finds the way that completes it.
void Puzzles::guideRound(Prompt& prompt) const {
    const QString bob = game().name(Player::Bob);
    const QString round = Sentences::wayInFull(rules(), rules().round());
    if (phase_ == Phase::Playing) {
        prompt.banner.detail = tr("Watch one round");
    }
    if (deciding()) {
        prompt.tray = {.title = fill(tr("Watch %1 first"), bob),
                       .detail = tr("Then you complete the round."),
                       .buttons = {{prompt.tray.buttons.back().label, intent::LetStart{Player::Bob},
                                    Player::Bob}},
                       .main = 0};
    } else if (phase_ == Phase::Solved && aid() != Aid::Why) {
        prompt.note = Note{
            .title = tr("You completed the round"),
            .text = tr(
                "Answer a way with its partner, and the last turn of the round is always yours."),
            .pictures = Primer::pairs(rules(), Player::Alice)};
    } else if (match().played() == 1) {
        prompt.tray = {tr("Which way completes the round?"),
                       fill(tr("A round takes %1 in all."), round)};
        for (Count index = 0; index < rules().ways().size(); ++index) {
            Offer& offer = prompt.tray.buttons.emplace_back(Prompt::offerOfWay(*this, index));
            const Coins both = match().moveAt(0) + rules().ways()[index];
            if (both != rules().round()) {
                const QString why = fill(
                    tr("That is not the partner. The two turns would take %1, and a round takes %2."),
                    Sentences::wayInFull(rules(), both), round);
                offer.intent = Notice{why, true};
                offer.enabled = true;
            }
        }
    }
}

void Puzzles::guideSettingAside(Prompt& prompt) const {
    if (!deciding()) {
        const bool isSecondOwnTurn = match().played() == 2 && match().first() == Player::Alice;
        if (phase_ == Phase::Playing && isSecondOwnTurn && !lost()) {
            prompt.tray.detail =
                tr("Now comes the round that you set aside. Answer with the partner.");
        }
        return;
    }
    if (roundsAside() > 0 || session().hand() != Coins{}) {
        prompt.tray.detail = tr("Choose as if only the coins in the piles were left.");
        return;
    }

    prompt.tray = {.title = tr("Set one round aside"),
                   .detail = tr("Then there are fewer coins to think about."),
                   .buttons = {{tr("Set it aside"), intent::SetAside{1}, Player::Alice}},
                   .main = 0};
}

/// With choices, Why has put its own picture there.
void Puzzles::addReview(Prompt& prompt) const {
    if (aid() != Aid::Why || rules().forced() || match().played() == 0) {
        prompt.note = puzzle().review(game(), reveals().rounds);
    }
}

void Puzzles::sayMiss(Prompt& prompt) const {
    addReview(prompt);
    prompt.banner = {tr("Not this time"), prompt.banner.headline};
    prompt.actor.reset();
    prompt.tray = {.title = match().over() && match().played() > 0 ? Sentences::verdict(game())
                                                                   : tr("Not yet"),
                   .detail = starIsStillToWin()
                                 ? tr("The same piles are practice, for no star. New piles count.")
                                 : tr("Try the same piles again, or new piles of the same kind."),
                   .guarded = true};
    if (shelf_.after(id_) && !starIsStillToWin()) {
        prompt.tray.buttons.push_back(wayOn(id_));
    }
    prompt.tray.buttons.push_back({tr("Try these again"), intent::Retry{}});
    prompt.tray.addMain({tr("Try new piles"), intent::DealAgain{}, Player::Alice});
}

void Puzzles::saySolved(Prompt& prompt) const {
    const Chapter& its = chapter();
    const Count solved = Results::solvedIn(Results::marksOf(players().record(), its));
    prompt.actor = Player::Alice;
    prompt.banner = {.headline = tr("Solved!"),
                     .detail = prompt.banner.headline,
                     .winner = Player::Alice,
                     .decided = true};
    addReview(prompt);
    // The teacher's own question comes only now, since the buttons asked something else.
    if (const Position& position = its.position(id_.number);
        !asksWhoWins(position.question) && (aid() != Aid::Why || rules().forced())) {
        prompt.note = Note{
            tr("A question to discuss, or to answer on paper"),
            fill(tr("For piles of %1: %2"), Sentences::piles(position.piles), position.question)};
        // It must not stand over other piles than its own.
        if (match().start() != position.piles) {
            const Bundle own{.kind = Bundle::Kind::Spare,
                             .coins = position.piles,
                             .places = position.piles,
                             .spoken = Sentences::pilesInFull(rules(), position.piles)};
            prompt.note->pictures = {{.bundles = {own}, .label = Sentences::piles(position.piles)}};
            prompt.showsCoins = false;
            prompt.showsTurns = false;
        }
    }
    prompt.tray = {.title = fill(tr("%1 of %2 solved"), solved, its.size()),
                   .detail = its.title,
                   .guarded = true};
    Offer onward = wayOn(id_);
    onward.colour = Player::Alice;
    prompt.tray.buttons = {{tr("Another like it"), intent::DealAgain{}}};
    prompt.tray.addMain(onward);
    if (starIsStillToWin() && its.streakForStar) {
        prompt.tray.detail = tr("To win its star, try another like it.");
    }
    if (finaleWaits()) {
        prompt.offerFinale();
    }
}

Offer Puzzles::wayOn(Id from) const {
    if (const std::optional<Id> next = shelf_.after(from)) {
        return {next->number == 1 ? tr("Next chapter") : tr("Next puzzle"),
                intent::OpenPuzzle{*next}};
    }
    if (chapter().sequel == Chapter::Sequel::Results) {
        return {tr("See the results"), intent::GoHome{}};
    }
    return {tr("Start the climb"), intent::LeadTo{"climb"}};
}

Prompt Puzzles::finalePrompt() const {
    const QList<Mark> marks = Results::marksOf(players().record(), chapter());
    const Count stars = marks.count(Mark::Star);
    Finale finale{.headline = fill(tr("Chapter %1 is done!"), id_.chapter),
                  .figure = fill(tr("%1 of %2 stars"), stars, marks.size()),
                  .winner = Player::Alice,
                  .celebrates = true,
                  .lines = {{Player::Alice, {}}},
                  .footer = chapter().title};
    for (const Mark mark : marks) {
        finale.lines[0].pips << (mark == Mark::Star ? Pip::Star : Pip::Won);
        finale.headings << asText(finale.headings.size() + 1);
    }
    Prompt prompt;
    prompt.finale = finale;
    prompt.aside = Offer{tr("All puzzles"), intent::GoHome{}};
    prompt.back = intent::LookBack{true};
    prompt.tray = {
        .title = tr("Go on?"),
        .detail = stars < marks.size()
                      ? tr("To win a missing star, get that puzzle right three times in a row.")
                      : tr("You have every star of this chapter."),
        .buttons = {{tr("See the last game"), intent::LookBack{true}},
                    wayOn({id_.chapter, chapter().size()})},
        .main = 1,
        .guarded = true};
    prompt.tray.buttons.back().colour = Player::Alice;
    return prompt;
}

} // namespace coin
