#include "ui/model/contests/duel.h"
#include "ui/model/contests/duel_report.h"
#include "ui/model/text/coin_marks.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

// What the duel's table asks of the two friends.
namespace coin {

Prompt Duel::makePrompt() const {
    if (screen() == Screen::DuelStart) {
        return startPrompt();
    }
    const DuelReport report(duel_, game());
    if (screen() == Screen::Finale) {
        Prompt prompt = report.resultScreen();
        prompt.aside = newDuel();
        return prompt;
    }
    Prompt prompt(*this, duel_.decider());
    report.sayStanding(prompt);
    prompt.aside = newDuel();
    if (duel_.phase == Phase::Settled) {
        report.sayGame(prompt);
    } else if (showsClaim()) {
        askForAnswer(prompt);
    } else if (deciding()) {
        prompt.askForOpening(*this);
    } else {
        sayPlay(prompt);
    }
    for (const Player seat : bothPlayers) {
        prompt.standing[seat] = standingOf(seat, prompt.actor);
    }
    if (!prompt.tray.main && prompt.actor && !awaitsSave_) {
        prompt.next =
            Notice{fill(tr("Next cannot choose for %1. Click a button, or press its number."),
                        game().name(*prompt.actor))};
    }
    return prompt;
}

Prompt Duel::startPrompt() const {
    Prompt prompt;
    prompt.actor = duel_.opener;
    prompt.standing[duel_.opener] = tr("Decides first");
    prompt.standing[other(duel_.opener)] = tr("Answers first");
    const QString left = game().name(Player::Alice);
    const QString right = game().name(Player::Bob);
    Offer start{tr("Start"), intent::Begin{}};
    if (const std::optional<Players::Role> role = roleToName()) {
        prompt.tray = {.title = tr("What are your names?"),
                       .detail = fill(tr("Without them, you play as %1 and %2."), left, right),
                       .buttons = {start}};
        prompt.tray.addMain({tr("Give your names"), intent::AskWhoPlays{*role}, Player::Alice});
        return prompt;
    }
    prompt.tray = {.title = fill(tr("%1 against %2"), left, right),
                   .detail = fill(tr("%1 decides first."), game().name(duel_.opener))};
    start.colour = Player::Alice;
    prompt.tray.addMain(start);
    return prompt;
}

Offer Duel::newDuel() const {
    Offer offer{tr("New duel"), intent::EndDuel{}};
    // Nobody drops a duel while the coins are showing them that it is lost.
    offer.enabled = !playsItself() && !awaitsSave_;
    if (!duel_.hasHadAnswer() || duel_.isOver()) {
        return offer;
    }
    offer.question = tr(
        "This duel is not over. If one of you gives up, the other wins it. Or you can drop it, with no result.");
    for (const Player seat : bothPlayers) {
        offer.replies.push_back(
            {fill(tr("%1 gives up"), game().name(seat)), intent::EndDuel{seat}});
    }
    offer.replies.push_back({tr("Drop it"), intent::EndDuel{}});
    return offer;
}

QString Duel::standingOf(Player seat, std::optional<Player> actor) const {
    const bool decides = seat == duel_.decider();
    QString role;
    if (duel_.phase == Phase::Settled && seat == duel_.results.last().scorer) {
        const Count points = duel_.results.last().points;
        role = fill(tr("+%1 point(s)", nullptr, plural(points)), points);
    } else if (duel_.phase == Phase::Settled) {
        role = tr("No points");
    } else if (deciding()) {
        role = decides ? tr("Your decision") : tr("Answers next");
    } else if (duel_.phase == Phase::Answering) {
        role = decides ? tr("Has decided") : tr("Your answer");
    } else if (seat == actor && !showsClaim()) {
        role = tr("Your turn");
    } else if (decides) {
        role = duel_.answer == Answer::Believe ? tr("Has decided") : tr("Must prove it");
    } else {
        role = duel_.answer == Answer::Believe ? tr("Believes it") : tr("Doubts it");
    }
    return duel_.hasDuelPoint(seat) ? role + u'\n' + tr("Duel point") : role;
}

void Duel::askForAnswer(Prompt& prompt) const {
    const Player decider = duel_.decider();
    const Player answerer = other(decider);
    const QString name = game().name(decider);
    QStringList words{tr("I can win."), fill(tr("You start, %1."), game().name(answerer))};
    if (const Decision way = duel_.claim(); way && rules().forced()) {
        words.last() = tr("I start.");
    } else if (way) {
        words.last() = fill(tr("I start with %1"), markedWay(rules(), *way));
    }
    // To judge the claim, the other friend needs what the decider had: the ways, and the round.
    QStringList reminder{Sentences::ways(rules())};
    if (!rules().forced() && fits(rules().round(), match().start())) {
        reminder << fill(tr("A round takes %1."), Sentences::wayInFull(rules(), rules().round()));
    }
    prompt.claim = {decider, words, Sentences::join(reminder)};
    prompt.note.reset();
    prompt.actor = answerer;
    prompt.tray = {.title = fill(tr("%1, is %2 right?"), game().name(answerer), name),
                   .detail = Sentences::rule(rules()),
                   .showsTarget = true,
                   .guarded = true};
    const auto offer = [&](const QString& label, const QString& worth, Answer answer) {
        prompt.tray.buttons.push_back({.label = label,
                                       .intent = intent::AnswerClaim{answer},
                                       .colour = answerer,
                                       .enabled = !duel_.answer,
                                       .key = static_cast<int>(prompt.tray.buttons.size()) + 1,
                                       .detail = worth});
    };
    const bool endsIt = duel_.wouldWin(decider, DuelState::pointsFor(Answer::Believe));
    offer(tr("I believe you"),
          fill(endsIt ? tr("%1 gets 1, and wins the duel") : tr("%1 gets 1 point"), name),
          Answer::Believe);
    offer(tr("Prove it!"), tr("The winner gets 2"), Answer::ProveIt);
    if (duel_.answer) {
        prompt.tray.detail = tr("Saving the answer…");
    }
}

void Duel::sayPlay(Prompt& prompt) const {
    const QString decider = game().name(duel_.decider());
    const QString answerer = game().name(other(duel_.decider()));
    Prompt::Tray& tray = prompt.tray;
    if (duel_.answer == Answer::Believe) {
        prompt.actor.reset();
        tray.title = fill(tr("%1 believes %2. Was it a bluff?"), answerer, decider);
        tray.detail = tr("The game plays itself out, with the best moves.");
    } else if (playsItself()) {
        prompt.actor.reset();
        tray.title = fill(tr("%1 doubts %2. Who is right?"), answerer, decider);
        tray.detail =
            tr("No choice is left, so the game plays itself out. The winner gets 2 points.");
    } else {
        // The turn has just passed from the other friend, whose second tap must not take it.
        tray.guarded = true;
        tray.keepsPlace = true;
        if (session().hand() == Coins{}) {
            tray.title = fill(tr("%1, your turn"), game().name(match().mover()));
        }
    }
}

} // namespace coin
