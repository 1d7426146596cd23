#pragma once

#include "ui/model/game.h"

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
    ChangeSeat = 1 << 6,
    Hint = 1 << 7,
    SwitchAnswers = 1 << 8, ///< The switch for the prediction.
    TakeOnlyWay = 1 << 9,   ///< Never granted: it follows from Take, where the ways are revealed.
    Group = 1 << 10,
    SetAside = 1 << 11,
};
Q_DECLARE_FLAGS(Rights, Right)

/// What views and menus ask of an activity. Each names the right that it needs.
namespace intent {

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
struct TakeOnlyWay {
    static constexpr Right needs = Right::TakeOnlyWay;
};
struct Pause {
    static constexpr Right needs = Right::Pause;
    bool paused;
};
/// Lets a paused computer make one move, or pauses one that is running.
struct Step {
    static constexpr Right needs = Right::Pause;
};
struct Undo {
    static constexpr Right needs = Right::Undo;
};
struct Redo {
    static constexpr Right needs = Right::Redo;
};
struct GoToTurn {
    static constexpr Right needs = Right::GoToTurn;
    Count turn;
};
struct SetPiles {
    static constexpr Right needs = Right::EditPiles;
    Coins piles;
    bool amends = false; ///< It replaces the edit before, as one step to undo.
};
struct SetSeat {
    static constexpr Right needs = Right::ChangeSeat;
    Player player;
    Seat seat;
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
struct Hint {
    static constexpr Right needs = Right::Hint;
};

} // namespace intent

using Intent =
    std::variant<intent::Pick, intent::PutBack, intent::Take, intent::TakeOnlyWay, intent::Pause,
                 intent::Step, intent::Undo, intent::Redo, intent::GoToTurn, intent::SetPiles,
                 intent::SetSeat, intent::Restart, intent::SetAside, intent::Hint>;

} // namespace coin

// Outside the namespace, where it would hide the operators of Qt's own flags.
Q_DECLARE_OPERATORS_FOR_FLAGS(coin::Rights)
