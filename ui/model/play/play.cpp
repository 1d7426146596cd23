#include "ui/model/play/play.h"

#include "engine/deal.h"
#include "ui/model/play/kept_table.h"
#include "ui/model/text/failure.h"

namespace coin {
namespace {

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

/// Two friends take turns to decide. A deal that was not begun, or a rematch, uses up no turn.
Player nextDecider(const Game& game, const History& history) {
    const std::vector<History::Entry>& entries = history.entries();
    const auto last =
        std::find_if(entries.rbegin(), entries.rend(), [&](const History::Entry& each) {
            return each.decider && each.game.seats == game.seats &&
                   each.stakes != Referee::ofSamePiles();
        });
    if (!game.isBetweenFriends() || last == entries.rend()) {
        return game.challenger();
    }
    return last->hasBegun() ? other(last->decider.value()) : last->decider.value();
}

} // namespace

Play::Play(Settings& settings, Players& players, std::uint64_t seed)
    : Activity(
          {"play", QT_TRANSLATE_NOOP("coin::Activity", "Play"),
           QT_TRANSLATE_NOOP("coin::Activity", "Your own game, against the computer or a friend")},
          settings, players, seed) {
    sitDown();
}

Screen Play::screen() const {
    if (setUp_.isOpen()) {
        return Screen::NewGame;
    }
    const bool showsMedal =
        entry().stakes.wonMedal && match().over() && !resultScreen_.givesWayToGame();
    return showsMedal ? Screen::Finale : Screen::Table;
}

Rights Play::ownRights() const {
    Rights rights = Right::Take | Right::Pause | Right::Undo | Right::Redo | Right::GoToTurn |
                    Right::ChangeSeat | Right::SwitchAnswers | Right::Group | Right::SetAside;
    rights.setFlag(Right::EditPiles, !decider());
    return rights.setFlag(Right::Hint, !match().over());
}

bool Play::deciding() const {
    return decider() == match().first() && match().played() == 0 && session().humanToMove();
}

bool Play::predicts() const {
    const bool spoils = game().isBetweenFriends() && !rules().forced() && !match().over();
    return preferences().prediction && !(hidesFromFriends_ && spoils);
}

bool Play::isGrouped() const {
    const bool wanted = decider() ? help().grouped() : preferences().grouped;
    return wanted && rules().forced() && !match().over();
}

Reveals Play::reveals() const {
    const bool predicts = this->predicts();
    const bool showsWinner = predicts && !deciding();
    return help().widened({.winner = showsWinner,
                           .working = predicts || match().over(),
                           .map = predicts,
                           .rounds = showsWinner || !isGrouped(),
                           .grouped = isGrouped()},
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
    emit leadsTo({cameFrom_});
}

void Play::on(intent::Begin /*begin*/) {
    Q_ASSERT_X(setUp_.isOpen(), "Play", "Start is offered only on the New game page");
    players().takeUpNews();
    const Game chosen = setUp_.choices().game();
    hidesFromFriends_ = true;
    if (setUp_.choices().dealt) {
        deal(chosen);
    } else {
        start({chosen.match, players().seated(chosen.seats)});
    }
}

void Play::on(const intent::NewDeal& deal) {
    // Two friends who play on stay the same two, and keep the prediction as they have set it.
    if (!game().isBetweenFriends()) {
        hidesFromFriends_ = true;
    } else if (isSeated(Players::Role::Own)) {
        players().choose(PlayerId(entry().players.bob), Players::Role::Friend);
    }
    this->deal(deal.game);
}

/// Two friends take their names to the duel, even from a file in which they were guests.
void Play::on(const intent::LeadTo& lead) {
    if (lead.activity == "duel") {
        const Game played = game();
        const QString refusal = failureIn([&] {
            const PlayerId left = players().findOrAdd(played.plainName(Player::Alice));
            const PlayerId right = players().findOrAdd(played.plainName(Player::Bob));
            players().choose(left);
            players().choose(right, Players::Role::Friend);
        });
        if (!refusal.isEmpty()) {
            on(Notice{refusal, true});
            return;
        }
    }
    Activity::on(lead);
}

void Play::deal(const Game& like) {
    const Coins piles = pilesFor(like, session().history(), liveSession().random());
    const Game dealt{Match(like.match.rules(), piles, like.match.first()),
                     players().seated(like.seats)};
    if (!dealt.hasHuman()) {
        start(dealt);
        return;
    }
    const Player decider = nextDecider(dealt, session().history());
    start(dealt.restarted(decider), {}, decider);
}

void Play::openGame(const Game& game) {
    players().takeUpNews();
    hidesFromFriends_ = false;
    start(game, Referee::ofOpened(game));
}

void Play::on(intent::Rematch /*rematch*/) {
    if (!decider()) {
        on(intent::Restart{other(match().first())});
        return;
    }
    const Player loser = other(match().winner());
    start(game().restarted(loser), Referee::ofSamePiles(), loser);
}

void Play::on(intent::Retry /*retry*/) {
    start(game().restarted(decider().value_or(match().first())), Referee::ofSamePiles(), decider());
}

void Play::on(intent::Restart restart) {
    start(game().restarted(restart.first), Referee::ofSamePiles());
}

void Play::start(const Game& game, const Stakes& stakes, std::optional<Player> decider) {
    setUp_.close();
    liveSession().start({.game = game, .decider = decider, .stakes = stakes});
    setSeats(game.seats);
    if (Referee::whoPaysForHelp(entry())) {
        putHelpAway();
    }
    publish(Change::Position);
}

void Play::resume(std::size_t index) {
    // Another window may have changed the games while their menu was open.
    if (index >= session().history().entries().size()) {
        return;
    }
    setUp_.close();
    liveSession().resume(index);
    putHelpAway();
    publish(Change::Position);
}

void Play::on(intent::LetStart start) {
    liveSession().letStart(start.first);
    referee().notePlay();
    publish(Change::Position);
}

void Play::on(intent::Group group) {
    if (decider()) {
        Activity::on(group);
    } else {
        settings().set(&Preferences::grouped, group.grouped);
    }
}

void Play::on(intent::TakeBestWay take) {
    if (session().humanToMove()) {
        referee().noteHelp(Stake::Next);
    }
    Activity::on(take);
}

/// A clicker cannot choose, so it makes the decision that wins.
void Play::on(intent::ShowAnswer /*answer*/) {
    referee().noteHelp(Stake::Next);
    if (match().winner() == match().mover()) {
        on(intent::TakeBestWay{});
    } else {
        on(intent::LetStart{match().winner()});
    }
}

void Play::on(intent::SkipToEnd /*skip*/) {
    Q_ASSERT_X(match().legalWays().size() == 1, "Play", "only forced turns are skipped");
    liveSession().playByItself(timesFits(match().legalWays().front(), match().piles()));
    publish(Change::Move);
}

void Play::on(intent::SetSeat change) {
    if (game().seats[change.player].computer == change.computer) {
        return;
    }
    keep(referee().noteNewSeat(change.player));
    PerPlayer<Seat> seats = game().seats;
    seats[change.player] = game().seatFor(change.player, change.computer);
    const bool areOwnPlayers = isSeated(Players::Role::Own) && isSeated(Players::Role::Friend);
    setSeats(areOwnPlayers ? players().seated(seats) : seats);
    publish(Change::Other);
}

void Play::on(intent::Predict predict) {
    hidesFromFriends_ = false;
    settings().set(&Preferences::prediction, predict.shown);
}

void Play::resetScore() {
    for (const Player winner : bothPlayers) {
        const ScoreKey key = Referee::scoreKeyOf(entry(), winner, players().roster());
        players().edit([key](Roster& roster) { roster.scores.remove(key); });
    }
    publish(Change::Other);
}

void Play::noteChange(Change change) {
    if (change == Change::Hand || change == Change::Aside) {
        return;
    }
    // Help that one friend has left open must not cost the other their point.
    const bool passesToFriend =
        change == Change::Move && game().isBetweenFriends() && Referee::whoPaysForHelp(entry());
    if (passesToFriend || (change == Change::Position && deciding())) {
        putHelpAway();
    }
    if (help().gaveAnswer()) {
        referee().noteHelp(Stake::Hint);
    } else if (aid() != Aid::None && canShow(aid())) {
        referee().noteHelp(Stake::Working);
    } else if (isGrouped()) {
        referee().noteHelp(Stake::Group);
    }
    keep(referee().judge(change, players().roster()));
    if (change == Change::Move && entry().stakes.wonMedal) {
        resultScreen_.waitForLanding(preferences().pace);
    }
    resultScreen_.follow(entry().stakes.wonMedal);
}

} // namespace coin
