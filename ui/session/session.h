#pragma once

#include "ui/session/challenge.h"
#include "ui/session/history.h"
#include "ui/session/preferences.h"

#include <QTimer>

namespace coin {

/// What a restart brings back.
struct Progress {
    Game game;
    bool scored = false;
    PerPlayer<Count> score{};
    std::optional<Challenge> challenge{};
    Count bestStreak = 0;

    friend bool operator==(const Progress&, const Progress&) = default;
};

/// A passing sentence for the player, gone at the next change.
struct Notice {
    QString text;
    bool warns = false;
};

enum class Change { Hand, Notice, Move, Position, Settings };

/// The one owner of live state. Views send it intents, and read it when it says it has changed.
/// An intent that is not allowed at the moment does nothing.
class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(QObject* parent = nullptr);

    [[nodiscard]] const Game& game() const { return history_.current().game; }
    [[nodiscard]] const Match& match() const { return game().match; }
    [[nodiscard]] const Rules& rules() const { return match().rules(); }
    [[nodiscard]] Coins hand() const { return hand_; }
    [[nodiscard]] Count score(Player player) const { return score_[player]; }
    [[nodiscard]] const Notice& notice() const { return notice_; }
    [[nodiscard]] const Preferences& preferences() const { return preferences_; }
    [[nodiscard]] const std::optional<Challenge>& challenge() const { return challenge_; }
    [[nodiscard]] Count bestStreak() const { return bestStreak_; }
    [[nodiscard]] Progress progress() const;

    /// A challenge is undecided, so nothing may reveal or rewrite the game.
    [[nodiscard]] bool locked() const;
    [[nodiscard]] bool beforePlay() const { return challenge_ && challenge_->beforePlay(); }
    [[nodiscard]] bool finished() const { return match().over() && !beforePlay(); }
    [[nodiscard]] bool showsAnswers() const { return preferences_.prediction && !locked(); }
    [[nodiscard]] bool showsBundles() const { return preferences_.grouped && !locked(); }
    [[nodiscard]] bool humanToMove() const;
    [[nodiscard]] bool paused() const { return paused_ && game().computerToMove(); }
    [[nodiscard]] bool held() const { return held_; }
    [[nodiscard]] bool canEditPiles() const;
    /// A decided challenge can be reviewed, but undo does not lead out of it.
    [[nodiscard]] bool canUndo() const;
    [[nodiscard]] bool canRedo() const { return !locked() && history_.canRedo(); }
    [[nodiscard]] bool canHint() const { return !locked() && humanToMove(); }

    void pick(Pile pile);
    void putBack(Pile pile);
    void emptyHand();
    void take(Coins way);
    /// Takes the only way that fits the hand, steps a paused computer, or pauses two.
    void advance();
    void hint();
    void tell(const Notice& notice);

    void undo();
    void redo();
    void goTo(Count turn);
    void setPaused(bool paused);
    /// Keeps the computer waiting while the player is busy with a dialog, a field or the lesson.
    void setHeld(bool held);

    /// Ends any challenge. Can be undone.
    void start(Game game);
    void restart(Player first);
    /// With `amend`, replaces the edit before, so that a typed number is one step to undo.
    void setPiles(Coins piles, bool amend = false);
    /// Replaces everything, leaving nothing to undo.
    void restore(const Progress& progress);
    void setSeat(Player player, const Seat& seat);
    void resetScore();
    void setPreferences(const Preferences& preferences);

    void startChallenge(Challenge::Opponent opponent);
    void confirmPiles();
    void chooseStarter(Player first);
    void nextDeal();
    void leaveChallenge();

signals:
    void changed(coin::Change change);

private:
    Match& liveMatch() { return history_.current().game.match; }
    [[nodiscard]] bool movesByItself() const;
    [[nodiscard]] bool hasMovesToRedo() const;
    void playByItself();
    void play(Coins way, const Notice& notice = {});
    void settle();
    void navigated(std::size_t gameBefore);
    void dealChallenge(Challenge challenge, const PerPlayer<Seat>& seats);
    void publish(Change change, const Notice& notice = {});

    History history_{History::Entry{}};
    Coins hand_;
    PerPlayer<Count> score_;
    std::optional<Challenge> challenge_;
    Count bestStreak_ = 0;
    Preferences preferences_;
    Notice notice_;
    bool paused_ = false;
    bool held_ = false;
    QTimer timer_;
    Random random_;
};

} // namespace coin
