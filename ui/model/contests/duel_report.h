#pragma once

#include "ui/model/session/prompt.h"

namespace coin {

/// Words and pictures for what has come of a duel so far.
class DuelReport {
    Q_DECLARE_TR_FUNCTIONS(DuelReport)

public:
    /// `game` is the one on the table, and gives the names.
    DuelReport(const DuelState& duel, const Game& game) : duel_(duel), game_(game) {}

    /// Which game this is, and the points.
    void sayStanding(Prompt& prompt) const;
    /// What happened in the game on the table, which is settled.
    void sayGame(Prompt& prompt) const;
    [[nodiscard]] Prompt resultScreen() const;

private:
    [[nodiscard]] Prompt::Banner story() const;
    [[nodiscard]] QString whatFollows() const;
    [[nodiscard]] QString bluffsOf(const Finale::Line& line) const;
    [[nodiscard]] QString tally() const;

    const DuelState& duel_;
    const Game& game_;
};

} // namespace coin
