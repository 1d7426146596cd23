#include "engine/solver.h"
#include "ui/model/files/json_values.h"
#include "ui/model/play/play.h"
#include "ui/model/session/game_review.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {

Prompt Play::makePrompt() const {
    if (setUp_.isOpen()) {
        return setUp_.prompt(notice(), std::bind_front(&Play::describe, this));
    }
    return promptAtTable();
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
    Prompt prompt(*this);
    const Roster& roster = players().roster();
    prompt.score = {roster.scores.value(roster.scoreKeyOf(game(), Player::Alice)),
                    roster.scores.value(roster.scoreKeyOf(game(), Player::Bob))};
    prompt.seatMenus = {menuOf(Player::Alice), menuOf(Player::Bob)};
    sayStreak(prompt);
    if (deciding()) {
        prompt.banner = {.headline = fill(tr("%1 decides"), game().name(match().mover())),
                         .detail = rules().forced()
                                       ? tr("One choice wins this game: who starts.")
                                       : tr("Take the first turn, or let the other player start.")};
        prompt.askForOpening(*this);
        prompt.next = intent::ShowAnswer{};
    } else if (match().over()) {
        leadOn(prompt.tray);
        const bool deciderLost = decider() && match().winner() != decider();
        if (deciderLost && game().hasHuman() && match().played() > 0) {
            prompt.note = GameReview(game(), true).miss(*decider());
        }
    } else if (!rules().forced()) {
        prompt.tray.keepsPlace = prompt.tray.showsWays && decider() && game().hasHuman();
        if (!hasChoice()) {
            prompt.banner.detail = Sentences::noChoice(rules());
        }
    }
    return prompt;
}

void Play::sayStreak(Prompt& prompt) const {
    if (!decider() || !game().hasHuman() || game().isBetweenFriends() || !seatsOwnPlayers()) {
        return;
    }
    const Streak streak = players().record().streaks.value(json::keyOf(rules()));
    prompt.progress.words =
        fill(tr("Right decisions in a row: %1. Best: %2."), streak.count, streak.best);
}

bool Play::hasChoice() const {
    const std::pair setUp(rules(), match().start());
    if (searched_ != setUp) {
        searched_ = setUp;
        hasChoice_ = choiceMatters(rules(), match().start());
    }
    return hasChoice_;
}

/// After a loss, back to the mistake. After a win, on to a stronger computer.
std::optional<Offer> Play::nextStep() const {
    const Player loser = other(match().winner());
    if (match().losingTurn() && game().isHuman(loser)) {
        return Offer{tr("Back to the mistake"), intent::Retry{}};
    }
    const Level beaten = game().seats[loser].computer.value_or(Level::Perfect);
    if (!game().isHuman(other(loser)) || beaten == Level::Perfect || rules().forced()) {
        return std::nullopt;
    }
    Game harder = game().restarted(match().first());
    harder.seats[loser].computer = beaten == Level::Easy ? Level::Medium : Level::Perfect;
    return Offer{beaten == Level::Easy ? tr("Try Medium") : tr("Try Perfect"),
                 intent::NewDeal{harder}};
}

void Play::leadOn(Prompt::Tray& tray) const {
    if (const std::optional<Offer> offer = nextStep()) {
        tray.buttons.push_back(*offer);
    }
    const bool alone = game().hasHuman() && !game().isBetweenFriends();
    const Player first = other(match().first());
    if (decider() && game().hasHuman()) {
        tray.buttons.push_back({tr("Rematch"), intent::Rematch{}});
        tray.detail = alone ? tr("A rematch has the same piles, and a new deal has others.")
                            : fill(tr("%1 decides next."), game().name(other(*decider())));
    } else {
        // Against the computer, a rematch is offered only if it can be won.
        if (!alone || game().isHuman(game().restarted(first).match.winner())) {
            tray.buttons.push_back({tr("Rematch"), intent::Rematch{}});
            tray.detail = fill(tr("In a rematch, %1 starts."), game().name(first));
        }
        if (rules().forced() && game().hasHuman()) {
            tray.detail = tr("Nobody had a choice here. In a new deal, you decide who starts.");
        }
    }
    if (rules() == Rules::classic() && match().played() > 0 && game().hasHuman()) {
        tray.buttons.push_back(alone ? Offer{tr("The climb"), intent::LeadTo{"climb"}}
                                     : Offer{tr("Play a duel"), intent::LeadTo{"duel"}});
    }
    if (endedUnscored_) {
        tray.detail = tr("The score stays. Only the first result of an unchanged game counts.");
    }
    tray.addMain(
        {tr("New deal"), intent::NewDeal{game().restarted(match().first())}, match().winner()});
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
