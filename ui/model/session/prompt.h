#pragma once

#include "ui/model/session/finale.h"
#include "ui/model/session/intent.h"
#include "ui/model/session/note.h"
#include "ui/model/session/rules_choice.h"

#include <QCoreApplication>

namespace coin {

class Activity;

/// One thing that the player can do next, as a button or in a menu.
struct Offer {
    struct Reply {
        QString label;
        Intent intent;
    };

    QString label;
    std::optional<Intent> intent;
    std::optional<Player> colour{}; ///< Empty for a quiet button.
    bool enabled = true;
    bool repeats = false;         ///< Quick presses all count, since none of them decides anything.
    int key = 0;                  ///< The digit that accepts it, or 0.
    QString spoken{};             ///< For a screen reader, where the label does not say it all.
    QString leaves{};             ///< For a screen reader: what a way would leave in view.
    std::optional<bool> wins{};   ///< Whether this way wins. Empty until a hint has said so.
    QString detail{};             ///< In small print, under the label.
    QString question{};           ///< To be confirmed first, where something would be lost.
    std::vector<Reply> replies{}; ///< To that question, if there are several besides Cancel.
};

/// What a click on a player's card offers, where that seat may be changed.
struct SeatMenu {
    std::vector<Offer> kinds{}; ///< A human, and the computer's levels.
    std::size_t chosen = 0;
    Offer restart;
};

/// How far a climb, a duel or the way to a star has come.
struct Progress {
    QList<Pip> pips{};
    QString words{};
    QList<Player> scorers{}; ///< For the pips that are points, which come first.
};

/// What the table says, and which buttons it offers. A part with nothing to say is left out.
struct Prompt {
    Q_DECLARE_TR_FUNCTIONS(Prompt)

public:
    Prompt() = default;
    /// What any table says. An activity starts from this, and changes what is its own. `decider`
    /// chose how the game opened, or is about to.
    explicit Prompt(const Activity& activity, std::optional<Player> decider = {});

    /// Above the piles, between the players' cards.
    struct Banner {
        QString headline;
        QString detail{};
        std::optional<Player> winner{};
        bool decided = false; ///< A result, rather than a prediction.
    } banner;
    std::optional<bool> predicts; ///< The switch beside the headline, where there is one.
    std::optional<Player> actor;  ///< Whose card is lit.
    std::optional<PerPlayer<Count>> score;
    std::optional<RulesChoice> scoreCoins; ///< Which coins the score is for.
    PerPlayer<bool> practises;             ///< A win would not raise that score.
    PerPlayer<QString> standing;           ///< Under a player's name, in place of the usual status.
    std::optional<PerPlayer<SeatMenu>> seatMenus;
    struct Lives {
        Count left;
        Count all;
    };
    std::optional<Lives> lives; ///< On the left card.

    /// It stands where the row would be. Once the row has all the coins, it stands where the piles
    /// were.
    std::optional<Note> note;

    /// What a friend says of their decision. It stands where the row would be.
    struct Claim {
        Player speaker;
        QStringList lines;
        QString reminder; ///< Of the rules, in small print.
    };
    std::optional<Claim> claim;

    /// The hint that was asked for. The tray shows it until the position changes.
    QString hint;

    struct Tray {
        QString title;
        QString detail{};
        std::vector<Offer> buttons{};
        bool showsTarget = false;
        bool showsHand = false;
        bool showsWays = false; ///< As buttons, before the others.
        /// Leaves a gap for a button that has gone, so that the ways do not move.
        bool keepsPlace = false;
        std::optional<std::size_t> main{}; ///< The button that Enter presses.
        /// Group would cost something here, so it is left to the menu and its key.
        bool hidesGroup = false;
        bool guarded = false; ///< A press here makes a decision, or leaves a result.

        /// Adds the main button, which stands last.
        void addMain(const Offer& offer) {
            main = buttons.size();
            buttons.push_back(offer);
        }
    } tray;

    /// It must be told who is playing, so that nobody plays on under the last pupil's name.
    bool needsPlayer = false;
    bool forPupils = false; ///< A new name here is another pupil, and takes nobody's results over.
    bool showsTurns = false;
    /// Whether the piles show their coins. If not, the row has them all.
    bool showsCoins = true;
    std::optional<Offer> aside; ///< A button in the toolbar, which leads elsewhere.
    Progress progress;
    std::optional<Finale> finale;
    /// What a clicker does. If `next` is not set, it is the main button or else the best way. If
    /// `back` is not set, it is undo.
    std::optional<Intent> next;
    std::optional<Intent> back;

    /// Before the first move: what a round is, if one can be set aside, or else what a turn is.
    void addPrimer(const Activity& activity);
    /// For the player to move: the answer if it is on show, and otherwise the primer.
    void explainChoice(const Activity& activity, bool isDecision);
    /// Whether a button or the clicker sends an intent of that kind.
    [[nodiscard]] bool offers(const Intent& kind) const;
    /// For the way with this index among the rules' ways. It keeps its number all game.
    [[nodiscard]] static Offer offerOfWay(const Activity& activity, Count index);
    /// Empty if that digit stands for nothing.
    [[nodiscard]] std::optional<Offer> offerOfKey(const Activity& activity, int digit) const;
    /// What the player's card says under the name.
    [[nodiscard]] QString statusOf(const Activity& activity, Player player) const;
    /// What the pile's card says beside its size. May be empty.
    [[nodiscard]] static QString noteOn(const Activity& activity, Pile pile);

    /// The one real decision: a way, or letting the other player start.
    void askForOpening(const Activity& activity);
    /// Asks who should start, so that `chooser` wins.
    void askWhoStarts(const Game& game, Player chooser);
    /// Offers the way back to the result screen, while the player looks at the last game.
    void offerFinale();

private:
    void sayStanding(const Activity& activity);
    void addNote(const Activity& activity, std::optional<Player> decider);
    void offerPause(const Activity& activity);
    void offerWays(const Activity& activity);
};

} // namespace coin
