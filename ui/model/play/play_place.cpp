#include "ui/model/play/kept_table.h"
#include "ui/model/play/play.h"

// Whose table it is, and who sits at it.
namespace coin {
namespace {

/// A player who has been renamed is still the one who played the game.
void renameSeats(History::Entry& entry, const Players& players) {
    for (const Player seat : bothPlayers) {
        const std::optional<PlayerId> id = players.roster().resolve(entry.players[seat]);
        if (!id || players.recordOf(*id).name == entry.game.plainName(seat)) {
            continue;
        }
        Game renamed{.seats = entry.game.seats};
        renamed.seats[seat].name = players.recordOf(*id).name;
        if (!renamed.isHuman(other(seat)) && renamed.plainName(other(seat)) == standardName(seat)) {
            renamed.seats[other(seat)].name.clear(); // The computer had given up its own name.
        }
        if (!renamed.namesClash()) {
            entry.game.seats = renamed.seats;
        }
    }
}

} // namespace

bool Play::restore(const Memory& /*memory*/) {
    setUp_.close();
    // At a start, the table has followed the players already. A long game is read only once.
    if (stored_.isEmpty() || stored_ != players().record().table || !isOwnersTable()) {
        sitDown();
    }
    publish(Change::Position);
    return true;
}

bool Play::isOwnersTable() const {
    return players().roster().resolve(owner_) == players().idOf();
}

void Play::sitDown() {
    owner_ = players().idOf();
    stored_ = players().record().table;
    if (std::optional<KeptTable> kept = KeptTable::in(stored_)) {
        liveSession().restore(std::move(kept->history));
        hidesFromFriends_ = kept->hidesFromFriends;
    } else {
        liveSession().lay(firstGame);
        setSeats(players().seated(firstGame.seats));
        hidesFromFriends_ = false;
    }
    followNames();
    putHelpAway();
    // Only looking at a table stores nothing.
    seen_ = KeptTable::textOf(session().history(), hidesFromFriends_);
}

/// The table and what it has earned are one edit, which holds only if no other window has changed
/// that table meanwhile. So a game scores once, in however many windows it is finished.
void Play::keep(const Ruling& ruling) {
    const QString table = KeptTable::textOf(session().history(), hidesFromFriends_);
    if (table == seen_) {
        return;
    }
    players().edit([owner = owner_, before = stored_, table, ruling](Roster& roster) {
        PlayerRecord* record = roster.recordToChange(owner);
        if (record != nullptr && record->table == before) {
            record->table = table;
            ruling.applyTo(roster);
        }
    });
    stored_ = table;
    seen_ = table;
}

void Play::followPlayers() {
    const QString table = players().record().table;
    if (!isOwnersTable() || (table.isEmpty() && !stored_.isEmpty())) {
        sitDown();
        publish(Change::Position);
    } else if (table != stored_) {
        sitDown();
        tellMovedOn(tr("You have played on in another window. Here is where your game stands."));
    } else {
        followNames();
    }
}

void Play::followNames() {
    for (History::Entry& each : liveSession().liveHistory().liveEntries()) {
        renameSeats(each, players());
    }
}

void Play::setSeats(const PerPlayer<Seat>& seats) {
    liveSession().setSeats(seats);
    for (const Player seat : bothPlayers) {
        // The unnamed player is shown as Bob in the right-hand seat, and is still the same player.
        const Players::Role role = Players::roleOf(seat, game());
        const PlayerId id =
            isSeated(role) ? players().idOf(role)
                           : players().roster().find(game().plainName(seat)).value_or(PlayerId());
        liveSession().liveHistory().current().players[seat] =
            game().isHuman(seat) ? id : PlayerId();
    }
}

bool Play::isSeated(Players::Role role) const {
    const Game own{.seats = players().seated(game().seats)};
    return std::ranges::all_of(bothPlayers, [&](Player seat) {
        return Players::roleOf(seat, game()) != role ||
               nameKey(own.plainName(seat)) == nameKey(game().plainName(seat));
    });
}

void Play::on(intent::AskWhoPlays ask) {
    underChooser_ = entry();
    Activity::on(ask);
}

/// Another player has been given their own table by now. What is left is to seat a friend, and to
/// hand a newcomer the game that was set up for them.
void Play::on(intent::PlayerChosen chosen) {
    const History::Entry before = std::exchange(underChooser_, std::nullopt).value_or(entry());
    const bool sameTable = before.game.match == match() && before.players == entry().players;
    if (sameTable && !isSeated(chosen.role)) {
        seatOtherPeople();
        return;
    }
    const bool friends = before.game.isBetweenFriends();
    const bool isNewcomer = stored_.isEmpty() && (friends || !before.hasBegun());
    const bool lacksFriend = chosen.role == Players::Role::Friend &&
                             !(game().isBetweenFriends() && isSeated(chosen.role));
    if (!sameTable && !setUp_.isOpen() && (isNewcomer || lacksFriend)) {
        startLike(before);
    }
    Activity::on(chosen);
}

void Play::seatOtherPeople() {
    if (!entry().hasBegun()) {
        setSeats(players().seated(game().seats));
        publish(Change::Other);
        return;
    }
    const History::Entry begun = entry();
    startLike(begun);
    if (!begun.game.match.over()) {
        on(Notice{tr("The game that you had begun waits under Game → Recent games.")});
    }
}

void Play::startLike(const History::Entry& model) {
    hidesFromFriends_ = true;
    if (model.decider) {
        deal(model.game);
        return;
    }
    const Game fresh{model.game.restarted(model.game.match.first()).match,
                     players().seated(model.game.seats)};
    if (fresh != game()) {
        start(fresh);
    }
}

} // namespace coin
