#include "ui/model/session/prompt.h"

#include "engine/solver.h"
#include "ui/model/session/activity.h"
#include "ui/model/session/game_review.h"
#include "ui/model/session/primer.h"
#include "ui/model/text/coin_marks.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {
namespace {

/// The digit for the choice with this index, or 0 once the digits have run out.
int keyOfChoice(Count index) {
    return index < 9 ? static_cast<int>(index) + 1 : 0;
}

} // namespace

Prompt::Prompt(const Activity& activity, std::optional<Player> decider) : showsTurns(true) {
    sayStanding(activity);
    addNote(activity, decider);
    const Game& game = activity.game();
    if (game.match.over()) {
        tray = {.title = tr("Game over"), .guarded = true};
    } else if (activity.playsItself()) {
        tray = {.title = tr("No choice is left"),
                .detail = tr("The game plays itself out."),
                .buttons = {{tr("Skip to the end"), intent::SkipToEnd{}}},
                .main = 0};
    } else if (activity.allows(Right::Pause) && (activity.session().paused() || !game.hasHuman())) {
        offerPause(activity);
    } else {
        offerWays(activity);
    }
}

void Prompt::sayStanding(const Activity& activity) {
    const Game& game = activity.game();
    const Match& match = game.match;
    const Reveals reveals = activity.reveals();
    if (match.over() || reveals.winner) {
        banner = {.headline = Sentences::verdict(game),
                  .detail = Sentences::reason(game),
                  .winner = match.winner(),
                  .decided = match.over()};
    } else {
        banner = {.headline = Sentences::toMove(game)};
    }
    actor = match.over() ? match.winner() : match.mover();
    const bool finished = match.over() && match.played() > 0;
    showsCoins = !finished && !reveals.grouped;
}

void Prompt::addNote(const Activity& activity, std::optional<Player> decider) {
    const Match& match = activity.match();
    if (!match.over() || match.played() == 0) {
        explainChoice(activity, activity.deciding());
        return;
    }
    const GameReview review(activity.game(), decider, activity.reveals().rounds);
    if (match.rules().forced()) {
        // The row says it all, unless a decision was wrong.
        note = decider && match.winner() != decider ? std::optional(review.turningPoint())
                                                    : std::nullopt;
    } else if (activity.aid() == Aid::Why) {
        note = review.opening();
        showsTurns = false;
    } else {
        note = review.turningPoint();
    }
}

void Prompt::explainChoice(const Activity& activity, bool isDecision) {
    const Match& match = activity.match();
    const Reveals reveals = activity.reveals();
    const bool offersRounds = activity.allows(Right::SetAside) && match.recorded() == 0 &&
                              activity.session().humanToMove();
    if (!match.rules().forced() && (activity.aid() == Aid::Why || reveals.choices)) {
        note = Note::of({activity.game(),
                         {.piles = match.piles(),
                          .chooser = match.mover(),
                          .mayLetStart = isDecision,
                          .knowsRounds = reveals.rounds}});
    } else if (isDecision || offersRounds) {
        addPrimer(activity);
    }
}

void Prompt::addPrimer(const Activity& activity) {
    const Rules& rules = activity.rules();
    // The row needs its room as soon as it has a coin to show.
    if (activity.session().hand() != Coins{} || activity.roundsAside() > 0 || !showsCoins) {
        return;
    }
    const bool hasRound = !rules.forced() && activity.reveals().rounds &&
                          fits(rules.round(), activity.match().piles());
    note = hasRound ? Primer::ofRound(activity.game()) : Primer::ofTurn(rules);
    if (!activity.reveals().newIdea && !activity.reveals().hinted) {
        note = Primer::reminder(*note, rules);
    }
}

void Prompt::offerPause(const Activity& activity) {
    const bool paused = activity.session().paused();
    const Offer pause{.label = paused ? tr("Resume") : tr("Pause"),
                      .intent = intent::Pause{!paused}};
    const Offer step{.label = tr("Step"),
                     .intent = intent::Step{},
                     .colour = activity.match().mover(),
                     .enabled = paused};
    tray = {.title = Sentences::toMove(activity.game()),
            .detail = paused ? tr("The computer is paused.") : tr("The computers are playing."),
            .buttons = {pause, step}};
}

void Prompt::offerWays(const Activity& activity) {
    const Game& game = activity.game();
    const Rules& rules = activity.rules();
    const Coins hand = activity.session().hand();
    tray = {.title = {},
            .detail = Sentences::rule(rules),
            .showsTarget = true,
            .showsHand = true,
            .showsWays = activity.reveals().ways};
    if (game.computerToMove()) {
        tray.title = fill(tr("%1 is choosing coins"), game.name(game.match.mover()));
    } else if (hand != Coins{}) {
        tray.title = Sentences::handTotal(rules, hand);
        tray.detail = Sentences::handSum(rules, hand);
    } else if (activity.reveals().grouped) {
        tray.title = tr("Take the next turn");
    } else if (rules.forced() || !activity.reveals().ways) {
        tray.title = tr("Click coins to pick them up");
    } else {
        tray.title = tr("Click coins, or pick a way");
    }
}

