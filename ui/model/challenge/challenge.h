#pragma once

#include "ui/model/challenge/format.h"
#include "ui/model/session/activity.h"
#include "ui/model/session/result_screen.h"

namespace coin {

/// The climb, or a match with a friend: games that their first decision settles, with the answers
/// hidden. The contests belong to the players, and this is the table on which one of them lies.
class Challenge : public Activity {
    Q_OBJECT

public:
    using Kind = intent::ContestKind;

    Challenge(Settings& settings, Players& players, std::uint64_t seed);

    [[nodiscard]] Screen screen() const override;
    [[nodiscard]] Reveals reveals() const override;
    [[nodiscard]] bool deciding() const override { return contest_.phase == Phase::Deciding; }
    [[nodiscard]] Memory memory() const override;
    bool restore(const Memory& memory) override;

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] const Contest& contest() const { return contest_; }

private:
    using Phase = Contest::Phase;

    [[nodiscard]] Rights ownRights() const override;
    [[nodiscard]] Prompt makePrompt() const override;
    void gameEnded() override;
    void noteChange(Change change) override;
    void followPlayers() override;

    void perform(const Intent& intent) override;
    using Activity::on;
    void on(intent::ChooseContest choose);
    void on(intent::DealAgain again);
    void on(intent::StartOver over);
    void on(intent::LetStart start);
    void on(intent::ShowAnswer answer);
    void on(intent::LookBack look) { resultScreen_.lookBack(look.atGame); }

    [[nodiscard]] const Format& format() const;
    [[nodiscard]] QList<PlayerId> contestants() const;
    /// Who gets the game on the table, if nobody goes wrong from here.
    [[nodiscard]] Player gameWinner() const;
    [[nodiscard]] bool skipsThisTurn() const;
    /// Takes up the contest of the window's players, or deals their first.
    void sitDown();
    void lay(const Contest& contest);
    /// Adds the game on the table to the results.
    void settle();
    [[nodiscard]] Intent nextInGame() const;
    void sayResult(Prompt& prompt) const;

    Kind kind_ = Kind::Climb;
    Contest contest_;
    Contest kept_; ///< As this table last read or stored it.
    QList<PlayerId> seated_;
    ResultScreen resultScreen_{[this] { publish(Change::Other); }};
};

} // namespace coin
