#include "ui/model/lessons/lessons.h"

#include "ui/model/files/json_values.h"
#include "ui/model/lessons/demonstration.h"
#include "ui/model/lessons/scripts.h"
#include "ui/model/text/language.h"
#include "ui/model/text/sentences.h"

namespace coin {
namespace {

/// Those that a demonstration starts from.
constexpr Coins usualPiles{5, 16};

} // namespace

Lessons::Lessons(Settings& settings, Players& players, std::uint64_t seed)
    : ActivityWithSetUp(settings, players, seed), lesson_(numbered(1)),
      shown_(Rules::classic(), usualPiles) {
    sweep_.callOnTimeout(this, &Lessons::sweepOn);
    layVisit();
}

Lesson Lessons::numbered(int lesson) {
    return builtInLessons.at(static_cast<std::size_t>(lesson - 1))();
}

int Lessons::stepCount(int lesson) {
    return static_cast<int>(numbered(lesson).steps.size());
}

Activity::Identity Lessons::identity() const {
    return {"lessons", tr("Class"),
            tr("Demonstrations, lessons, your own positions and worksheets")};
}

void Lessons::perform(const Intent& intent) {
    std::visit([this](const auto& each) { this->on(each); }, intent);
}

void Lessons::on(intent::Begin /*begin*/) {
    const Match chosen = choice_->game().match;
    atHome_ ? on(intent::Demonstrate{chosen}) : on(intent::WhatIf{chosen});
}

void Lessons::on(intent::OpenLesson lesson) {
    open(numbered(lesson.number));
    lesson.step ? on(intent::GoToStep{*lesson.step}) : turnTo(page_);
}

void Lessons::on(intent::RestartLesson lesson) {
    bookmarks_.remove(numbered(lesson.number).id);
    on(intent::OpenLesson{lesson.number});
}

void Lessons::on(const intent::Demonstrate& shown) {
    shown_ = shown.match;
    open(withId("demonstration"));
    startAt(0);
}

SetUp Lessons::setUp() const {
    const bool suits =
        match().start() != Coins{} && fits(match().start(), {maxTablePile, maxTablePile});
    SetUp choice{.rules = RulesChoice::of(rules()), .dealt = false, .piles = usualPiles};
    if (atHome_) {
        choice.rules = RulesChoice::of(Rules::classic());
    } else if (suits) {
        choice.piles = match().start();
        choice.first = match().first();
    }
    return choice;
}

void Lessons::on(const intent::WhatIf& whatIf) {
    if (!whatIf.match) {
        open(withId(origin_.value_or(lesson_).id));
        turnTo(page_);
        return;
    }
    const bool knowsWays = whatIf.match->rules().ways() == rules().ways() &&
                           whatIf.match->rules().values() == rules().values();
    shown_ = *whatIf.match;
    if (!origin_ && lesson_.id != "demonstration") {
        origin_ = lesson_;
    }
    open(withId(origin_ ? "what-if" : "demonstration"), origin_);
    startAt(knowsWays && !page().guessed ? Demonstration::momentsOnWays : 0);
}

void Lessons::startAt(Count moment) {
    bookmarks_[lesson_.id] = {page().id, {{page().id, {shown_.start(), moment}}}};
    turnTo(0);
}

void Lessons::on(const intent::OpenSet& shown) {
    sets_.shown = shown.set;
    sets_.note(shown.set, shown.path);
    open(Demonstration::lessonOf(shown.set));
    bookmarks_.remove(lesson_.id);
    turnTo(0);
}

void Lessons::on(const intent::NoteSet& noted) {
    sets_.note(noted.set, noted.path);
    publish(Change::Other);
}

void Lessons::on(intent::GoHome home) {
    atHome_ = true;
    ActivityWithSetUp::on(home);
}

void Lessons::on(intent::Next next) {
    if (atHome_ || choice_) {
        Activity::on(next);
    } else if (goal().winner && (sweeping() || !fresh_.hasExpired())) {
        // A verdict that is on its way, or has only just come, must not be skipped unseen.
        turnTo(page_);
    } else if (moment().move && game().computerToMove()) {
        session_.playByItself();
        publish(Change::Move);
    } else if (moment().move) {
        send(intent::Take{*moment().move});
    } else if (visit().moment + 1 < moments_.size()) {
        reveal(visit().moment + 1);
    } else if (origin_) {
        on(intent::WhatIf{});
    } else {
        ask(page_ + 1);
    }
}

void Lessons::on(intent::Back back) {
    if (choice_) {
        Activity::on(back);
    } else if (takesMoves(page().scene) && match().played() > 0) {
        session_.undo();
        publish(Change::Position);
    } else if (visit().moment > 0) {
        reveal(visit().moment - 1);
    } else if (page_ > 0) {
        turnTo(page_ - 1);
    } else {
        on(intent::WhatIf{});
    }
}

void Lessons::on(intent::GoToEnd goTo) {
    if (lesson_.pages.size() == 1) {
        liveVisit().moment = goTo.last ? moments_.size() - 1 : 0;
        turnTo(page_);
    } else {
        on(intent::GoToStep{goTo.last ? lesson_.steps.size() : 1});
    }
}

void Lessons::on(intent::GoToStep goTo) {
    ask(lesson_.steps[std::clamp<Count>(goTo.step, 1, lesson_.steps.size()) - 1].firstPage);
}

void Lessons::on(intent::SetPiles edit) {
    if (showsPiles(page().scene)) {
        Activity::on(edit);
    } else {
        session_.lay({Match(rules(), edit.piles), game().seats});
        publish(Change::Other);
    }
}

void Lessons::on(intent::ChooseCode choose) {
    codeLanguage_ = choose.language;
    publish(Change::Other);
}

void Lessons::on(const intent::MarkOutput& given) {
    taskReport_.reset();
    if (given.output) {
        taskReport_ = TaskReport::on(rules(), *given.output);
    }
    publish(Change::Other);
}

std::optional<Count> Lessons::waitsAt(const Lesson& lesson) const {
    const Bookmark mark = bookmarks_[lesson.id];
    const Count at = lesson.indexOf(mark.page);
    const bool started = at > 0 || mark.visits[mark.page].moment > 0 || mark.visits.size() > 1;
    return started ? std::optional(lesson.stepOf(at) + 1) : std::nullopt;
}

QList<Coins> Lessons::results() const {
    const Lesson& lesson = origin_ ? *origin_ : lesson_;
    const Bookmark mark = bookmarks_[lesson.id];
    // A What if must not answer the question that it has turned aside from.
    const Bookmark::Visit left = mark.visits[mark.page];
    const bool asking = origin_ && left.moment == 0 && left.moves.isEmpty();
    const Coins waiting = asking ? left.piles : match().start();
    QList<Coins> found;
    for (const Page& each : lesson.pages.first(lesson.indexOf(mark.page) + 1)) {
        for (const Coins piles : mark.visits[each.id].answered) {
            if (piles != match().start() && piles != waiting && !found.contains(piles) &&
                each.game.match.rules() == rules()) {
                found.append(piles);
            }
        }
    }
    return found;
}

Screen Lessons::ownScreen() const {
    if (choice_) {
        return Screen::WhatIf;
    }
    return atHome_ ? Screen::ClassHome : Screen::Lesson;
}

void Lessons::describe(const SetUp& choice, Prompt::Tray& tray) const {
    const Match chosen = choice.game().match;
    tray.title = Sentences::pilesInFull(chosen.rules(), chosen.start());
    tray.detail = Sentences::ways(chosen.rules());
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

Prompt Lessons::promptAtTable() const {
    Prompt prompt;
    if (atHome_) {
        prompt.next = intent::Demonstrate{Match(Rules::classic(), usualPiles)};
        return prompt;
    }
    if (sweeping() || moment().move || visit().moment + 1 < moments_.size() ||
        page_ + 1 < lesson_.pages.size() || inWhatIf()) {
        prompt.next = intent::Next{};
    }
    if (match().played() > 0 || visit().moment > 0 || page_ > 0 || inWhatIf()) {
        prompt.back = intent::Back{};
    }
    const Prompt usual(*this);
    const bool takes = takesMoves(page().scene);
    prompt.tray = takes && !match().over() ? usual.tray : Prompt::Tray{};
    prompt.showsTurns = takes || match().played() > 0 || reveals().grouped || roundsAside() > 0 ||
                        (moment().holds && !match().over());
    prompt.showsCoins = usual.showsCoins && page().scene != Scene::Rematch;
    // The page itself gives the rule.
    if (!prompt.showsCoins || session_.hand() == Coins{}) {
        prompt.tray.detail.clear();
    }
    return prompt;
}

void Lessons::noteChange(Change change) {
    if (change == Change::Move && match().over() && !game().isBetweenFriends()) {
        fresh_.setRemainingTime(2 * flightTime(preferences().pace));
    }
    if (std::exchange(language_, currentLanguage().code) != currentLanguage().code) {
        lesson_ = withId(lesson_.id);
    }
    Bookmark::Visit& now = liveVisit();
    now.piles = match().start();
    now.moves.clear();
    for (Count turn = 0; takesMoves(page().scene) && turn < match().played(); ++turn) {
        now.moves.append(match().moveAt(turn));
    }
    if (!sweeping()) {
        readScript();
    }
    // Piles that are typed beside an answer were never guessed.
    if (goal().winner &&
        (page().editing != Editing::Always || now.piles == page().game.match.start())) {
        Bookmark& mark = bookmarks_[origin_ && page().guessed ? origin_->id : lesson_.id];
        mark.visits[mark.page].addAnswered(match().start());
    }
}

Lesson Lessons::withId(const QString& id) const {
    const auto alone = [&](const QString& title, const Page& only) {
        return Lesson{id, title, {}, {{{}, 0}}, {only}};
    };
    if (id == "demonstration") {
        return alone(tr("Demonstration"), Demonstration::pageOf({shown_, {}}));
    }
    if (id == "what-if" && origin_) {
        const Page& from = origin_->pages[origin_->indexOf(bookmarks_[origin_->id].page)];
        Page aside = Demonstration::pageOf({shown_, {}});
        if (from.guessed && shown_.rules() == from.game.match.rules() &&
            shown_.first() == Player::Alice) {
            aside = Scripts::guessPage(aside.id, aside.game, aside.question);
            aside.editing = Editing::Beforehand;
        }
        return alone(tr("What if"), aside);
    }
    if (id == "set" && sets_.shown && !sets_.shown->opensAsPuzzles) {
        return Demonstration::lessonOf(*sets_.shown);
    }
    for (const auto make : builtInLessons) {
        if (Lesson lesson = make(); lesson.id == id) {
            return lesson;
        }
    }
    return numbered(1);
}

void Lessons::open(Lesson lesson, std::optional<Lesson> origin) {
    lesson_ = std::move(lesson);
    origin_ = std::move(origin);
    page_ = lesson_.indexOf(bookmarks_.value(lesson_.id).page);
    atHome_ = false;
    choice_.reset();
}

/// Opens a page afresh. Only what the class found there stays.
void Lessons::ask(Count page) {
    taskReport_.reset();
    Bookmark::Visit& visit = bookmarks_[lesson_.id].visits[lesson_.pages[page].id];
    visit = {.piles = lesson_.pages[page].game.match.start(), .answered = visit.answered};
    turnTo(page);
}

/// Opens a page as it was left or, if it has never been open, at its question.
void Lessons::turnTo(Count page) {
    page_ = page;
    layVisit();
    publish(Change::Position);
}

void Lessons::reveal(Count moment) {
    catchUp(goal().turns); // A press does not wait for the sweep before it.
    sweep_.stop();
    meanwhile_ = {goal().headline, {}, goal().shows};
    liveVisit().moment = moment;
    const Count ahead = goal().turns - match().played();
    const std::chrono::milliseconds flight = flightTime(preferences().pace);
    if (flight.count() > 0 && ahead > (goal().winner ? 0 : 1)) {
        // A few turns are each seen to fly. Many pass in about as long as those would take.
        constexpr Count mostFlights = 5;
        constexpr Count frames = 24;
        meanwhile_ = goal().winner ? meanwhile_ : Moment{goal().headline, {}, goal().shows};
        stride_ = (ahead + frames - 1) / frames;
        sweep_.start(ahead <= mostFlights ? flight
                                          : flight * mostFlights / std::min(ahead, frames));
        sweepOn();
        return;
    }
    liveVisit().moves.clear();
    layVisit();
    publish(ahead == 1 ? Change::Move : (ahead == 0 ? Change::Other : Change::Position));
}

/// The moment's own words come a beat after its last turn, once the coins have landed.
void Lessons::sweepOn() {
    if (match().played() >= goal().turns) {
        sweep_.stop();
        fresh_.setRemainingTime(2 * flightTime(preferences().pace));
        publish(Change::Other);
        return;
    }
    catchUp(stride_);
    meanwhile_.detail = Scripts::latest(game());
    publish(stride_ == 1 ? Change::Move : Change::Position);
}

void Lessons::catchUp(Count mostTurns) {
    for (; mostTurns > 0 && match().played() < goal().turns; --mostTurns) {
        session_.take(*Scripts::bestWay(match()));
    }
}

/// Takes from the visit only what the page lets a class change, since its script counts on the
/// rest.
void Lessons::layVisit() {
    Bookmark& mark = bookmarks_[lesson_.id];
    mark.page = page().id;
    Game laid = page().game;
    const Count most = page().scene == Scene::Cards ? maxPile : maxTablePile;
    if (page().editing != Editing::Never && mark.visits.contains(mark.page) &&
        fits(visit().piles, {most, most})) {
        laid.match = Match(laid.match.rules(), visit().piles, laid.match.first());
    }
    liveVisit().piles = laid.match.start();
    for (const Coins way : takesMoves(page().scene) ? visit().moves : QList<Coins>()) {
        laid.match.play(way);
    }
    session_.lay(laid);
    readScript();
    sweep_.stop();
    catchUp(goal().turns);
    session_.hold(goal().holds ? rules().ways().front() : Coins{});
}

void Lessons::readScript() {
    moments_ = page().script(takesMoves(page().scene) ? game() : game().restarted(match().first()));
    for (Moment& each : moments_) {
        each.headline = each.headline.isEmpty() ? page().question : each.headline;
    }
    liveVisit().moment = std::min<Count>(visit().moment, moments_.size() - 1);
}

Memory Lessons::memory() const {
    Memory memory;
    memory.place["open"] = atHome_ ? QString() : lesson_.id;
    memory.place["codeLanguage"] = codeLanguages.at(codeLanguage_).folder;
    memory.place["origin"] = origin_ && !atHome_ ? origin_->id : QString();
    memory.place[origin_ && !atHome_ ? "whatIfRules" : "shownRules"] = json::of(Game{shown_});
    for (auto mark = bookmarks_.begin(); mark != bookmarks_.end(); ++mark) {
        memory.place[mark.key()] = mark->json();
    }
    sets_.keepIn(memory);
    return memory;
}

bool Lessons::restore(const Memory& memory) {
    const QJsonObject& place = memory.place;
    sets_.restore(memory);
    bookmarks_.clear();
    for (auto each = place.begin(); each != place.end(); ++each) {
        if (each->toObject().contains("page")) {
            bookmarks_[each.key()] = Bookmark::read(each->toObject());
        }
    }
    const QString id = place["open"].toString();
    const QJsonValue stored = place[id == "what-if" ? "whatIfRules" : "shownRules"];
    const std::optional<Game> shown = json::game(stored);
    for (std::size_t index = 0; index < codeLanguages.size(); ++index) {
        if (index == 0 || place["codeLanguage"] == codeLanguages.at(index).folder) {
            codeLanguage_ = index;
        }
    }
    origin_.reset();
    if (const Lesson origin = withId(place["origin"].toString()); id == "what-if") {
        open(origin);
        layVisit();
        origin_ = origin;
    }
    shown_ = shown.value_or(origin_ ? page().game : Game{}).match;
    open(withId(id), origin_);
    atHome_ = lesson_.id != id;
    turnTo(page_);
    return shown || stored.isUndefined();
}

} // namespace coin
