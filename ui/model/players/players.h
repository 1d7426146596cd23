#pragma once

#include "ui/model/players/ledger.h"

#include <QObject>

namespace coin {

/// The roster as one window has it, and who is playing in that window.
class Players : public QObject {
    Q_OBJECT

public:
    /// The most players that can be added, besides Alice and Bob.
    static constexpr qsizetype mostAdded = 200;

    /// The window's player is the same in every activity. A friend joins for two-player games.
    enum class Role { Own, Friend };

    Players();

    [[nodiscard]] const Roster& roster() const { return roster_; }
    [[nodiscard]] const PlayerId& idOf(Role role = Role::Own) const {
        return role == Role::Own ? own_ : friend_;
    }
    [[nodiscard]] const PlayerRecord& recordOf(const PlayerId& id) const;
    [[nodiscard]] const PlayerRecord& record(Role role = Role::Own) const {
        return recordOf(idOf(role));
    }
    /// In the order of their names.
    [[nodiscard]] QList<PlayerId> everyone() const;
    /// These seats with the names of this window's players, and of the computer.
    [[nodiscard]] PerPlayer<Seat> seated(PerPlayer<Seat> seats) const;
    [[nodiscard]] static Role roleOf(Player seat, const Game& game);

    /// Whether that role has Alice or Bob.
    [[nodiscard]] bool isUnnamed(Role role) const;
    /// Whether that role has Alice or Bob, who has won something that a first name could keep.
    [[nodiscard]] bool hasWonUnnamed(Role role) const;

    /// Throws BadInput.
    [[nodiscard]] static QString checkedName(const QString& typed);

    /// If that player has the other role now, the two change places.
    void choose(const PlayerId& id, Role role = Role::Own);
    // These three throw BadInput.
    /// Typing Alice or Bob gives that player.
    PlayerId add(const QString& typed);
    PlayerId findOrAdd(const QString& typed);
    void rename(const PlayerId& id, const QString& typed);
    void remove(const PlayerId& id);
    void startAfresh();

    /// Stores a result. It does not send `changed`, since the caller shows the change itself.
    void edit(const RosterEdit& edit);
    /// The same for the record of the window's player.
    void editRecord(const std::function<void(PlayerRecord&)>& edit);

    /// Whether an edit is on its way to the disk. `saveEnded` follows, also if the save fails.
    [[nodiscard]] bool isSaving() const { return saving_; }

    // For the autosave.

    /// Takes up what the autosave has read of other windows' saves. It does not touch the disk.
    void takeUpNews() { emit newsWanted(); }
    void setSaving(bool saving);
    [[nodiscard]] const Edits& unsaved() const { return unsaved_; }
    /// A ledger that is older than the last one is ignored.
    void takeUp(const Ledger& stored);
    /// Forgets what is unsaved, and takes `stored` as it is. Ids that are unknown give Alice and
    /// Bob.
    void restore(const Ledger& stored, const PlayerId& own, const PlayerId& itsFriend);

signals:
    /// Someone else is playing, a name has changed, or another window has stored something.
    void changed();
    void edited();
    void saveEnded();
    void newsWanted();
    /// Another window has removed the player who was playing here.
    void lost(const QString& name);

private:
    /// Throws BadInput.
    void checkRoom() const;
    /// Gives Alice or Bob the place of a player who is gone.
    void fillRoles();

    Ledger stored_;
    Edits unsaved_;
    Roster roster_; ///< What is stored, with the unsaved edits.
    PlayerId own_;
    PlayerId friend_;
    bool saving_ = false;
};

} // namespace coin
