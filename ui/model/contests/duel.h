#pragma once

#include "ui/model/session/activity.h"

namespace coin {

/// Two friends at one keyboard. A duel belongs to its pair, and this is the table on which theirs
/// lies. `DuelState` has the rules, and `DuelReport` the words for what has come of it.
class Duel : public Activity {
    Q_OBJECT

public:
    Duel(Settings& settings, Players& players, std::uint64_t seed);

    [[nodiscard]] Screen screen() const override;
    [[nodiscard]] Reveals reveals() const override;
    [[nodiscard]] bool deciding() const override { return duel_.phase == Phase::Deciding; }
    [[nodiscard]] Memory memory() const override { return {}; }
    bool restore(const Memory& memory) override;

    [[nodiscard]] const DuelState& state() const { return duel_; }
    /// For the duel that is about to start.
    void chooseKind(DuelState::Kind kind);

private:
    using Phase = DuelState::Phase;
    using Answer = DuelState::Answer;

    [[nodiscard]] Rights ownRights() const override;
    void noteChange(Change change) override;
    void followPlayers() override;

    void perform(const Intent& intent) override;
    using Activity::on;
    void on(intent::Begin /*begin*/) { deal(); }
    void on(intent::DealAgain /*again*/) { deal(); }
    void on(intent::Rematch rematch);
    void on(intent::Take take);
    void on(intent::LetStart start);
    void on(intent::AnswerClaim reply);
    void on(intent::LookBack look);
    void on(intent::EndDuel end);
    void on(intent::GoHome home);
    void on(intent::PlayerChosen chosen);

    /// Whether the coins still lie as they were dealt, under a decision that has been made.
    [[nodiscard]] bool showsClaim() const;
    /// The role that a first duel asks a name for, if any.
    [[nodiscard]] std::optional<Players::Role> roleToName() const;
    /// Takes up the duel of the window's two players.
    void sitDown();
    void lay();
    void keep();
    void deal();
    void claim(const Match& decided);
    void reveal();

    // In duel_prompt.cpp.
    [[nodiscard]] Prompt makePrompt() const override;
    [[nodiscard]] Prompt startPrompt() const;
    [[nodiscard]] Offer newDuel() const;
    [[nodiscard]] QString standingOf(Player seat, std::optional<Player> actor) const;
    void askForAnswer(Prompt& prompt) const;
    void sayPlay(Prompt& prompt) const;

    DuelState duel_;
    std::optional<DuelState> kept_; ///< As this table last read or stored it.
    Roster::Pair seated_;
    bool atResult_ = false;   ///< A finished duel shows its result screen, and not its last game.
    bool awaitsSave_ = false; ///< An answer is not on the disk yet, so a kill could still undo it.
    bool askedForNames_ = false;
};

} // namespace coin
