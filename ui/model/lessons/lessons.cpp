#include "ui/model/lessons/lessons.h"

#include "engine/solver.h"
#include "ui/model/lessons/scripts.h"
#include "ui/model/text/language.h"
#include "ui/model/text/sentences.h"

namespace coin {

Lessons::Lessons(Settings& settings, Players& players, std::uint64_t seed)
    : Activity({"lessons", QT_TRANSLATE_NOOP("coin::Activity", "Class"),
                QT_TRANSLATE_NOOP("coin::Activity",
                                  "Demonstrations, lessons, your own positions and worksheets")},
               settings, players, seed),
      lesson_(numbered(1)), shown_(Rules::classic(), usualPiles) {
    layVisit();
    connect(&task_.marks, &ClassMarks::changed, this,
            [this] { publish(Change::Notice, Notice(notice())); });
}

void Lessons::perform(const Intent& intent) {
    std::visit([this](const auto& each) { this->on(each); }, intent);
}

void Lessons::on(intent::Next next) {
    if (setUp_.isOpen()) {
        Activity::on(next);
    } else if (mode_ == Mode::Home) {
        demonstrate(Match(Rules::classic(), usualPiles));
    } else if (goal().winner && sweeping()) {
        // This press ends the sweep and shows the verdict, which must not be skipped unseen.
        turnTo(page_);
    } else if (moment().move && game().computerToMove()) {
        liveSession().playByItself();
        publish(Change::Move);
    } else if (moment().move) {
        send(intent::Take{*moment().move});
    } else if (visit().moment + 1 < moments_.size()) {
        reveal(visit().moment + 1);
    } else if (mode_ == Mode::WhatIf) {
        backToLesson();
    } else {
        ask(page_ + 1);
    }
}

void Lessons::on(intent::Back back) {
    if (setUp_.isOpen()) {
        Activity::on(back);
    } else if (takesMoves(page().scene) && match().played() > 0) {
        liveSession().undo();
        publish(Change::Position);
    } else if (visit().moment > 0) {
        reveal(visit().moment - 1);
    } else if (page_ > 0) {
        turnTo(page_ - 1);
    } else {
        backToLesson();
    }
}

void Lessons::goToEnd(bool last) {
    if (lesson_.steps.size() > 1) {
        goToStep(last ? lesson_.steps.size() : 1);
        return;
    }
    // The question and the answer are both on the first page. It is laid once to learn how many
    // moments it has, and again to show the right one.
    page_ = 0;
    layVisit();
    liveVisit().moment = last ? moments_.size() - 1 : 0;
    turnTo(0);
}

void Lessons::goToStep(Count step) {
    const Count number = std::clamp<Count>(step, 1, lesson_.steps.size());
    ask(lesson_.steps[number - 1].firstPage);
}

void Lessons::on(intent::SetPiles edit) {
    if (showsPiles(page().scene)) {
        Activity::on(edit);
    } else {
        liveSession().lay({Match(rules(), edit.piles), game().seats});
        publish(Change::Other);
    }
}

bool Lessons::awaitsCall() const {
    return page().scene == Scene::Strip && match().piles().second >= moment().labelled;
}

void Lessons::callCell(bool wins) {
    if (!awaitsCall()) {
        return;
    }
    const bool right = wins == moverWins(rules(), match().piles());
    on(intent::Next{});
    const QString wrong = wins ? tr("Not W.") : tr("Not L.");
    const QString verdict = right ? tr("Right.") : wrong;
    on(Notice{Sentences::join({verdict, moment().detail}), !right});
}

void Lessons::chooseCode(std::size_t language) {
    task_.language = language;
    publish(Change::Other);
}

void Lessons::markOutput(const QString& output) {
    task_.report = TaskReport::on(rules(), output);
    publish(Change::Other);
}

void Lessons::markClass(const QStringList& paths) {
    task_.report.reset();
    task_.marks.start(rules(), paths);
    publish(Change::Other);
}

void Lessons::dropMark() {
    if (!std::exchange(task_.report, std::nullopt)) {
        task_.marks.close();
    }
    publish(Change::Other);
}

QList<Coins> Lessons::results() const {
    QList<Coins> found = bookmarks_.resultsOf(origin_.value_or(lesson_), rules());
    found.removeAll(match().start());
    if (origin_) {
        // A What if must not answer the question that it has turned aside from.
        const Bookmark mark = bookmarks_.of(*origin_);
        const Bookmark::Visit left = mark.visits[mark.page];
        if (left.moment == 0 && left.moves.isEmpty()) {
            found.removeAll(left.piles);
        }
    }
    return found;
}

PerPlayer<QList<Coins>> Lessons::resultsByWinner() const {
    PerPlayer<QList<Coins>> won;
    const auto add = [&](Coins piles) {
        if (QList<Coins>& list = won[winnerFrom(rules(), piles)]; !list.contains(piles)) {
            list << piles;
        }
    };
    std::ranges::for_each(results(), add);
    // A class that has jumped here has nothing to compare, and gets the games that it passed by.
    if (won.alice.isEmpty() || won.bob.isEmpty()) {
        for (const Page& earlier : lesson_.pages.first(page_)) {
            if (earlier.scene != Scene::Hand) {
                add(earlier.game.match.start());
            }
        }
    }
    for (const Player winner : bothPlayers) {
        std::ranges::stable_sort(won[winner], {},
                                 std::bind_front(timesFits, rules().ways().front()));
    }
    return won;
}

Screen Lessons::screen() const {
    if (setUp_.isOpen()) {
        return Screen::ClassSetUp;
    }
    return mode_ == Mode::Home ? Screen::ClassHome : Screen::Lesson;
}

Rights Lessons::ownRights() const {
    Rights rights;
    rights.setFlag(Right::Take, takesMoves(page().scene));
    rights.setFlag(Right::EditPiles,
                   page().editing == Editing::Always ||
                       (page().editing == Editing::AtQuestion && visit().moment == 0));
    return rights;
}

Reveals Lessons::reveals() const {
    Reveals shown = moment().shows;
    // Blocks of one turn would tell a class the rule that it has yet to find.
    shown.blocks = shown.blocks && !page().guessed && page().scene != Scene::Hand;
    return shown;
}

Prompt Lessons::makePrompt() const {
    if (setUp_.isOpen()) {
        return setUp_.prompt(notice(), describe);
    }
    return promptAtTable();
}

Prompt Lessons::promptAtTable() const {
    Prompt prompt;
    if (mode_ == Mode::Home) {
        prompt.next = intent::Next{};
        return prompt;
    }
    const bool pageGoesOn = sweeping() || moment().move || visit().moment + 1 < moments_.size();
    if (pageGoesOn || page_ + 1 < lesson_.pages.size() || mode_ == Mode::WhatIf) {
        prompt.next = intent::Next{};
    }
    const bool pageHasBegun = match().played() > 0 || visit().moment > 0;
    if (pageHasBegun || page_ > 0 || mode_ == Mode::WhatIf) {
        prompt.back = intent::Back{};
    }
    const Prompt usual(*this);
    const bool takes = takesMoves(page().scene);
    // Only a choice of ways needs buttons. Elsewhere Next takes the turn, and the coins get the
    // room.
    const bool choosesWays = page().scene == Scene::Game && !rules().forced();
    if (choosesWays && !match().over()) {
        prompt.tray = usual.tray;
    } else if (takes && session().hand() != Coins{}) {
        prompt.hint = Sentences::handSum(rules(), session().hand());
    }
    prompt.note = moment().note;
    // Piles that allow no turn go straight to the card of whoever is stuck.
    prompt.showsCoins = usual.showsCoins && !(match().over() && reveals().winner);
    const bool rowHasCoins = match().played() > 0 || roundsAside() > 0 || moment().holds;
    const bool rowIsWanted = takes || rowHasCoins;
    // In a game with choices the class must count the piles, so they get the row's room too.
    prompt.showsTurns = !prompt.showsCoins || (rowIsWanted && !choosesWays);
    if (prompt.note && prompt.note->choices) {
        prompt.showsCoins = false;
        prompt.showsTurns = false;
    }
    // The page itself gives the rule.
    if (!prompt.showsCoins || session().hand() == Coins{}) {
        prompt.tray.detail.clear();
    }
    return prompt;
}

void Lessons::noteChange(Change /*change*/) {
    if (language_ != currentLanguage().code) {
        language_ = currentLanguage().code;
        lesson_ = withId(lesson_.id);
    }
    Bookmark::Visit& now = liveVisit();
    now.piles = match().start();
    now.moves.clear();
    if (takesMoves(page().scene)) {
        for (Count turn = 0; turn < match().played(); ++turn) {
            now.moves.append(match().moveAt(turn));
        }
    }
    if (!sweeping()) {
        readScript();
    }
    // Piles that were typed while the answer was on show were never guessed, so they are no result.
    const bool wasAsked =
        page().editing != Editing::Always || now.piles == page().game.match.start();
    if (goal().winner && wasAsked) {
        // While the class is still guessing the rule, a What if's result goes to the lesson.
        const Lesson& owner = origin_ && page().scene == Scene::Results ? *origin_ : lesson_;
        Bookmark& mark = bookmarks_.of(owner);
        mark.visits[mark.page].addAnswered(match().start());
    }
}

/// Opens a page afresh. Only what the class found there stays.
void Lessons::ask(Count page) {
    task_.report.reset();
    Bookmark::Visit& visit = bookmarks_.of(lesson_).visits[lesson_.pages[page].id];
    visit = {.piles = lesson_.pages[page].game.match.start(), .answered = visit.answered};
    turnTo(page);
}

/// Opens a page as it was left or, if it has never been open, at its question.
void Lessons::turnTo(Count page) {
    Q_ASSERT(page >= 0 && page < lesson_.pages.size());
    page_ = page;
    layVisit();
    publish(Change::Position);
}

void Lessons::reveal(Count moment) {
    catchUp(goal().turns); // A press does not wait for the sweep before it.
    sweep_.stop();
    const Moment before = goal();
    liveVisit().moment = moment;
    const Count ahead = goal().turns - match().played();
    const std::chrono::milliseconds flight = flightTime(preferences().pace);
    // A verdict waits even for one turn, so that its coins land before the winner is named.
    const Count leastToSweep = goal().winner ? 1 : 2;
    if (flight.count() > 0 && ahead >= leastToSweep) {
        // While a verdict's turns are played, the old words stay up.
        const Moment& shown = goal().winner ? before : goal();
        sweep_.meanwhile = {.headline = shown.headline, .shows = shown.shows};
        sweep_.start(ahead, flight);
        sweepOn();
        return;
    }
    liveVisit().moves.clear();
    layVisit();
    if (ahead == 0) {
        publish(Change::Other);
    } else if (ahead == 1) {
        publish(Change::Move);
    } else {
        publish(Change::Position);
    }
}

/// The moment's own words come a beat after its last turn, once the coins have landed.
void Lessons::sweepOn() {
    if (match().played() >= goal().turns) {
        sweep_.stop();
        publish(Change::Other);
        return;
    }
    catchUp(sweep_.turnsInFrame());
    sweep_.meanwhile.detail = Scripts::latest(game());
    publish(sweep_.turnsInFrame() == 1 ? Change::Move : Change::Position);
}

void Lessons::catchUp(Count mostTurns) {
    const Count end = std::min(goal().turns, match().played() + mostTurns);
    while (match().played() < end) {
        Q_ASSERT_X(!match().over(), "Lessons", "a moment asks for no more turns than the game has");
        liveSession().take(Scripts::bestWay(match()).value());
    }
}

/// Lays the page's game on the table. From the stored visit it takes only what a class may change
/// on this page, since the script relies on the rest.
void Lessons::layVisit() {
    Bookmark& mark = bookmarks_.of(lesson_);
    mark.page = page().id;
    Game laid = page().game;
    const Count most = page().scene == Scene::Cards ? maxPile : maxTablePile;
    if (page().editing != Editing::Never && mark.visits.contains(mark.page) &&
        fits(visit().piles, {most, most})) {
        laid.match = Match(laid.match.rules(), visit().piles, laid.match.first());
    }
    liveVisit().piles = laid.match.start();
    if (takesMoves(page().scene)) {
        for (const Coins way : visit().moves) {
            laid.match.play(way);
        }
    }
    liveSession().lay(laid);
    readScript();
    sweep_.stop();
    catchUp(goal().turns);
    liveSession().hold(goal().holds ? rules().ways().front() : Coins{});
}

void Lessons::readScript() {
    moments_ = page().script(takesMoves(page().scene) ? game() : game().restarted(match().first()));
    Q_ASSERT_X(!moments_.isEmpty(), "Lessons", "a script has at least the moment that asks");
    for (Moment& each : moments_) {
        if (each.headline.isEmpty()) {
            each.headline = page().question;
        }
    }
    liveVisit().moment = std::min<Count>(visit().moment, moments_.size() - 1);
}

} // namespace coin
