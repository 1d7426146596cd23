#pragma once

#include "ui/model/session/activity.h"
#include "ui/model/session/result_screen.h"

namespace coin {

/// Stage after stage against the perfect computer, until the last life is lost. A climb belongs to
/// its player, and this is the table on which theirs lies.
class Climb : public Activity {
    Q_OBJECT

public:
    Climb(Settings& settings, Players& players, std::uint64_t seed);

    [[nodiscard]] Screen screen() const override;
    [[nodiscard]] Reveals reveals() const override;
    [[nodiscard]] bool deciding() const override { return climb_.phase == Phase::Deciding; }
    [[nodiscard]] Memory memory() const override { return {}; }
    bool restore(const Memory& memory) override;

    [[nodiscard]] const ClimbState& state() const { return climb_; }
    /// With the next game dealt.
    [[nodiscard]] static ClimbState withNextGame(ClimbState climb);

private:
    using Phase = ClimbState::Phase;

    [[nodiscard]] Rights ownRights() const override;
    void gameEnded() override;
    void noteChange(Change change) override;
    void followPlayers() override;

    void perform(const Intent& intent) override;
    using Activity::on;
    void on(intent::DealAgain again);
    void on(intent::StartOver over);
    void on(intent::LetStart start);
    void on(intent::ShowAnswer answer);
    void on(intent::LookBack look) { resultScreen_.lookBack(look.atGame); }

    [[nodiscard]] PerPlayer<Seat> seats() const;
    [[nodiscard]] bool skipsThisTurn() const;
    /// With the game on the table added to the results, if nobody goes wrong from here.
    [[nodiscard]] ClimbState settled() const;
    /// Takes up the climb of the window's player, or deals their first.
    void sitDown();
    void lay(const ClimbState& climb);

    // In climb_prompt.cpp.
    [[nodiscard]] Prompt makePrompt() const override;
    [[nodiscard]] Prompt resultPrompt() const;
    void sayStanding(Prompt& prompt) const;
    void reviewGame(Prompt& prompt) const;
    void sayResult(Prompt& prompt) const;

    ClimbState climb_;
    ClimbState kept_; ///< As this table last read or stored it.
    PlayerId seated_;
    ResultScreen resultScreen_{[this] { publish(Change::Other); }};
};

} // namespace coin
