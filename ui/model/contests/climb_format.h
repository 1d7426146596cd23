#pragma once

#include "ui/model/contests/format.h"

namespace coin {

/// One game a stage against the perfect computer, until the last life is lost.
class ClimbFormat : public Format {
    Q_DECLARE_TR_FUNCTIONS(ClimbFormat)

public:
    static constexpr Count lives = 3;

    [[nodiscard]] PerPlayer<Seat> seats() const override;
    [[nodiscard]] QList<PlayerId> contestants(const Players& players) const override;
    [[nodiscard]] std::optional<Contest> keptBy(const Players& players) const override;
    void keep(const Contest& contest, Players& players) const override;
    [[nodiscard]] Player deciderOf(const Contest& contest, Count gameIndex) const override;
    [[nodiscard]] bool isOver(const Contest& contest) const override;
    void settle(Contest& contest, Player winner, const Players& players) const override;
    [[nodiscard]] QString wordsForMovedOn() const override;
    void sayStanding(const Contest& contest, const Game& game, const Players& players,
                     Prompt& prompt) const override;
    void sayResult(const Contest& contest, const Game& game, Prompt::Tray& tray) const override;
    void sayFinale(const Contest& contest, const Game& game, const Players& players,
                   Prompt& prompt) const override;

private:
    [[nodiscard]] const Stage& stageOf(Count gameIndex) const override;
    [[nodiscard]] Count drawOf(Count gameIndex) const override;
};

} // namespace coin
