#pragma once

#include "ui/model/players/players.h"
#include "ui/model/puzzles/chapter.h"

namespace coin {

/// How the players have done in a chapter or a teacher's set.
class Results {
    Q_DECLARE_TR_FUNCTIONS(Results)

public:
    /// One for each puzzle.
    [[nodiscard]] static QList<Mark> marksOf(const PlayerRecord& player, const Chapter& chapter);
    [[nodiscard]] static Count solvedIn(const QList<Mark>& marks);
    /// How a puzzle of a teacher's set went.
    [[nodiscard]] static QString wordsFor(Mark mark);

    /// For a spreadsheet: the player, the set, and a cell for each puzzle.
    [[nodiscard]] static QString rowOf(const PlayerRecord& player, const Chapter& set);
    /// A heading, then such a row for each player who has tried the set. Each ends on how many
    /// puzzles they solved at once. Empty if nobody has tried it.
    [[nodiscard]] static QString tableOf(const Players& players, const Chapter& set);

    /// All that a player has earned, in a few phrases. Empty if there is nothing.
    [[nodiscard]] static QStringList belongingsOf(const Players& players, const PlayerId& id);
};

} // namespace coin
