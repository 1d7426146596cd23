#pragma once

#include "ui/model/play/referee.h"
#include "ui/model/session/activity.h"
#include "ui/model/session/result_screen.h"
#include "ui/model/session/set_up_form.h"

namespace coin {

/// The player's own table, where everything may be done and the switches decide what is revealed.
/// It is kept in that player's record, and `Referee` says what counts on it.
class Play : public Activity {
    Q_OBJECT

public:
    Play(Settings& settings, Players& players, std::uint64_t seed);

    [[nodiscard]] Screen screen() const override;
    [[nodiscard]] Reveals reveals() const override;
    [[nodiscard]] bool deciding() const override;
    [[nodiscard]] Memory memory() const override { return {}; }
    bool restore(const Memory& memory) override;

    /// Whether the prediction is switched on. It still waits for a decision.
    [[nodiscard]] bool predicts() const;
    [[nodiscard]] SetUpForm& setUp() { return setUp_; }
    /// Opens the New game page. Its Back leads to the activity with that id.
    void openSetUp(const QString& cameFrom);
    void openGame(const Game& game);
    /// `index` is that of an entry of the history.
    void resume(std::size_t index);
    void resetScore();

private:
    [[nodiscard]] Rights ownRights() const override;
    void noteChange(Change change) override;

    void perform(const Intent& intent) override;
    using Activity::on;
    void on(intent::GoHome home);
    void on(intent::CancelSetUp cancel);
    void on(intent::Begin begin);
    void on(const intent::NewDeal& deal);
    void on(const intent::LeadTo& lead);
    void on(intent::LetStart start);
    void on(intent::Group group);
    void on(intent::Predict predict);
    void on(intent::TakeBestWay take);
    void on(intent::ShowAnswer answer);
    void on(intent::SkipToEnd skip);
    void on(intent::Rematch rematch);
    void on(intent::Retry retry);
    void on(intent::Restart restart);
    void on(intent::SetSeat change);
    void on(intent::SetPiles edit) { editPiles(edit, Referee::ofEditTo(entry())); }
    void on(intent::LookBack look) { resultScreen_.lookBack(look.atGame); }

    [[nodiscard]] const History::Entry& entry() const { return session().history().current(); }
    [[nodiscard]] Referee referee() { return Referee(liveSession().liveHistory()); }
    /// Who decided how this game opened, or is about to. Empty if it was not dealt.
    [[nodiscard]] std::optional<Player> decider() const { return entry().decider; }
    [[nodiscard]] bool isGrouped() const;
    [[nodiscard]] SetUp usualSetUp() const;
    /// New piles for that game's rules and kinds of player, with the window's players.
    void deal(const Game& like);
    /// Can be undone.
    void start(const Game& game, const Stakes& stakes = {}, std::optional<Player> decider = {});

    // Whose table it is, and who sits at it, in play_place.cpp.
    void followPlayers() override;
    void on(intent::AskWhoPlays ask);
    void on(intent::PlayerChosen chosen);
    /// Takes up the table of the window's player, or lays their first.
    void sitDown();
    [[nodiscard]] bool isOwnersTable() const;
    void keep(const Ruling& ruling);
    void followNames();
    void setSeats(const PerPlayer<Seat>& seats);
    /// Whether the seat of that role has the name of the window's player for it.
    [[nodiscard]] bool isSeated(Players::Role role) const;
    /// A game that has begun keeps its names, so they get one like it.
    void seatOtherPeople();
    void startLike(const History::Entry& model);

    // What the table says, in play_prompt.cpp.
    [[nodiscard]] Prompt makePrompt() const override;
    [[nodiscard]] Prompt promptAtTable() const;
    [[nodiscard]] Prompt medalPrompt() const;
    [[nodiscard]] SeatMenu menuOf(Player seat) const;
    void describe(const SetUp& choice, Prompt::Tray& tray) const;
    [[nodiscard]] QString wordsOnStakes() const;
    [[nodiscard]] QString hint() const;
    void offerSkip(Prompt& prompt) const;
    [[nodiscard]] Offer newDeal() const;
    // The tray after a game.
    void sayWin(Prompt::Tray& tray) const;
    void sayLoss(Prompt::Tray& tray) const;
    void sayResultOfEquals(Prompt::Tray& tray) const;
    /// The search can cost more than a move, so it runs once for each set-up.
    [[nodiscard]] bool hasChoice() const;

    PlayerId owner_;
    QString stored_; ///< The table in the owner's record, as this window last read or stored it.
    QString seen_;   ///< The table as it would have been stored at the last change.
    std::optional<History::Entry> underChooser_; ///< The game that the chooser was opened over.
    /// Two friends with a choice of ways start with no prediction, whatever the preferences say.
    bool hidesFromFriends_ = false;
    SetUpForm setUp_{[this] { publish(Change::Other); }};
    QString cameFrom_; ///< The activity from which New game was opened.
    ResultScreen resultScreen_{[this] { publish(Change::Other); }};
    mutable std::optional<std::pair<Rules, Coins>> searched_;
    mutable bool hasChoice_ = false;
};

} // namespace coin
