#include "ui/model/play/play.h"

#include "engine/deal.h"
#include "ui/model/files/json_values.h"
#include "ui/model/play/kept_games.h"
#include "ui/model/text/sentences.h"

namespace coin {
namespace {

QList<PlayerId> idsAt(const Game& game, const Players& players) {
    QList<PlayerId> ids{players.idOf()};
    if (game.isBetweenFriends()) {
        ids << players.idOf(Players::Role::Friend);
    }
    return ids;
}

/// Where there is a decision to make, each is as likely to be the right one.
Coins pilesFor(const Game& game, const History& history, Random& random) {
    std::vector<Coins> all;
    for (const History::Entry& entry : history.entries()) {
        all.push_back(entry.game.match.start());
    }
    const std::span<const Coins> recent = std::span(all).last(std::min(all.size(), 2 * gamesKept));
    const Rules& rules = game.match.rules();
    if (!game.hasHuman()) {
        return dealGame(rules, {.recent = recent}, random);
    }
    const Count rounds = 1 + random.below(rules.forced() ? 3 : 2);
    return dealLike(rules, rounds * rules.round(), recent, random);
}

} // namespace

Play::Play(Settings& settings, Players& players, std::uint64_t seed)
    : Activity(
          {"play", QT_TRANSLATE_NOOP("coin::Activity", "Play"),
           QT_TRANSLATE_NOOP("coin::Activity", "Your own game, against the computer or a friend")},
          settings, players, seed),
      seatedIds_{players.idOf()} {
    liveSession().lay(firstGame);
}

Screen Play::screen() const {
    return setUp_.isOpen() ? Screen::NewGame : Screen::Table;
}

Rights Play::ownRights() const {
    Rights rights = Right::Take | Right::Pause | Right::Undo | Right::Redo | Right::GoToTurn |
                    Right::EditPiles | Right::ChangeSeat | Right::SwitchAnswers | Right::Group |
                    Right::SetAside;
    return rights.setFlag(Right::Hint, !match().over());
}

bool Play::deciding() const {
    return deal().decider == match().first() && match().played() == 0 && session().humanToMove();
}

std::optional<Player> Play::decider() const {
    if (deal().id == 0) {
        return std::nullopt;
    }
    return deal().decider.value_or(other(match().first()));
}

bool Play::predicts() const {
    const bool spoils = game().isBetweenFriends() && !rules().forced() && !match().over();
    return preferences().prediction && !(hidesFromFriends_ && spoils);
}

Reveals Play::reveals() const {
    const bool predicts = this->predicts();
    const bool grouped = preferences().grouped && rules().forced() && !match().over();
    const bool showsWinner = predicts && !deciding();
    return help().widened({.winner = showsWinner,
                           .working = predicts || match().over(),
                           .map = predicts,
                           .rounds = showsWinner || !grouped,
                           .grouped = grouped},
                          rules());
}

SetUp Play::usualSetUp() const {
    const Seat& opponent = game().seats[other(game().challenger())];
    return {.rules = RulesChoice::of(rules()),
            .againstFriend = game().isBetweenFriends(),
            .level = opponent.computer.value_or(Level::Medium),
            .piles = match().start()};
}

void Play::perform(const Intent& intent) {
    std::visit([this](const auto& each) { this->on(each); }, intent);
}

void Play::openSetUp(const QString& cameFrom) {
    cameFrom_ = cameFrom;
    setUp_.open(usualSetUp());
}

void Play::on(intent::GoHome /*home*/) {
    setUp_.close();
    publish(Change::Other);
}

void Play::on(intent::CancelSetUp /*cancel*/) {
    on(intent::GoHome{});
    on(intent::LeadTo{cameFrom_});
}

void Play::on(intent::Begin /*begin*/) {
    Q_ASSERT_X(setUp_.isOpen(), "Play", "Start is offered only on the New game page");
    Game chosen = setUp_.choices().game();
    if (setUp_.choices().dealt) {
        on(intent::NewDeal{chosen});
        return;
    }
    chosen.seats = players().seated(chosen.seats);
    hidesFromFriends_ = true;
    start(chosen);
}

void Play::on(const intent::NewDeal& deal) {
    const Game& like = deal.game;
    // Two friends who play on keep the prediction as they have set it.
    const bool playOn = !setUp_.isOpen() && game().isBetweenFriends();
    if (!playOn) {
        hidesFromFriends_ = true;
    }
    const Coins piles = pilesFor(like, session().history(), liveSession().random());
    const Deal its = newDeal(like, true);
    const Match dealt(like.match.rules(), piles, its.decider.value_or(like.match.first()));
    start({dealt, players().seated(like.seats)}, its);
}

Deal Play::newDeal(const Game& game, bool counts) {
    if (!game.hasHuman()) {
        return {};
    }
    constexpr Count ids = 1'000'000'000;
    const bool takeTurns = game.isBetweenFriends() && this->game().isBetweenFriends() && decider();
    return {.id = 1 + liveSession().random().below(ids),
            .decider = takeTurns ? other(*decider()) : game.challenger(),
            .counts = counts};
}

void Play::openGame(const Game& game) {
    hidesFromFriends_ = false;
    start(game);
}

void Play::on(intent::LetStart start) {
    const Deal asked = deal();
    stopCounting();
    // A game of its own, so that Undo leads back to the question.
    this->start(game().restarted(start.first), {.id = asked.id, .counts = asked.counts});
}

/// A clicker cannot choose, so it makes the decision that wins.
void Play::on(intent::ShowAnswer /*answer*/) {
    stopCounting();
    if (match().winner() == match().mover()) {
        on(intent::TakeBestWay{});
    } else {
        on(intent::LetStart{match().winner()});
    }
}

void Play::on(intent::Rematch /*rematch*/) {
    const Deal again = decider() ? newDeal(game(), false) : Deal{};
    start(game().restarted(again.decider.value_or(other(match().first()))), again);
}

void Play::on(intent::Restart restart) {
    start(game().restarted(restart.first));
}

void Play::start(const Game& game, const Deal& its) {
    setUp_.close();
    liveSession().start(game);
    liveSession().setDeal(its);
    if (deciding()) {
        closeAid();
    }
    publish(Change::Position);
}

void Play::on(intent::SetSeat change) {
    PerPlayer<Seat> seats = game().seats;
    seats[change.player] = game().seatFor(change.player, change.computer);
    liveSession().setSeats(seatsOwnPlayers() ? players().seated(seats) : seats);
    publish(Change::Other);
}

void Play::resume(std::size_t entry) {
    // Another window may have cleared the games while their menu was open.
    if (entry >= session().history().entries().size()) {
        return;
    }
    setUp_.close();
    liveSession().resume(entry);
    publish(Change::Position);
}

void Play::on(intent::Retry /*retry*/) {
    Q_ASSERT_X(match().losingTurn(), "Play", "going back is offered only after a mistake");
    const Count turn = match().losingTurn().value();
    liveSession().goTo(turn);
    publish(Change::Position,
            {Sentences::join({Sentences::mistake(game(), turn), tr("Try another way.")})});
}

void Play::setPredicts(bool shown) {
    hidesFromFriends_ = false;
    settings().set(&Preferences::prediction, shown);
}

void Play::resetScore() {
    for (const Player winner : bothPlayers) {
        const ScoreKey key = players().roster().scoreKeyOf(game(), winner);
        players().edit([key](Roster& roster) { roster.scores.remove(key); });
    }
    publish(Change::Other);
}

void Play::gameEnded() {
    const ScoreKey key = players().roster().scoreKeyOf(game(), match().winner());
    players().edit([key](Roster& roster) { roster.addWin(key); });
    justScored_ = true;
}

void Play::noteChange(Change change) {
    if (change == Change::Move || change == Change::Position) {
        endedUnscored_ = change == Change::Move && match().over() && !justScored_;
        justScored_ = false;
    }
    seatedIds_ = seatsOwnPlayers() ? idsAt(game(), players()) : QList<PlayerId>();
    noteDecision();
    countDecisionIfOver();
}

void Play::stopCounting() {
    liveSession().setDeal({.id = deal().id, .decider = deal().decider, .counts = false});
}

void Play::noteDecision() {
    const bool helped = help().hinted() || aid() != Aid::None;
    if (!deal().counts || (deciding() && !helped)) {
        return;
    }
    stopCounting();
    const Player player = decider().value();
    const bool againstComputer = game().isHuman(player) && !game().isBetweenFriends();
    if (!helped && againstComputer && seatsOwnPlayers()) {
        const bool right = match().winner() == player;
        const Count id = deal().id;
        const QString key = json::keyOf(rules());
        players().editRecord(
            [id, key, right](PlayerRecord& record) { record.noteCall(id, key, right); });
    }
}

void Play::countDecisionIfOver() {
    const Call& call = players().record().lastCall;
    // A window that is only watching must not count the decision of another's game.
    const bool wasInView = dealInView_ == call.deal;
    const bool isInView = deal().id == call.deal;
    dealInView_ = deal().id;
    const bool left = wasInView && !isInView;
    const bool ended = isInView && match().over();
    if (!call.counted && (left || ended)) {
        players().editRecord([](PlayerRecord& record) { record.countCall(); });
    }
}

bool Play::seatsOwnPlayers() const {
    const Game own{.seats = players().seated(game().seats)};
    return std::ranges::all_of(bothPlayers, [&](Player seat) {
        return nameKey(own.plainName(seat)) == nameKey(game().plainName(seat));
    });
}

void Play::followPlayers() {
    if (seatedIds_.isEmpty() || !game().hasHuman()) {
        return;
    }
    for (PlayerId& id : seatedIds_) {
        id = players().roster().resolve(id).value_or(PlayerId());
    }
    if (seatedIds_ == idsAt(game(), players())) {
        liveSession().setSeats(players().seated(game().seats));
    } else {
        seatOtherPeople();
    }
}

void Play::on(intent::PlayerChosen chosen) {
    if (!seatsOwnPlayers()) {
        seatOtherPeople();
    }
    Activity::on(chosen);
}

void Play::seatOtherPeople() {
    const PerPlayer<Seat> seats = players().seated(game().seats);
    // Nobody inherits a result.
    if (match().over() && decider()) {
        on(intent::NewDeal{{game().restarted(match().first()).match, seats}});
    } else if (match().over() && match().played() > 0) {
        liveSession().start({game().restarted(game().challenger()).match, seats});
        publish(Change::Position);
    } else {
        liveSession().handOver(seats);
    }
}

Memory Play::memory() const {
    Memory memory = memoryOf(session().history());
    memory.place["hidesFromFriends"] = hidesFromFriends_;
    return memory;
}

bool Play::restore(const Memory& memory) {
    setUp_.close();
    hidesFromFriends_ = memory.place["hidesFromFriends"].toBool();
    bool whole = true;
    liveSession().restore(historyIn(memory, whole));
    if (memory.recent.isEmpty()) {
        liveSession().setSeats(players().seated(game().seats));
    }
    publish(Change::Position);
    return whole;
}

} // namespace coin
