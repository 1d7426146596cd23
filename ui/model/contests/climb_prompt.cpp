#include "ui/model/contests/climb.h"
#include "ui/model/contests/stage.h"
#include "ui/model/session/game_review.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

// What the climb's table and its result screen say.
namespace coin {
namespace {

constexpr Player climber = ClimbState::climber;

/// The highest stage at which a player with this best may start, counted from 0.
Count campFor(Count best) {
    constexpr std::array<Count, 3> camps{Stage::count, 6, 3};
    const auto* open = std::ranges::find_if(camps, [best](Count camp) { return camp <= best; });
    return open == camps.end() ? 0 : *open;
}

Pip pipOf(const ClimbState& climb, Count stage) {
    if (stage < climb.firstStage || stage > climb.stage()) {
        return Pip::Open;
    }
    if (stage < climb.stage() || climb.stageJustWon() > 0) {
        return Pip::Won;
    }
    return climb.phase == ClimbState::Phase::Settled ? Pip::Missed : Pip::Now;
}

/// For the stages from `first` up to `end`.
QList<Pip> pipsOf(const ClimbState& climb, Count first, Count end) {
    QList<Pip> pips;
    for (Count stage = first; stage < end; ++stage) {
        pips << pipOf(climb, stage);
    }
    return pips;
}

Offer startAt(Count stage) {
    return {fill(Climb::tr("Start at stage %1"), stage + 1), intent::StartOver{stage}};
}

/// A climb that has not begun can change between the bottom and the camp, and loses nothing by it.
Offer anotherClimb(const ClimbState& climb, Count best) {
    const Count camp = campFor(best);
    const bool begun = !climb.winners.isEmpty() || climb.phase != ClimbState::Phase::Deciding;
    if (!begun && camp > 0) {
        return startAt(climb.firstStage == camp ? 0 : camp);
    }
    return {.label = Climb::tr("New climb"),
            .intent = intent::StartOver{camp},
            .enabled = begun,
            .question =
                fill(Climb::tr("Give up this climb, and start again at stage %1? Your best stays."),
                     camp + 1)};
}

Finale finaleOf(const ClimbState& climb, Count best) {
    constexpr Count mostShown = 20;
    const Count stage = climb.stage() + 1;
    const Count end = std::max(stage, Stage::count);
    const Count first = std::max<Count>(end - mostShown, 0);
    const bool over = climb.livesLeft() == 0;
    QStringList footer{fill(Climb::tr("You began at stage %1."), climb.firstStage + 1)};
    if (climb.setsRecord) {
        footer << fill(Climb::tr("New best: you won stage %1."), best);
    } else if (best > 0) {
        footer << fill(Climb::tr("Best: you won stage %1."), best);
    }
    Finale finale{
        .headline = over ? Climb::tr("The climb is over") : Climb::tr("You reached the top!"),
        .figure =
            fill(over ? Climb::tr("You got to stage %1") : Climb::tr("You won stage %1"), stage),
        .celebrates = !over,
        .lines = {{climber, pipsOf(climb, first, end)}},
        .footer = Sentences::join(footer)};
    if (finale.celebrates) {
        finale.winner = climber;
    }
    for (Count index = first; index < end; ++index) {
        finale.headings << asText(index + 1);
    }
    return finale;
}

} // namespace

Prompt Climb::makePrompt() const {
    if (screen() == Screen::Finale) {
        return resultPrompt();
    }
    Prompt prompt(*this, climber);
    sayStanding(prompt);
    if (climb_.phase == Phase::Settled) {
        reviewGame(prompt);
        sayResult(prompt);
        return prompt;
    }
    if (deciding()) {
        prompt.askForOpening(*this);
    } else {
        prompt.tray.keepsPlace = prompt.tray.showsWays && !rules().forced();
    }
    if (deciding() || (session().humanToMove() && !playsItself())) {
        prompt.next = intent::ShowAnswer{};
    }
    return prompt;
}

void Climb::sayStanding(Prompt& prompt) const {
    const Count index = climb_.stage();
    if (!reveals().winner) {
        prompt.banner = {fill(tr("Stage %1: %2"), index + 1, Stage::tr(Stage::at(index).title))};
    }
    // The pips show ten stages at a time.
    const Count first = index - index % Stage::count;
    prompt.progress = {pipsOf(climb_, first, first + Stage::count),
                       index < Stage::count ? tr("A lost game costs a life.")
                                            : tr("Go on until your last life.")};
    prompt.lives = {climb_.livesLeft(), ClimbState::lives};
    prompt.standing[climber] = fill(tr("Best: %1"), players().record().bestClimb);
    if (match().mover() == climber || match().over()) {
        prompt.standing[other(climber)] = tr("Perfect");
    }
    prompt.aside = anotherClimb(climb_, players().record().bestClimb);
}

void Climb::reviewGame(Prompt& prompt) const {
    if (match().over() && climb_.shown) {
        // The moves on the table won, but they were not the player's own.
        const Player winner = other(climber);
        prompt.banner = {.headline = fill(tr("This game goes to %1"), game().name(winner)),
                         .winner = winner,
                         .decided = true};
        prompt.actor = winner;
        if (aid() != Aid::Why || rules().forced()) {
            prompt.note = Note{
                tr("The answer was shown"),
                fill(tr("Next showed the answer, so the game goes to %1."), game().name(winner))};
        }
    } else if (match().over() && match().played() == 0) {
        prompt.note = GameReview(game(), climber, true).turningPoint();
    }
}

void Climb::sayResult(Prompt& prompt) const {
    Prompt::Tray& tray = prompt.tray;
    tray = {.title = {}, .main = 0, .guarded = true};
    const Count left = climb_.livesLeft();
    const Count won = climb_.stageJustWon();
    tray.title = won > 0 ? tr("Stage won") : tr("That costs a life");
    tray.detail = left == 0 ? tr("It was your last.")
                            : fill(tr("You have %1 life/lives left.", nullptr, plural(left)), left);
    if (won > 0 && climb_.setsRecord && campFor(won) == won) {
        tray.detail =
            fill(tr("You have reached a camp. From now on, a new climb can start at stage %1."),
                 won + 1);
    }
    tray.buttons = {
        {won > 0 ? tr("Next stage") : tr("Try new piles"), intent::DealAgain{}, climber}};
    if (climb_.finaleWaits) {
        prompt.offerFinale();
    }
    if (!match().over()) {
        prompt.actor.reset();
        tray.title = tr("Looking back");
    }
}

Prompt Climb::resultPrompt() const {
    Prompt prompt;
    prompt.tray = {.title = {},
                   .buttons = {{tr("See the last game"), intent::LookBack{true}}},
                   .guarded = true};
    prompt.back = intent::LookBack{true};
    const Count best = players().record().bestClimb;
    prompt.finale = finaleOf(climb_, best);
    if (!climb_.isOver()) {
        prompt.tray.title = tr("How high can you go?");
        prompt.tray.detail = tr("The climb goes on with new coins, until your last life.");
        prompt.tray.addMain({tr("Keep climbing"), intent::DealAgain{}, climber});
        return prompt;
    }
    const int chapter = Stage::at(climb_.stage()).chapter;
    prompt.tray.title = tr("Climb again?");
    prompt.tray.detail =
        fill(tr("Chapter %1 of the puzzles teaches stage %2."), chapter, climb_.stage() + 1);
    prompt.tray.buttons.push_back(
        {fill(tr("Open chapter %1"), chapter),
         intent::LeadTo{.activity = "puzzles", .puzzle = PuzzleId{chapter, 1}}});
    if (campFor(best) > 0) {
        prompt.tray.buttons.push_back(startAt(0));
    }
    Offer highest = startAt(campFor(best));
    highest.colour = climber;
    prompt.tray.addMain(highest);
    return prompt;
}

} // namespace coin
