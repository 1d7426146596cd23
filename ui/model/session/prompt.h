#pragma once

#include "ui/model/session/finale.h"
#include "ui/model/session/intent.h"
#include "ui/model/session/note.h"

#include <QCoreApplication>

namespace coin {

class Activity;

/// One thing that the player can do next, as a button or in a menu.
struct Offer {
    QString label;
    std::optional<Intent> intent;
    std::optional<Player> colour{}; ///< Empty for a quiet button.
    bool enabled = true;
    bool repeats = false;       ///< Quick presses all count, since none of them decides anything.
    int key = 0;                ///< The digit that accepts it, or 0.
    QString spoken{};           ///< For a screen reader, where the label does not say it all.
    std::optional<bool> wins{}; ///< Once a hint has told.
    QString question{};         ///< To be confirmed first, where something would be lost.
};

/// How far a climb, or the way to a star, has come.
struct Progress {
    QList<Pip> pips{};
    QString words{};
};

/// What the table says, and which buttons it offers. A part with nothing to say is left out.
struct Prompt {
    Q_DECLARE_TR_FUNCTIONS(Prompt)

public:
    Prompt() = default;
    /// What any table says. An activity starts from this, and changes what is its own.
    explicit Prompt(const Activity& activity);

    /// Above the piles, between the players' cards.
    struct Banner {
        QString headline;
        QString detail{};
        std::optional<Player> winner{};
        bool decided = false; ///< A result, rather than a prediction.
    } banner;
    std::optional<Player> actor; ///< Whose card is lit.
    std::optional<PerPlayer<Count>> score;
    PerPlayer<QString> standing; ///< Under a player's name, in place of whose turn it is.
    struct Lives {
        Count left;
        Count all;
    };
    std::optional<Lives> lives; ///< On the left card.

    /// In the row's room or, once the row has the coins, in that of the piles.
    std::optional<Note> note;

    struct Tray {
        QString title;
        QString detail{};
        std::vector<Offer> buttons{};
        bool showsHand = false;
        bool showsWays = false;  ///< As buttons, before the others.
        bool keepsPlace = false; ///< Of a button that has gone, so that the ways stay in theirs.
        std::optional<std::size_t> main{}; ///< The button that Enter presses.
        bool guarded = false;              ///< A press here makes a decision, or leaves a result.
    } tray;

    bool showsTurns = false;
    bool showsCoins = true;     ///< In the piles. Otherwise the row has them all.
    std::optional<Offer> aside; ///< A button in the toolbar, which leads elsewhere.
    Progress progress;
    std::optional<Finale> finale;
    /// What a clicker does. Unless set, that is the main button or else the best way, and undo.
    std::optional<Intent> next;
    std::optional<Intent> back;

    /// Before the first move: what a round is, if one can be set aside, or else what a turn is.
    void addPrimer(const Activity& activity);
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
    /// For the table behind a result screen that waits.
    void offerFinale();

private:
    void sayStanding(const Activity& activity);
    void offerPause(const Activity& activity);
    void offerWays(const Activity& activity);
};

} // namespace coin
