#include "ui/model/players/players.h"

#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"

#include <QCollator>
#include <QRandomGenerator>

namespace coin {
namespace {

QString randomId() {
    constexpr int base = 36;
    return QString::number(QRandomGenerator::global()->generate64(), base);
}

bool isStandardName(const QString& name) {
    const QString key = nameKey(name);
    return key == nameKey(standardName(Player::Alice)) || key == nameKey(standardName(Player::Bob));
}

} // namespace

Players::Players() : unsaved_{.window = randomId()} {
    fillRoles();
}

const PlayerRecord& Players::recordOf(const PlayerId& id) const {
    const auto found = roster_.players.constFind(id);
    Q_ASSERT_X(found != roster_.players.cend(), "Players", "the id is that of a listed player");
    return *found;
}

QList<PlayerId> Players::everyone() const {
    QList<PlayerId> ids = roster_.players.keys();
    // English order puts an accented letter beside its plain one, which the C locale would not.
    QCollator order{QLocale(QLocale::English)};
    order.setNumericMode(true);
    std::ranges::sort(ids, [&](const PlayerId& a, const PlayerId& b) {
        return order.compare(recordOf(a).name, recordOf(b).name) < 0;
    });
    return ids;
}

Players::Role Players::roleOf(Player seat, const Game& game) {
    return seat == Player::Bob && game.isBetweenFriends() ? Role::Friend : Role::Own;
}

PerPlayer<Seat> Players::seated(PerPlayer<Seat> seats) const {
    Game game{.seats = std::move(seats)};
    for (const Player seat : bothPlayers) {
        game.seats[seat].name =
            game.isHuman(seat) ? record(roleOf(seat, game)).name : standardName(seat);
    }
    // A lone human may have the computer's name. On the left, the computer then becomes Alice. On
    // the right, the human is the unnamed player, and is shown as Bob.
    if (game.namesClash()) {
        const bool onTheRight = game.isHuman(Player::Bob);
        game.seats.bob.name = standardName(onTheRight ? Player::Bob : Player::Alice);
    }
    for (const Player seat : bothPlayers) {
        if (game.seats[seat].name == QLatin1String(standardName(seat))) {
            game.seats[seat].name.clear();
        }
    }
    return game.seats;
}

bool Players::isUnnamed(Role role) const {
    return isStandardName(record(role).name);
}

bool Players::hasWonUnnamed(Role role) const {
    return isUnnamed(role) && roster_.hasWon(idOf(role));
}

void Players::choose(const PlayerId& id, Role role) {
    const std::optional<PlayerId> chosen = roster_.resolve(id);
    if (!chosen || chosen == idOf(role)) {
        return;
    }
    if (chosen == own_ || chosen == friend_) {
        std::swap(own_, friend_);
    } else if (role == Role::Own) {
        own_ = *chosen;
    } else {
        friend_ = *chosen;
    }
    emit changed();
}

QString Players::checkedName(const QString& typed) {
    QString name = Input::name(typed.simplified());
    if (name.isEmpty()) {
        throw BadInput(tr("Type a name first."));
    }
    return name;
}

void Players::checkRoom() const {
    if (roster_.players.size() - std::ssize(bothPlayers) >= mostAdded) {
        throw BadInput(fill(
            tr("This computer has %1 players, which is the most it can keep. Remove one first."),
            mostAdded));
    }
}

PlayerId Players::add(const QString& typed) {
    const QString name = checkedName(typed);
    if (const std::optional<PlayerId> taken = roster_.find(name); taken && !isStandardName(name)) {
        throw BadInput(fill(
            tr("There is a player called “%1” already. Choose them in the list, or type another name."),
            recordOf(*taken).name));
    }
    return findOrAdd(name);
}

PlayerId Players::findOrAdd(const QString& typed) {
    const QString name = checkedName(typed);
    if (const std::optional<PlayerId> known = roster_.find(name)) {
        return *known;
    }
    checkRoom();
    PlayerId id = randomId();
    edit([id, name](Roster& roster) { roster.add(id, name); });
    emit changed();
    return id;
}

void Players::rename(const PlayerId& id, const QString& typed) {
    const QString name = checkedName(typed);
    if (const std::optional<PlayerId> taken = roster_.find(name); taken && taken != id) {
        throw BadInput(fill(tr("There is a player called “%1” already. Type another name."),
                            recordOf(*taken).name));
    }
    if (roster_.players.contains(id) && isStandardName(recordOf(id).name) &&
        !isStandardName(name)) {
        checkRoom(); // A new Alice or Bob takes their place.
    }
    edit([id, name](Roster& roster) { roster.rename(id, name); });
    emit changed();
}

void Players::remove(const PlayerId& id) {
    edit([id](Roster& roster) { roster.remove(id); });
    emit changed();
}

void Players::startAfresh() {
    own_.clear();
    friend_.clear();
    edit([](Roster& roster) { roster = {}; });
    emit changed();
}

void Players::edit(const RosterEdit& edit) {
    unsaved_.list << edit;
    edit(roster_);
    fillRoles();
    emit edited();
}

void Players::editRecord(const std::function<void(PlayerRecord&)>& edit) {
    this->edit([id = own_, edit](Roster& roster) {
        if (PlayerRecord* record = roster.recordToChange(id)) {
            edit(*record);
        }
    });
}

void Players::setSaving(bool saving) {
    if (std::exchange(saving_, saving) && !saving) {
        emit saveEnded();
    }
}

void Players::takeUp(const Ledger& stored) {
    if (stored.isBehind(stored_)) {
        return;
    }
    const auto ofOthers = [this](QList<Ledger::Receipt> receipts) {
        receipts.removeIf([this](const auto& each) { return each.window == unsaved_.window; });
        return receipts;
    };
    const bool othersHaveSaved = ofOthers(stored.receipts) != ofOthers(stored_.receipts);
    const Count saved = std::clamp<Count>(stored.editsFrom(unsaved_.window) - unsaved_.before, 0,
                                          unsaved_.list.size());
    unsaved_.list.remove(0, saved);
    unsaved_.before += saved;
    stored_ = stored;
    if (!othersHaveSaved) {
        return;
    }
    const QString ownName = record().name;
    Ledger merged = stored;
    merged.apply(unsaved_);
    roster_ = merged.roster;
    const bool ownIsGone = !roster_.resolve(own_);
    fillRoles();
    emit changed();
    if (ownIsGone) {
        emit lost(ownName);
    }
}

void Players::restore(const Ledger& stored, const PlayerId& own, const PlayerId& itsFriend) {
    unsaved_ = {.window = randomId()};
    stored_ = stored;
    roster_ = stored.roster;
    own_ = own;
    friend_ = itsFriend;
    fillRoles();
    emit changed();
}

void Players::fillRoles() {
    const auto unnamed = [this](Player seat) { return roster_.find(standardName(seat)).value(); };
    const std::optional<PlayerId> own = roster_.resolve(own_);
    own_ = own ? *own : unnamed(Player::Alice);
    const std::optional<PlayerId> itsFriend = roster_.resolve(friend_);
    friend_ = itsFriend ? *itsFriend : unnamed(Player::Bob);
    if (friend_ == own_) {
        friend_ = unnamed(own_ == unnamed(Player::Bob) ? Player::Alice : Player::Bob);
    }
}

} // namespace coin
