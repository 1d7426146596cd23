#pragma once

#include "ui/model/contests/format.h"

namespace coin {

/// Stage after stage against the perfect computer, until the last life is lost. A lost stage is
/// dealt again.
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
    [[nodiscard]] bool bringsIdea(const Contest& contest) const override;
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
