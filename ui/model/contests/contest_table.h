#pragma once

#include "ui/model/contests/format.h"
#include "ui/model/session/activity.h"
#include "ui/model/session/result_screen.h"

namespace coin {

/// What the climb and the duel share: games that their first decision settles, with the answers
/// hidden. A contest belongs to its players, and this is the table on which theirs lies.
class ContestTable : public Activity {
    Q_OBJECT

public:
    ContestTable(Identity identity, std::unique_ptr<const Format> format, Settings& settings,
                 Players& players, std::uint64_t seed);

    [[nodiscard]] Screen screen() const override;
    [[nodiscard]] Reveals reveals() const override;
    [[nodiscard]] bool deciding() const override { return contest_.phase == Phase::Deciding; }
    [[nodiscard]] Memory memory() const override { return {}; }
    bool restore(const Memory& memory) override;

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
    void on(intent::DealAgain again);
    void on(intent::StartOver over);
    void on(intent::LetStart start);
    void on(intent::ShowAnswer answer);
    void on(intent::LookBack look) { resultScreen_.lookBack(look.atGame); }

    [[nodiscard]] const Format& format() const { return *format_; }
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

    std::unique_ptr<const Format> format_;
    Contest contest_;
    Contest kept_; ///< As this table last read or stored it.
    QList<PlayerId> seated_;
    ResultScreen resultScreen_{[this] { publish(Change::Other); }};
};

} // namespace coin
