#pragma once

#include "ui/model/contests/format.h"

namespace coin {

/// Two friends take turns to decide, and whoever wins a game gets a point.
class DuelFormat : public Format {
    Q_DECLARE_TR_FUNCTIONS(DuelFormat)

public:
    static constexpr Count pointsToWin = 6;
    static constexpr Count leadToWin = 2;
    /// Two friends who never go wrong would otherwise never finish.
    static constexpr Count pointsForDraw = 8;

    [[nodiscard]] static std::optional<Player> winnerOf(const Contest& contest);

    [[nodiscard]] PerPlayer<Seat> seats() const override;
    [[nodiscard]] QList<PlayerId> contestants(const Players& players) const override;
    [[nodiscard]] std::optional<Contest> keptBy(const Players& players) const override;
    void keep(const Contest& contest, Players& players) const override;
    [[nodiscard]] Player deciderOf(const Contest& contest, Count gameIndex) const override;
    [[nodiscard]] bool isOver(const Contest& contest) const override;
    [[nodiscard]] QString wordsForMovedOn() const override;
    void sayStanding(const Contest& contest, const Game& game, const Players& players,
                     Prompt& prompt) const override;
    void sayResult(const Contest& contest, const Game& game, Prompt::Tray& tray) const override;
    void sayFinale(const Contest& contest, const Game& game, const Players& players,
                   Prompt& prompt) const override;

private:
    void noteResult(Contest& contest, const Players& players) const override;
    [[nodiscard]] const Stage& stageOf(const Contest& contest, Count gameIndex) const override;
    [[nodiscard]] Count drawOf(const Contest& contest, Count gameIndex) const override;
};

} // namespace coin