bool Prompt::offers(const Intent& kind) const {
    const auto same = [&](const std::optional<Intent>& each) {
        return each && each->index() == kind.index();
    };
    const auto sends = [&](const Offer& offer) { return offer.enabled && same(offer.intent); };
    return same(next) || same(back) || (aside && sends(*aside)) ||
           std::ranges::any_of(tray.buttons, sends);
}

Offer Prompt::offerOfWay(const Activity& activity, Count index) {
    const Rules& rules = activity.rules();
    const Coins way = rules.ways()[index];
    QString sentence = tr("Take %1");
    Offer offer{.label = markedWay(rules, way),
                .intent = intent::Take{way},
                .colour = activity.match().mover(),
                .enabled =
                    activity.allows(Right::Take) && activity.session().waysForHand().contains(way)};
    if (rules.forced()) {
        offer.label = fill(sentence, offer.label);
    } else {
        offer.key = keyOfChoice(index);
    }
    if (offer.enabled && activity.reveals().winningWay) {
        offer.wins = wayWins(rules, activity.match().piles(), way);
        sentence = *offer.wins ? tr("Take %1, which wins") : tr("Take %1, which loses");
    }
    offer.spoken = fill(sentence, Sentences::wayInFull(rules, way));
    if (offer.enabled && fits(way, activity.pilesInView())) {
        offer.leaves = fill(tr("It leaves %1."), Sentences::piles(activity.pilesInView() - way));
    }
    return offer;
}

std::optional<Offer> Prompt::offerOfKey(const Activity& activity, int digit) const {
    if (const auto found = std::ranges::find(tray.buttons, digit, &Offer::key);
        found != tray.buttons.end()) {
        return *found;
    }
    const Rules& rules = activity.rules();
    if (tray.showsWays && !rules.forced() && digit <= rules.ways().size()) {
        return offerOfWay(activity, digit - 1);
    }
    return std::nullopt;
}

QString Prompt::statusOf(const Activity& activity, Player player) const {
    const std::optional<Level> computer = activity.game().seats[player].computer;
    if (!standing[player].isEmpty()) {
        return standing[player];
    }
    if (activity.game().loneHuman() == player) {
        return actor == player && banner.decided ? tr("You won") : tr("You");
    }
    if (actor != player) {
        const bool kindMatters =
            computer || activity.allows(Right::ChangeSeat) || activity.game().isBetweenFriends();
        return kindMatters ? Sentences::level(activity.rules(), computer) : QString();
    }
    if (banner.decided) {
        return tr("Winner");
    }
    if (!computer) {
        // Before a game the player who acts is not yet the one who moves.
        const bool inGame = activity.rights().testFlag(Right::Take) && !activity.deciding();
        return inGame ? tr("Your turn") : tr("Choosing");
    }
    return activity.session().paused() ? tr("Paused") : tr("Thinking");
}

QString Prompt::noteOn(const Activity& activity, Pile pile) {
    const Match& match = activity.match();
    if (activity.roundsAside() > 0) {
        const Count aside = activity.roundsAside() * match.rules().round()[pile];
        return fill(tr("plus %1 set aside"), aside);
    }
    const Count perTurn = match.rules().ways().front()[pile];
    const bool secret = !activity.reveals().working || activity.deciding();
    const bool countable = match.rules().forced() && perTurn > 0 && !match.over();
    if (secret || !countable) {
        return {};
    }
    const Count turns = match.piles()[pile] / perTurn;
    return fill(tr("enough for %1 turn(s)", nullptr, plural(turns)), turns);
}

void Prompt::askForOpening(const Activity& activity) {
    const Rules& rules = activity.rules();
    const Player decider = activity.match().mover();
    const Player opponent = other(decider);
    const QString name = activity.game().name(opponent);
    if (rules.forced()) {
        // With one way the decision is who starts, and it is worded so everywhere.
        askWhoStarts(activity.game(), decider);
        if (!activity.match().over()) {
            // To start is also to take the one way, which saves a second press.
            tray.buttons.at(static_cast<std::size_t>(decider)).intent =
                intent::Take{rules.ways().front()};
        }
        return;
    }
    tray.guarded = true;
    if (activity.session().hand() == Coins{}) {
        tray.title = activity.roundsAside() > 0
                         ? tr("How do you win this small game?")
                         : fill(tr("%1, how do you win?"), activity.game().name(decider));
        tray.detail = Sentences::rule(rules);
        tray.showsHand = false;
    }
    tray.buttons = {{.label = fill(tr("Let %1 start"), name),
                     .intent = intent::LetStart{opponent},
                     .colour = opponent,
                     .key = keyOfChoice(rules.ways().size())}};
    if (activity.reveals().winningWay) {
        tray.buttons.back().wins = activity.match().winner() == opponent;
    }
}

void Prompt::askWhoStarts(const Game& game, Player chooser) {
    actor = chooser;
    tray = {.title = fill(tr("%1, who should start so that you win?"), game.name(chooser)),
            .detail = Sentences::rule(game.match.rules()),
            .showsTarget = true,
            .guarded = true};
    for (const Player player : bothPlayers) {
        tray.buttons.push_back(
            {fill(tr("%1 starts"), game.name(player)), intent::LetStart{player}, player});
        tray.buttons.back().key = static_cast<int>(tray.buttons.size());
    }
}

void Prompt::offerFinale() {
    tray.buttons = {{tr("See the result"), intent::LookBack{false}, Player::Alice}};
    tray.main = 0;
}

} // namespace coin
