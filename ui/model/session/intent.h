#pragma once

#include "ui/model/game.h"
#include "ui/model/players/players.h"
#include "ui/model/position_set.h"
#include "ui/model/session/help.h"
#include "ui/model/session/set_up.h"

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
    Offered = 1 << 13,    ///< Follows from the prompt.
};
Q_DECLARE_FLAGS(Rights, Right)

/// A passing sentence for the player, gone at the next change.
struct Notice {
    QString text;
    bool warns = false;
};

/// Both count from 1. Chapter 0 is the teacher's set.
struct PuzzleId {
    int chapter = 1;
    int number = 1;
    friend bool operator==(PuzzleId, PuzzleId) = default;
};

/// Every command, as a plain value. A command that needs a right names it as `needs`.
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

struct Predict {
    static constexpr Right needs = Right::SwitchAnswers;
    bool shown;
};
struct ResetScore : Needs<Right::ChangeSeat> {};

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
/// Gives up the climb or the match, and starts another.
struct StartOver : Needs<Right::Offered> {};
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
enum class ContestKind { Climb, Match };
/// Turns to another activity, and there to the contest or the puzzle, if one is given.
struct LeadTo {
    QString activity;
    std::optional<ContestKind> contest{};
    std::optional<PuzzleId> puzzle{};
};
struct ChooseContest {
    ContestKind kind;
};
/// New piles for that game's rules and kinds of player.
struct Deal {
    Game game;
};
struct OpenGame {
    Game game;
};
struct Resume {
    std::size_t entry; ///< An index into the history.
};
struct Show {
    Aid aid;
};
struct OpenSetUp {
    QString cameFrom;
};
struct Choose {
    SetUp setUp;
};
struct OpenPuzzle {
    PuzzleId id;
};
struct OpenSet {
    PositionSet set;
    QString path{}; ///< Empty if it has no file.
};
/// Lists a set among the recent ones.
struct NoteSet {
    PositionSet set;
    QString path;
};
/// Turns the list of puzzles to the teacher's set, or to the chapters.
struct ShowTeachersSet {
    bool shown;
};
/// Opens the chooser.
struct AskWhoPlays {
    Players::Role role = Players::Role::Own;
};
/// The chooser is closing on a player, who may have been playing already.
struct PlayerChosen {};
/// Both count from 1. Without a step, it opens where it was left.
struct OpenLesson {
    int number;
    std::optional<Count> step{};
};
/// For a new class: from the first step, with no results.
struct RestartLesson {
    int number;
};
/// Goes to the first or the last step. In a lesson of one step, it goes to that step's question or
/// its answer.
struct GoToEnd {
    bool last;
};
struct GoToStep {
    Count step;
};
struct Demonstrate {
    Match match;
};
/// Leaves the lesson for a game that the class asks about. Without a game, it comes back.
struct WhatIf {
    std::optional<Match> match{};
};
/// The class says whether the cell in question is a W or an L.
struct CallCell {
    bool wins;
};
struct MarkOutput {
    /// What a pupil's program printed. Empty takes the mark away, and shows the task's steps again.
    std::optional<QString> output{};
};
struct ChooseCode {
    std::size_t language; ///< An index into `codeLanguages`.
};

} // namespace intent

using Intent =
    std::variant<intent::Pick, intent::PutBack, intent::Take, intent::TakeOnlyWay, intent::Pause,
                 intent::Step, intent::Undo, intent::Redo, intent::GoToTurn, intent::SetPiles,
                 intent::SetSeat, intent::Restart, intent::SetAside, intent::Group, intent::Hint,
                 intent::Predict, intent::ResetScore, intent::Next, intent::Back,
                 intent::TakeBestWay, intent::SkipToEnd, intent::ShowAnswer, intent::Submit,
                 intent::Retry, intent::DealAgain, intent::Begin, intent::CancelSetUp,
                 intent::LetStart, intent::AddCoins, intent::GoHome, intent::LeadTo, intent::Deal,
                 intent::OpenGame, intent::Resume, intent::Show, intent::OpenSetUp, intent::Choose,
                 intent::OpenPuzzle, intent::OpenSet, intent::NoteSet, intent::AskWhoPlays,
                 intent::PlayerChosen, intent::ShowTeachersSet, intent::ChooseContest,
                 intent::StartOver, intent::Rematch, intent::LookBack, intent::OpenLesson,
                 intent::RestartLesson, intent::GoToEnd, intent::GoToStep, intent::Demonstrate,
                 intent::WhatIf, intent::CallCell, intent::MarkOutput, intent::ChooseCode, Notice>;

/// Empty for an intent that needs none.
[[nodiscard]] std::optional<Right> rightNeededBy(const Intent& intent);

template <typename... Kinds>
[[nodiscard]] bool isAnyOf(const Intent& intent) {
    return (std::holds_alternative<Kinds>(intent) || ...);
}

} // namespace coin

// Outside the namespace, where it would hide the operators of Qt's own flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(coin::Rights)
