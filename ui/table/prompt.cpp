#include "ui/table/prompt.h"

#include "engine/solver.h"
#include "ui/text/fill.h"
#include "ui/text/sentences.h"

namespace coin {

using Tone = Button::Tone;

Prompt::Prompt(Session& session) {
    if (const std::optional<Challenge>& challenge = session.challenge();
        challenge && challenge->beforePlay()) {
        beforePlay(session, *challenge);
    } else if (session.finished()) {
        afterPlay(session);
    } else if (session.paused() || !session.game().hasHuman()) {
        forComputer(session);
    } else {
        forWays(session);
    }
}

void Prompt::beforePlay(Session& session, const Challenge& challenge) {
    const Game& game = session.game();
    if (challenge.phase == Challenge::Phase::Setting) {
        title = tr("Set the piles");
        detail = fill(tr("Then %1 chooses who starts."), game.name(challenge.chooser));
        buttons = {{tr("Ready"), [&] { session.confirmPiles(); }, toneOf(challenge.actor())}};
        enterAccepts = true;
        return;
    }
    title = tr("Who should start?");
    detail = fill(tr("Choose so that %1 wins."), game.name(challenge.chooser));
    for (const Player player : bothPlayers) {
        buttons.push_back({fill(tr("%1 starts"), game.name(player)),
                           [&session, player] { session.chooseStarter(player); }, toneOf(player)});
    }
    numbered = true;
}

void Prompt::afterPlay(Session& session) {
    const Match& match = session.match();
    const Tone tone = toneOf(match.winner());
    enterAccepts = true;
    title = tr("Game over");
    if (const std::optional<Challenge>& challenge = session.challenge()) {
        detail = challenge->standing(session.bestStreak());
        buttons = {{tr("Next challenge"), [&] { session.nextDeal(); }, tone}};
    } else {
        const Player first = other(match.first());
        detail = fill(tr("In a rematch, %1 starts."), session.game().name(first));
        buttons = {{tr("Rematch"), [&session, first] { session.restart(first); }, tone}};
    }
    if (const std::optional<Count> turn = match.losingTurn();
        turn && session.game().isHuman(match.moverAt(*turn))) {
        buttons.push_back(
            {tr("Back to the mistake"), [&session, to = *turn] { session.goTo(to); }});
    }
}

void Prompt::forComputer(Session& session) {
    const bool paused = session.paused();
    title = Sentences::toMove(session.game());
    detail =
        paused || session.held() ? tr("The computer is paused.") : tr("The computers are playing.");
    buttons = {
        {paused ? tr("Resume") : tr("Pause"), [&session, paused] { session.setPaused(!paused); }},
        {tr("Step"), [&] { session.advance(); }, toneOf(session.match().mover()), paused}};
}

void Prompt::forWays(Session& session) {
    const Match& match = session.match();
    const Rules& rules = session.rules();
    const bool human = session.humanToMove();
    title = Sentences::handTotal(rules, session.hand());
    if (!human) {
        detail = fill(tr("%1 is choosing coins."), session.game().name(match.mover()));
    } else if (session.hand() == Coins{}) {
        detail =
            session.showsBundles() ? tr("Take the next turn.") : tr("Click coins to pick them up.");
    } else {
        detail = Sentences::handSum(rules, session.hand());
    }

    const Ways legal = match.legalWays();
    const Ways fitting = legal.between(session.hand(), match.piles());
    numbered = !rules.forced();
    if (legal.size() > mostButtons) {
        list = fitting;
        return;
    }
    for (const Coins way : legal) {
        const QString take = fill(tr("Take %1"), Sentences::way(way));
        Offer offer{legal.size() > 2 ? Sentences::way(way) : take,
                    [&session, way] { session.take(way); }, toneOf(match.mover()),
                    human && fitting.contains(way), take};
        if (human && session.showsAnswers() && !rules.forced()) {
            const bool wins = wayWins(rules, match.piles(), way);
            offer.tone = wins ? Tone::Wins : Tone::Loses;
            offer.spoken = fill(wins ? tr("Take %1, which wins") : tr("Take %1, which loses"),
                                Sentences::way(way));
        }
        buttons.push_back(std::move(offer));
    }
}

} // namespace coin
