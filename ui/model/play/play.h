#pragma once

#include "ui/model/session/activity.h"
#include "ui/model/session/set_up_form.h"

namespace coin {

/// The player's own table, where everything may be done and the switches decide what is revealed.
class Play : public Activity {
    Q_OBJECT

public:
    Play(Settings& settings, Players& players, std::uint64_t seed);

    [[nodiscard]] Screen screen() const override;
    [[nodiscard]] Reveals reveals() const override;
    [[nodiscard]] bool deciding() const override;
    [[nodiscard]] Memory memory() const override;
    bool restore(const Memory& memory) override;

    /// Whether the prediction is switched on. It still waits for a decision.
    [[nodiscard]] bool predicts() const;
    void setPredicts(bool shown);
    [[nodiscard]] SetUpForm& setUp() { return setUp_; }
    /// Opens the New game page. Its Back leads to the activity with that id.
    void openSetUp(const QString& cameFrom);
    void openGame(const Game& game);
    /// `entry` is an index into the history.
    void resume(std::size_t entry);
    void resetScore();

private:
    [[nodiscard]] Rights ownRights() const override;
    void gameEnded() override;
    void noteChange(Change change) override;
    void followPlayers() override;

    void perform(const Intent& intent) override;
    using Activity::on;
    void on(intent::PlayerChosen chosen);
    void on(intent::GoHome home);
    void on(intent::CancelSetUp cancel);
    void on(intent::Begin begin);
    void on(const intent::NewDeal& deal);
    void on(intent::LetStart start);
    void on(intent::ShowAnswer answer);
    void on(intent::Rematch rematch);
    void on(intent::Restart restart);
    void on(intent::SetSeat change);
    void on(intent::Retry retry);

    [[nodiscard]] const Deal& deal() const { return session().history().current().deal; }
    /// Who decided how this game opened, or is about to. Empty if it was not dealt.
    [[nodiscard]] std::optional<Player> decider() const;
    [[nodiscard]] SetUp usualSetUp() const;
    /// Can be undone.
    void start(const Game& game, const Deal& its = {});
    [[nodiscard]] Deal newDeal(const Game& game, bool counts);
    /// Whether the names on the table are those of the window's players. A file's may not be.
    [[nodiscard]] bool seatsOwnPlayers() const;
    void seatOtherPeople();
    /// From now on, no decision on this deal counts for the streak.
    void stopCounting();
    /// Notes whether a decision was right, for the streak.
    void noteDecision();
    void countDecisionIfOver();

    // What the table says, in play_prompt.cpp.
    [[nodiscard]] Prompt makePrompt() const override;
    [[nodiscard]] Prompt promptAtTable() const;
    [[nodiscard]] SeatMenu menuOf(Player seat) const;
    void describe(const SetUp& choice, Prompt::Tray& tray) const;
    void sayStreak(Prompt& prompt) const;
    [[nodiscard]] std::optional<Offer> nextStep() const;
    /// The buttons after a game.
    void leadOn(Prompt::Tray& tray) const;
    /// The search can cost more than a move, so it runs once for each set-up.
    [[nodiscard]] bool hasChoice() const;

    SetUpForm setUp_{[this] { publish(Change::Other); }};
    QString cameFrom_; ///< The activity from which New game was opened.
    /// The players who sat at the table at the last change. Empty if its names came from a file.
    QList<PlayerId> seatedIds_;
    bool justScored_ = false;
    bool endedUnscored_ = false; ///< A move has ended a game that was counted before, or changed.
    Count dealInView_ = 0;       ///< The deal that was on the table at the last change.
    /// Two friends with a choice of ways start with no prediction, whatever the preferences say.
    bool hidesFromFriends_ = false;
    mutable std::optional<std::pair<Rules, Coins>> searched_;
    mutable bool hasChoice_ = false;
};

} // namespace coin
