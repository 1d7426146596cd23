#include "ui/model/play/play.h"

#include "engine/deal.h"
#include "engine/solver.h"
#include "ui/model/files/json_values.h"
#include "ui/model/play/kept_games.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

namespace coin {
Play::Play(Settings& settings, std::uint64_t seed) : ActivityWithSetUp(settings, seed) {
    session_.lay(firstGame);
}

Activity::Identity Play::identity() const {
    return {"play", tr("Play"), tr("Your own game, against the computer or a friend")};
}

Rights Play::rights() const {
    return choice_ ? Rights() : (~Rights()).setFlag(Right::Hint, !match().over());
}

bool Play::predicts() const {
    const bool spoils = game().isBetweenFriends() && !rules().forced() && !match().over();
    return preferences().prediction && !(hidesFromFriends_ && spoils);
}

void Play::on(intent::Predict predict) {
    hidesFromFriends_ = false;
    settings().set(&Preferences::prediction, predict.shown);
}

Reveals Play::reveals() const {
    const bool predicts = this->predicts();
    const bool grouped = preferences().grouped && rules().forced() && !match().over();
    return withHint({.winner = predicts,
                     .working = predicts || match().over(),
                     .map = predicts,
                     .rounds = predicts || !grouped,
                     .grouped = grouped});
}

bool Play::hasChoice() const {
    if (const std::pair setUp(rules(), match().start()); searched_ != setUp) {
        searched_ = setUp;
        hasChoice_ = choiceMatters(rules(), match().start());
    }
    return hasChoice_;
}

Prompt Play::promptAtTable() const {
    Prompt prompt(*this);
    prompt.score = {countIn(scores_, json::winsKey(game(), Player::Alice)),
                    countIn(scores_, json::winsKey(game(), Player::Bob))};
    if (match().over()) {
        leadOn(prompt.tray);
    } else if (!rules().forced() && !hasChoice()) {
        prompt.caption = Sentences::join({prompt.caption, Sentences::noChoice(rules())});
    }
    return prompt;
}

void Play::leadOn(Prompt::Tray& tray) const {
    const Player winner = match().winner();
    const Player loser = other(winner);
    const Level beaten = game().seats[loser].computer.value_or(Level::Perfect);
    if (match().losingTurn() && game().isHuman(loser)) {
        tray.buttons.push_back({tr("Back to the mistake"), intent::Retry{}});
    } else if (game().isHuman(winner) && beaten != Level::Perfect && !rules().forced()) {
        Game harder = game().restarted(match().first());
        harder.seats[loser].computer = beaten == Level::Easy ? Level::Medium : Level::Perfect;
        tray.buttons.push_back(
            {beaten == Level::Easy ? tr("Try Medium") : tr("Try Perfect"), intent::Deal{harder}});
    }
    const Player first = other(match().first());
    // Against the computer, a rematch is offered only if it can be won.
    const bool alone = game().hasHuman() && !game().isBetweenFriends();
    if (!alone || game().isHuman(game().restarted(first).match.winner())) {
        tray.detail = fill(tr("In a rematch, %1 starts."), game().name(first));
        tray.buttons.push_back({tr("Rematch"), intent::Restart{first}});
    }
    tray.buttons.push_back(
        {tr("New deal"), intent::Deal{game().restarted(match().first())}, winner});
    if (rules() == Rules::classic() && match().played() > 0 && game().hasHuman()) {
        tray.detail = tr("Nobody had a choice here. Can you win when you must decide?");
        tray.buttons.back().colour.reset();
        tray.buttons.push_back({alone ? tr("Start the climb") : tr("Play a match"),
                                intent::LeadTo{"challenge", game()}, winner});
    }
    tray.main = tray.buttons.size() - 1;
}

void Play::gameEnded() {
    const QString key = json::winsKey(game(), match().winner());
    scores_[key] = countIn(scores_, key) + 1;
}

void Play::perform(const Intent& intent) {
    std::visit([this](const auto& each) { this->on(each); }, intent);
}

void Play::on(intent::Begin /*begin*/) {
    choice_->dealt ? on(intent::Deal{choice_->game()}) : start(choice_->game(), true);
}

void Play::on(intent::Retry /*retry*/) {
    const Count turn = *match().losingTurn();
    session_.goTo(turn);
    publish(Change::Position,
            {Sentences::join({Sentences::mistake(game(), turn), tr("Try another way.")})});
}

void Play::start(const Game& game, bool chosen) {
    hidesFromFriends_ = chosen && game.isBetweenFriends() && !game.match.rules().forced();
    choice_.reset();
    session_.start(game);
    publish(Change::Position);
}

void Play::on(const intent::Deal& deal) {
    constexpr Count turns = 4;
    const Game& game = deal.game;
    const Match& match = game.match;
    // Where skill counts, a lone human gets piles that can be won.
    const bool winnable = !match.rules().forced() && game.hasHuman() && !game.isBetweenFriends();
    std::vector<Coins> recent;
    for (const History::Entry& entry : session().history().entries()) {
        recent.push_back(entry.game.match.start());
    }
    const Coins piles =
        dealGame(match.rules(),
                 {turns, winnable ? std::optional(game.isHuman(match.first())) : std::nullopt,
                  std::span(recent).last(std::min(recent.size(), 2 * gamesKept))},
                 session_.random());
    start({Match(match.rules(), piles, match.first()), game.seats}, true);
}

std::vector<std::size_t> Play::recentGames() const {
    std::vector<std::size_t> recent = keptGames(session().history());
    recent.resize(std::min(recent.size(), gamesKept));
    std::ranges::sort(recent, std::greater());
    return recent;
}

void Play::on(intent::Resume resume) {
    choice_.reset();
    session_.resume(resume.entry);
    publish(Change::Position);
}

void Play::on(intent::ResetScore /*reset*/) {
    for (const Player player : bothPlayers) {
        scores_.remove(json::winsKey(game(), player));
    }
    publish(Change::Other);
}

Memory Play::memory() const {
    Memory memory = memoryOf(session().history());
    memory.scores = scores_;
    memory.place["hidesFromFriends"] = hidesFromFriends_;
    return memory;
}

bool Play::restore(const Memory& memory) {
    choice_.reset();
    scores_ = memory.scores;
    hidesFromFriends_ = memory.place["hidesFromFriends"].toBool();
    bool whole = true;
    session_.restore(historyIn(memory, whole));
    publish(Change::Position);
    return whole;
}

} // namespace coin
