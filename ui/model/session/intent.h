#pragma once

#include "ui/model/game.h"
#include "ui/model/players/players.h"
#include "ui/model/session/help.h"

#include <QFlags>

#include <variant>

namespace coin {

/// What a player may do. An activity grants some of them; the state of the table may rule out more.
enum class Right {
    Take = 1 << 0, ///< Without it the computer does not move either.
    Pause = 1 << 1,
    Undo = 1 << 2,
    Redo = 1 << 3,
    GoToTurn = 1 << 4,
    EditPiles = 1 << 5,
    ChangeSeat = 1 << 6, ///< Between a human and the computer.
    Hint = 1 << 7,
    SwitchAnswers = 1 << 8, ///< The switch for the prediction.
    TakeOnlyWay = 1 << 9,   ///< Follows from Take, where the ways are revealed.
    Group = 1 << 10,
    SetAside = 1 << 11,
    SkipForced = 1 << 12, ///< A turn with only one way plays itself.
    PlayOut = 1 << 13,    ///< Every turn plays itself, with the best way.
    Offered = 1 << 14,    ///< Follows from the prompt.
};
Q_DECLARE_FLAGS(Rights, Right)

/// A passing sentence for the player, gone at the next change.
struct Notice {
    /// Why what stands in a field is not taken. An empty reason takes the notice down.
    [[nodiscard]] static Notice ofTyping(const QString& refusal) {
        return {.text = refusal, .warns = !refusal.isEmpty(), .refusesTyping = !refusal.isEmpty()};
    }

    QString text;
    bool warns = false;
    bool refusesTyping = false;
};

/// Both count from 1. Chapter 0 is the teacher's set.
struct PuzzleId {
    int chapter = 1;
    int number = 1;
    friend bool operator==(PuzzleId, PuzzleId) = default;
};

/// What a prompt can offer, and what every table shares, as plain values. One that needs a right
/// names it as `needs`. A command of one activity that no prompt offers is a method of that
/// activity.
namespace intent {

template <Right right>
struct Needs {
    static constexpr Right needs = right;
};

struct Pick {
    static constexpr Right needs = Right::Take;
    Pile pile;
};
struct PutBack {
    static constexpr Right needs = Right::Take;
    Coins coins;
};
struct Take {
    static constexpr Right needs = Right::Take;
    Coins way;
};
/// Takes the way that fits the hand, if just one does.
struct TakeOnlyWay : Needs<Right::TakeOnlyWay> {};
struct Pause {
    static constexpr Right needs = Right::Pause;
    bool paused;
};
/// Lets a paused computer make one move, or pauses one that is running.
struct Step : Needs<Right::Pause> {};
struct Undo : Needs<Right::Undo> {};
struct Redo : Needs<Right::Redo> {};
struct GoToTurn {
    static constexpr Right needs = Right::GoToTurn;
    Count turn;
};
struct SetPiles {
    static constexpr Right needs = Right::EditPiles;
    Coins piles;
    bool amends = false; ///< It replaces the edit before, as one step to undo.
};
/// Gives the seat to a human or, with a level, to the computer.
struct SetSeat {
    static constexpr Right needs = Right::ChangeSeat;
    Player player;
    std::optional<Level> computer;
};
struct Restart {
    static constexpr Right needs = Right::ChangeSeat;
    Player first;
};
/// Moves whole rounds off the table, in the view alone.
struct SetAside {
    static constexpr Right needs = Right::SetAside;
    Count rounds;
};
/// Moves the coins into their turns, in the view alone.
struct Group {
    static constexpr Right needs = Right::Group;
    bool grouped;
};
struct Hint : Needs<Right::Hint> {};
/// Shows or hides the predicted winner.
struct Predict {
    static constexpr Right needs = Right::SwitchAnswers;
    bool shown;
};

// A presenter's clicker. Each counts while the prompt has a use for it.
struct Next {};
struct Back {};

// These count only while the prompt offers them.
struct TakeBestWay : Needs<Right::Offered> {};
struct SkipToEnd : Needs<Right::Offered> {};
struct ShowAnswer : Needs<Right::Offered> {};
struct Submit : Needs<Right::Offered> {};
struct Retry : Needs<Right::Offered> {};
struct DealAgain : Needs<Right::Offered> {};
/// Gives up the climb, and starts another.
struct StartOver {
    static constexpr Right needs = Right::Offered;
    Count firstStage = 0; ///< Counted from 0.
};
struct AnswerClaim {
    static constexpr Right needs = Right::Offered;
    DuelState::Answer answer;
};
/// Leaves the duel, finished or not, for the page on which one starts.
struct EndDuel {
    static constexpr Right needs = Right::Offered;
    std::optional<Player> givesUp{};
};
struct Rematch : Needs<Right::Offered> {};
/// From a result screen to the last game, or back.
struct LookBack {
    static constexpr Right needs = Right::Offered;
    bool atGame;
};
struct Begin : Needs<Right::Offered> {};
struct CancelSetUp : Needs<Right::Offered> {};
struct LetStart {
    static constexpr Right needs = Right::Offered;
    Player first;
};
/// Sets how many coins have been added to the piles of a puzzle, in all.
struct AddCoins {
    static constexpr Right needs = Right::Offered;
    Coins coins;
};

// These lead elsewhere, and are always allowed.
struct GoHome {};
/// Turns to the activity with that id or, if a puzzle is given, to that puzzle.
struct LeadTo {
    QString activity;
    std::optional<PuzzleId> puzzle{};
    bool goesHome = false; ///< As if its tab were pressed a second time.
};
/// New piles for that game's rules and kinds of player.
struct NewDeal {
    Game game;
};
struct Show {
    Aid aid;
};
struct OpenPuzzle {
    PuzzleId id;
};
/// Opens the chooser.
struct AskWhoPlays {
    Players::Role role = Players::Role::Own;
};
/// The chooser is closing on a player, who may have been playing already.
struct PlayerChosen {
    Players::Role role = Players::Role::Own;
};

} // namespace intent

using Intent =
    std::variant<intent::Pick, intent::PutBack, intent::Take, intent::TakeOnlyWay, intent::Pause,
                 intent::Step, intent::Undo, intent::Redo, intent::GoToTurn, intent::SetPiles,
                 intent::SetSeat, intent::Restart, intent::SetAside, intent::Group, intent::Hint,
                 intent::Predict, intent::Next, intent::Back, intent::TakeBestWay,
                 intent::SkipToEnd, intent::ShowAnswer, intent::Submit, intent::Retry,
                 intent::DealAgain, intent::Begin, intent::CancelSetUp, intent::LetStart,
                 intent::AddCoins, intent::GoHome, intent::LeadTo, intent::NewDeal, intent::Show,
                 intent::OpenPuzzle, intent::AskWhoPlays, intent::PlayerChosen, intent::StartOver,
                 intent::Rematch, intent::LookBack, intent::AnswerClaim, intent::EndDuel, Notice>;

/// Empty for an intent that needs none.
[[nodiscard]] std::optional<Right> rightNeededBy(const Intent& intent);

template <typename... Kinds>
[[nodiscard]] bool isAnyOf(const Intent& intent) {
    return (std::holds_alternative<Kinds>(intent) || ...);
}

} // namespace coin

// Outside the namespace, where it would hide the operators of Qt's own flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(coin::Rights)
