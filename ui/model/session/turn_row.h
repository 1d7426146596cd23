#pragma once

#include "ui/model/game.h"
#include "ui/model/session/reveals.h"

#include <QCoreApplication>

#include <span>
#include <vector>

namespace coin {

class Activity;

/// One place in the row of turns.
struct Bundle {
    enum class Kind { Played, Hand, ToCome, Round, Gap, Rest };

    /// In bundles of one turn. A number of four digits needs the room of two.
    [[nodiscard]] Count width() const {
        return kind == Kind::Round || (kind == Kind::Rest && !fits(coins, {999, 999})) ? 2 : 1;
    }

    Kind kind;
    Count turn = 0; ///< Negative where it is no turn. Two bundles with coins never share it.
    Coins coins{};
    Coins places{}; ///< For its coins, and for those that the hand still lacks.
    std::optional<Player> player{};
    bool mistake = false;
    QString words{}; ///< In place of coins.
    QString spoken{};
};

/// The turns played, the hand and the turns to come. It holds nothing that the activity hides.
class TurnRow {
    Q_DECLARE_TR_FUNCTIONS(TurnRow)

public:
    /// A round, or one bundle by itself.
    struct Group {
        std::vector<Bundle> bundles;
        QString label{};
        QString brief{}; ///< For where the label does not fit.
        bool odd = false;
    };

    /// A row that is wider than `room` bundles keeps both ends and this turn.
    TurnRow(const Activity& activity, Count room);

    std::vector<Group> groups;
    QString ending;     ///< What follows the turns to come.
    bool grows = false; ///< Its end is not in view.

private:
    /// A group, before anything is worded.
    struct Span {
        Count turn;
        Count turns;
        Count round = 0; ///< Its number, if it is one.
    };

    [[nodiscard]] bool beginsRound(Count turn) const;
    [[nodiscard]] std::vector<Span> spans() const;
    [[nodiscard]] Group groupOf(Span span) const;
    [[nodiscard]] Bundle bundleOf(Count turn) const;
    [[nodiscard]] Group gapFor(std::span<const Span> left) const;

    const Activity& activity_;
    const Match& match_;
    Reveals reveals_;
    bool choosesStarter_;
    Count turns_ = 0;
};

} // namespace coin
