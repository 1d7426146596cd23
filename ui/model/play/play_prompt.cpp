#include "engine/solver.h"
#include "ui/model/files/json_values.h"
#include "ui/model/play/next_step.h"
#include "ui/model/play/play.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/hints.h"
#include "ui/model/text/sentences.h"

namespace coin {
namespace {

QString whyPractice(Stake stake, const QString& name) {
    switch (stake) {
    case Stake::Undone:
        return fill(Play::tr("Practice for %1, because a choice was undone."), name);
    case Stake::Hint:
        return fill(Play::tr("Practice for %1, because a hint gave the answer."), name);
    case Stake::Working:
        return fill(Play::tr("Practice for %1, because Why or the map was open."), name);
    case Stake::Group:
        return fill(Play::tr("Practice for %1, because Group counted the turns."), name);
    case Stake::Next: return fill(Play::tr("Practice for %1, because Next made a choice."), name);
    case Stake::Again: return Play::tr("Practice, because these piles have been tried before.");
    case Stake::Changed:
        return Play::tr("Practice, because the piles or the players were changed.");
    case Stake::File: return Play::tr("Practice, because the file had moves in it.");
    case Stake::Counts:
    case Stake::Counted:
    case Stake::Replayed: break;
    }
    return Play::tr("Practice, because this game has had its result.");
}

QString wordsOn(Run run) {
    if (run.hasMedal()) {
        return fill(Play::tr("Flawless wins in a row: %1. Best: %2."), run.count, run.best);
    }
    if (run.count == 0) {
        return Play::tr("Three wins in a row with no mistake earn a medal.");
    }
    const Count missing = Run::forMedal - run.count;
    return fill(Play::tr("Flawless wins in a row: %1. The medal takes %2 more."), run.count,
                missing);
}

} // namespace

Prompt Play::makePrompt() const {
    if (setUp_.isOpen()) {
        return setUp_.prompt(notice(), std::bind_front(&Play::describe, this));
    }
    return screen() == Screen::Finale ? medalPrompt() : promptAtTable();
}

SeatMenu Play::menuOf(Player seat) const {
    SeatMenu menu{
        .restart = {fill(tr("Restart with %1 first"), game().name(seat)), intent::Restart{seat}}};
    const QString now = Sentences::level(rules(), game().seats[seat].computer);
    for (const std::optional<Level> kind : seatKinds(rules())) {
        const QString label = Sentences::level(rules(), kind);
        if (label == now) {
            menu.chosen = menu.kinds.size();
        }
        menu.kinds.push_back({label, intent::SetSeat{seat, kind}});
    }
    return menu;
}

Prompt Play::promptAtTable() const {
    Prompt prompt(*this, decider());
    const Roster& roster = players().roster();
    prompt.score = {roster.scores.value(Referee::scoreKeyOf(entry(), Player::Alice, roster)),
                    roster.scores.value(Referee::scoreKeyOf(entry(), Player::Bob, roster))};
    prompt.scoreCoins = RulesChoice::of(rules());
    prompt.practises = {Referee::isPractice(entry(), Player::Alice),
                        Referee::isPractice(entry(), Player::Bob)};
    prompt.seatMenus = {menuOf(Player::Alice), menuOf(Player::Bob)};
    prompt.progress.words = wordsOnStakes();
    prompt.hint = help().hinted() ? hint() : QString();
    if (!deciding()) {
        prompt.predicts = predicts();
    }
    if (deciding()) {
        prompt.banner = {
            .headline = game().loneHuman() ? tr("Your decision")
                                           : fill(tr("%1 decides"), game().name(match().mover())),
            .detail = rules().forced() ? tr("One choice wins this game: who starts.")
                                       : tr("Take the first turn, or let the other player start.")};
        prompt.askForOpening(*this);
        prompt.tray.hidesGroup = Referee::whoPaysForHelp(entry()).has_value();
        prompt.next = intent::ShowAnswer{};
    } else if (match().over()) {
        if (!game().loneHuman()) {
            sayResultOfEquals(prompt.tray);
        } else if (game().isHuman(match().winner())) {
            sayWin(prompt.tray);
        } else {
            sayLoss(prompt.tray);
        }
        prompt.tray.addMain(newDeal());
        if (entry().stakes.wonMedal) {
            prompt.tray.detail = tr("That is three in a row.");
            prompt.offerFinale();
        }
    } else {
        offerSkip(prompt);
        if (!rules().forced() && !hasChoice()) {
            prompt.banner.detail = Sentences::noChoice(rules());
        }
    }
    return prompt;
}

QString Play::wordsOnStakes() const {
    QStringList reasons;
    for (const Player seat : bothPlayers) {
        if (game().isHuman(seat) && Referee::isPractice(entry(), seat)) {
            reasons << whyPractice(entry().stakes.of[seat], game().name(seat));
        }
    }
    if (!reasons.isEmpty()) {
        reasons.removeDuplicates();
        return Sentences::join(reasons);
    }
    const std::optional<Player> runner = Referee::runner(entry());
    if (!runner) {
        return {};
    }
    if (entry().stakes.outOfRun && Referee::isFlawless(entry())) {
        return tr(
            "You began this game before your last mistake, so it does not count for the medal.");
    }
    return wordsOn(players().roster().runOf(entry().players[*runner], json::keyOf(rules())));
}

QString Play::hint() const {
    QString words = Hints(game(), deciding()).text(help().gaveAnswer());
    // The method would promise a win that the headline denies.
    if (!help().gaveAnswer() && reveals().winner && !rules().forced() &&
        match().winner() != match().mover()) {
        words = fill(tr("You can win only if %1 goes wrong."), game().name(match().winner()));
    }
    const bool costs = !help().gaveAnswer() && Referee::whoPaysForHelp(entry());
    return Sentences::join(
        {words, costs ? tr("If you show the answer, this game is practice.") : QString()});
}

/// In a deal, the button stands where Let … start did, so that the ways keep their places.
void Play::offerSkip(Prompt& prompt) const {
    if (!decider() || !prompt.tray.showsWays) {
        return;
    }
    if (match().legalWays().size() > 1) {
        prompt.tray.keepsPlace = true;
        return;
    }
    prompt.tray.addMain({tr("Skip to the end"), intent::SkipToEnd{}});
    prompt.next = intent::TakeBestWay{};
}

bool Play::hasChoice() const {
    const std::pair setUp(rules(), match().start());
    if (searched_ != setUp) {
        searched_ = setUp;
        hasChoice_ = choiceMatters(rules(), match().start());
    }
    return hasChoice_;
}

Offer Play::newDeal() const {
    return {tr("New deal"), intent::NewDeal{game().restarted(match().first())}, match().winner()};
}

void Play::sayWin(Prompt::Tray& tray) const {
    const Player winner = match().winner();
    if (Referee::isPractice(entry(), winner)) {
        tray.title = tr("You won in practice");
        tray.detail = tr("That earns no point. A new deal counts.");
        return;
    }
    if (rules().forced() && !decider()) {
        tray.title = tr("You won!");
        tray.detail = tr("Nobody had a choice here. In a new deal, you decide who starts.");
        return;
    }
    if (Referee::isFlawless(entry())) {
        tray.title = tr("A flawless win!");
    } else {
        tray.title = decider() ? tr("You won, after a mistake") : tr("You won!");
    }
    const NextStep step = NextStep::afterWin(game(), players());
    tray.detail = step.words;
    tray.buttons = {step.offer};
}

void Play::sayLoss(Prompt::Tray& tray) const {
    const Player human = game().challenger();
    tray.title = tr("Not this time");
    if (const std::optional<NextStep> step = NextStep::afterLoss(session().history(), players())) {
        tray.detail = step->words;
        tray.buttons = {step->offer};
    } else if (rules().forced() && !decider()) {
        tray.detail = tr("Nobody had a choice here. In a new deal, you decide who starts.");
    } else {
        tray.detail = tr("Practise on the same piles, or play a new deal for a point.");
    }
    // Piles that were chosen may be won only with the other player starting.
    if (decider() || match().winnerAt(0) == human) {
        tray.buttons.push_back({tr("Try these again"), intent::Retry{}});
    } else {
        const Player first = other(match().first());
        tray.buttons.push_back(
            {fill(tr("Again, with %1 first"), game().name(first)), intent::Rematch{}});
    }
}

/// For two friends, or two computers.
void Play::sayResultOfEquals(Prompt::Tray& tray) const {
    const Player winner = match().winner();
    if (entry().stakes.of[winner] == Stake::Counted) {
        tray.title = fill(tr("A point for %1"), game().name(winner));
    }
    if (decider()) {
        tray.detail = fill(tr("A rematch is practice: %1 decides on the same piles."),
                           game().name(other(winner)));
    } else if (rules().forced() && game().hasHuman()) {
        tray.detail = tr("Nobody had a choice here. In a new deal, you decide who starts.");
    } else {
        tray.detail = fill(tr("A rematch is practice: %1 starts on the same piles."),
                           game().name(other(match().first())));
    }
    tray.buttons = {{tr("Rematch"), intent::Rematch{}}};
    if (match().played() > 0 && game().isBetweenFriends()) {
        tray.buttons.push_back(
            {tr("Play a duel"), intent::LeadTo{.activity = "duel", .goesHome = true}});
    }
}

Prompt Play::medalPrompt() const {
    const Player winner = match().winner();
    const NextStep step = NextStep::afterWin(game(), players());
    Prompt prompt;
    prompt.finale = Finale{.headline = tr("You won the medal!"),
                           .figure = RulesChoice::of(rules()).name(),
                           .winner = winner,
                           .celebrates = true,
                           .lines = {{winner, QList<Pip>(Run::forMedal, Pip::Won)}},
                           .footer = tr("Three flawless wins in a row")};
    prompt.back = intent::LookBack{true};
    prompt.tray = {.title = tr("Go on?"),
                   .detail = step.words,
                   .buttons = {{tr("See the last game"), intent::LookBack{true}}, newDeal()},
                   .guarded = true};
    prompt.tray.buttons.back().colour.reset();
    prompt.tray.addMain({step.offer.label, step.offer.intent, winner});
    return prompt;
}

void Play::describe(const SetUp& choice, Prompt::Tray& tray) const {
    Game chosen = choice.game();
    chosen.seats = players().seated(chosen.seats);
    const Rules& its = chosen.match.rules();
    tray.title = fill(tr("%1 against %2"), chosen.name(Player::Alice), chosen.name(Player::Bob));
    if (choice.dealt) {
        tray.detail = choice.againstFriend ? tr("You will take turns to decide how a game opens.")
                                           : tr("You will decide how the game opens.");
    } else if (!its.forced() && !choiceMatters(its, choice.piles)) {
        tray.detail = Sentences::noChoice(its);
    } else {
        tray.detail = fill(tr("%1 will start."), chosen.name(choice.first));
    }
    if (choice.rules.preset() == RulesChoice::ownCoins) {
        tray.detail = Sentences::join({Sentences::ways(its, 2), tray.detail});
    }
}

} // namespace coin
