#pragma once

#include "ui/model/session/intent.h"
#include "ui/model/session/memory.h"
#include "ui/model/session/move_timer.h"
#include "ui/model/session/press_guard.h"
#include "ui/model/session/prompt.h"
#include "ui/model/session/reveals.h"
#include "ui/model/session/rounds_aside.h"
#include "ui/model/session/session.h"
#include "ui/model/session/settings.h"

#include <memory>

namespace coin {

/// Something to do at a table of its own. Its one job is to carry an intent to that table, and to
/// send every change out as one signal. A subclass says what may be done, what is revealed and what
/// the table says, and acts on the changes.
class Activity : public QObject {
    Q_OBJECT

public:
    struct Identity {
        const char* id; ///< Its key in the autosave.
        // These two are marked for translation, in the context coin::Activity.
        const char* title;
        const char* tip;
    };

    Activity(Identity identity, Settings& settings, Players& players, std::uint64_t seed);

    [[nodiscard]] Settings& settings() const { return settings_; }
    [[nodiscard]] Players& players() const { return players_; }
    [[nodiscard]] const Preferences& preferences() const { return settings_.preferences(); }
    [[nodiscard]] const Session& session() const { return session_; }
    [[nodiscard]] const Game& game() const { return session_.game(); }
    [[nodiscard]] const Match& match() const { return session_.match(); }
    [[nodiscard]] const Rules& rules() const { return session_.rules(); }
    [[nodiscard]] const Notice& notice() const { return notice_; }

    [[nodiscard]] QString id() const { return identity_.id; }
    [[nodiscard]] QString title() const { return tr(identity_.title); }
    [[nodiscard]] QString tip() const { return tr(identity_.tip); }
    [[nodiscard]] virtual Screen screen() const { return Screen::Table; }
    /// Whether the plain table is in view, with its tools, rather than some other page.
    [[nodiscard]] bool atTable() const { return screen() == Screen::Table; }
    [[nodiscard]] virtual Reveals reveals() const = 0;
    [[nodiscard]] const Prompt& prompt() const;
    /// What may be done here, whoever is to move.
    [[nodiscard]] Rights rights() const;
    /// For a view that shows a control only where it can be used.
    [[nodiscard]] bool allows(Right right) const;

    [[nodiscard]] bool allows(const Intent& intent) const;
    /// The way in for every intent. One that is not allowed at the moment does nothing.
    void send(const Intent& intent);

    /// Whether the player is about to open with a way, or to let the other player start.
    [[nodiscard]] virtual bool deciding() const { return false; }
    /// The whole rounds that are set aside. Their coins are still part of the piles.
    [[nodiscard]] Count roundsAside() const;
    [[nodiscard]] Coins pilesInView() const {
        return match().piles() - roundsAside() * rules().round();
    }

    /// Whether the rest of the game is playing itself, mostly because it is forced.
    [[nodiscard]] bool playsItself() const;
    /// Why or Map, if one is open. It closes by itself once `canShow` is false for it.
    [[nodiscard]] Aid aid() const { return help_.aid(); }
    [[nodiscard]] bool canShow(Aid aid) const;

    /// It has come into view, so its buttons count as new.
    void enter();
    /// The computer moves only while this is on.
    void setRunning(bool running);

    [[nodiscard]] virtual Memory memory() const = 0;
    /// A bad or missing value gets its default, and the other values are still used. Gives false if
    /// a game could not be read.
    virtual bool restore(const Memory& memory) = 0;
    /// Clears what the next pupil should not find.
    virtual void forget() { restore({}); }

signals:
    void changed(coin::Change change);
    void leadsTo(const coin::intent::LeadTo& lead);
    void asksWhoPlays(coin::Players::Role role);

protected:
    [[nodiscard]] virtual Rights ownRights() const = 0;
    [[nodiscard]] virtual Prompt makePrompt() const = 0;
    /// Carries out an intent that is allowed, by handing it to the subclass's overloads of `on`.
    virtual void perform(const Intent& intent) = 0;
    /// Ignores an intent that is meant for another activity. If this activity offers it, or grants
    /// the right to it, then it lacks a handler, and its button would be dead.
    template <typename Unhandled>
    void on([[maybe_unused]] const Unhandled& intent) {
        Q_ASSERT_X(!rightNeededBy(intent) && !prompt().offers(intent), "Activity::on",
                   "an intent that is offered has no handler");
    }
    void on(intent::Pick pick);
    void on(intent::PutBack putBack);
    void on(intent::Take take);
    void on(intent::TakeOnlyWay take);
    void on(intent::TakeBestWay take);
    void on(intent::SkipToEnd skip);
    void on(intent::Pause pause);
    void on(intent::Step step);
    void on(intent::Undo undo);
    void on(intent::Redo redo);
    void on(intent::GoToTurn goTo);
    void on(intent::SetPiles edit) { editPiles(edit, {}); }
    void on(intent::AskWhoPlays ask);
    void on(intent::PlayerChosen /*chosen*/) { publish(Change::Other); }
    void on(intent::SetAside aside);
    void on(intent::Group group);
    void on(intent::Hint hint);
    void on(intent::Show show);
    void on(intent::Next /*next*/) { send(prompt().next.value()); }
    void on(intent::Back /*back*/) { send(prompt().back.value()); }
    void on(const intent::LeadTo& lead) { emit leadsTo(lead); }
    void on(const Notice& notice) { publish(Change::Notice, notice); }

    /// Runs when a move ends a game.
    virtual void gameEnded() {}
    /// Runs when a player is chosen, renamed or removed, or another window has stored results.
    virtual void followPlayers() {}
    /// Runs after each change, before the views hear of it.
    virtual void noteChange(Change /*change*/) {}

    /// For making changes, each of which must end in `publish`.
    [[nodiscard]] Session& liveSession() { return session_; }
    [[nodiscard]] const Help& help() const { return help_; }
    /// Closes Why and Map, and ungroups the coins, before a question that they would answer.
    void putHelpAway() { help_.putAway(); }
    /// The game with the new piles has these stakes.
    void editPiles(intent::SetPiles edit, const Stakes& stakes);
    [[nodiscard]] bool hasSetAside() const { return roundsAside_.wanted() > 0; }
    /// Says that another window has moved this game on. The press that found this out does nothing.
    void tellMovedOn(const QString& why);
    /// Every change ends here.
    void publish(Change change, const Notice& notice = {});

private:
    /// Gives the clicker its usual intents, where the activity has set none.
    void addClicker(Prompt& prompt) const;
    void guardNewButtons();
    void schedule();
    void playByItself(Count turns);

    Identity identity_;
    Session session_;
    Settings& settings_;
    Players& players_;
    PressGuard guard_{settings_, players_};
    MoveTimer moveTimer_{this, [this](Count turns) { playByItself(turns); }};
    mutable std::shared_ptr<const Prompt> prompt_;
    Notice notice_;
    RoundsAside roundsAside_;
    Help help_;
};

} // namespace coin
