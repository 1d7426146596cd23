#include "ui/model/lessons/lessons.h"

#include "ui/model/lessons/upgrade_lessons.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/language.h"

namespace coin {

Lessons::Lessons(Setup setup) : Activity(setup), lesson_(numbered(1)) {
    layVisit();
    readScript();
}

Lesson Lessons::numbered(int lesson) {
    return builtInLessons.at(static_cast<std::size_t>(lesson - 1))();
}

int Lessons::stepCount(int lesson) {
    return static_cast<int>(numbered(lesson).steps.size());
}

Activity::Label Lessons::label() const {
    return {"lessons", tr("Lessons"), tr("Lead a class through the game, one question at a time"),
            "M4 20 L5 15 L16 4 L20 8 L9 19 Z M13 7 L17 11"};
}

void Lessons::openLesson(int number) {
    open(numbered(number));
    turnTo(page_);
}

void Lessons::openStep(int lesson, int step) {
    open(numbered(lesson));
    jumpTo(step);
}

void Lessons::restartLesson(int number) {
    bookmarks_.remove(numbered(number).id);
    openLesson(number);
}

void Lessons::showSet(const PositionSet& set, const QString& path) {
    sets_.shown = set;
    sets_.note(set, path);
    open(lessonOf(set));
    bookmarks_.remove(lesson_.id);
    turnTo(0);
}

void Lessons::noteSet(const PositionSet& set, const QString& path) {
    sets_.note(set, path);
    publish(Change::Other);
}

std::optional<PositionSet> Lessons::loadSet(const QString& path) {
    try {
        return sets_.load(path);
    } catch (const Failure& failure) {
        tell({failure.message(), true});
        return std::nullopt;
    }
}

void Lessons::goHome() {
    showsList_ = true;
    publish(Change::Other);
}

bool Lessons::hasNext() const {
    return moment().move || visit().moment + 1 < moments_.size() ||
           page_ + 1 < lesson_.pages.size();
}

bool Lessons::hasPrevious() const {
    return match().played() > 0 || visit().moment > 0 || page_ > 0;
}

void Lessons::next() {
    if (moment().move && game().computerToMove()) {
        session_.playByItself();
        publish(Change::Move);
    } else if (moment().move) {
        send(intent::Take{*moment().move});
    } else if (visit().moment + 1 < moments_.size()) {
        reveal(visit().moment + 1);
    } else if (hasNext()) {
        ask(page_ + 1);
    }
}

void Lessons::previous() {
    if (match().played() > 0) {
        session_.undo();
        publish(Change::Position);
    } else if (visit().moment > 0) {
        reveal(visit().moment - 1);
    } else if (page_ > 0) {
        turnTo(page_ - 1);
    }
}

void Lessons::jumpTo(Count step) {
    ask(lesson_.steps[std::clamp<Count>(step, 1, lesson_.steps.size()) - 1].firstPage);
}

void Lessons::typePiles(Coins piles) {
    session_.lay({Match(rules(), piles), game().seats});
    publish(Change::Other);
}

std::optional<Count> Lessons::waitsAt(const Lesson& lesson) const {
    const Bookmark mark = bookmarks_[lesson.id];
    const Count at = lesson.indexOf(mark.page);
    const bool started = at > 0 || mark.visits[mark.page].moment > 0 || mark.visits.size() > 1;
    return started ? std::optional(lesson.stepOf(at) + 1) : std::nullopt;
}

QList<Coins> Lessons::results() const {
    const Bookmark mark = bookmarks_[lesson_.id];
    QList<Coins> found;
    for (const Page& each : lesson_.pages.first(lesson_.indexOf(mark.page) + 1)) {
        for (const Coins piles : mark.visits[each.id].answered) {
            if (piles != match().start() && !found.contains(piles) &&
                each.game.match.rules() == rules()) {
                found.append(piles);
            }
        }
    }
    return found;
}

Rights Lessons::rights() const {
    Rights rights;
    rights.setFlag(Right::Take, takesMoves(page().scene));
    rights.setFlag(Right::EditPiles, page().editable);
    return showsList_ ? Rights() : rights;
}

Prompt Lessons::makePrompt() {
    Prompt prompt;
    if (rights().testFlag(Right::Take)) {
        const Prompt usual(*this);
        prompt.tray = usual.tray;
        if (page().scene == Scene::Game) {
            prompt.banner = usual.banner;
            prompt.actor = usual.actor;
        }
    }
    return prompt;
}

void Lessons::noteChange(Change /*change*/) {
    if (std::exchange(language_, currentLanguage().code) != currentLanguage().code) {
        lesson_ = withId(lesson_.id);
    }
    Bookmark::Visit& now = liveVisit();
    const bool edited = std::exchange(now.piles, match().start()) != match().start();
    if (edited && page().scene == Scene::Results) {
        now.moment = 0; // New piles are a new question.
    }
    now.moves.clear();
    for (Count turn = 0; turn < match().played(); ++turn) {
        now.moves.append(match().moveAt(turn));
    }
    readScript();
    if (moment().winner && !edited) {
        now.addAnswered(match().start());
    }
}

Lesson Lessons::withId(const QString& id) const {
    for (const auto make : builtInLessons) {
        if (Lesson lesson = make(); lesson.id == id) {
            return lesson;
        }
    }
    return id == "set" && sets_.shown ? lessonOf(*sets_.shown) : numbered(1);
}

void Lessons::open(const Lesson& lesson) {
    lesson_ = lesson;
    page_ = lesson.indexOf(bookmarks_.value(lesson.id).page);
    showsList_ = false;
}

/// Opens a page afresh. Only what the class found there stays.
void Lessons::ask(Count page) {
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
    const bool moved = match().played() > 0;
    liveVisit().moment = moment;
    session_.lay(game().restarted(match().first()));
    publish(moved ? Change::Position : Change::Other);
}

/// Takes from the visit only what the page lets a class change, since its script counts on the
/// rest.
void Lessons::layVisit() {
    Bookmark& mark = bookmarks_[lesson_.id];
    mark.page = page().id;
    Game laid = page().game;
    const Count most = page().scene == Scene::Cards ? maxPile : maxTablePile;
    if (page().editable && mark.visits.contains(mark.page) && fits(visit().piles, {most, most})) {
        laid.match = Match(laid.match.rules(), visit().piles);
    }
    liveVisit().piles = laid.match.start();
    for (const Coins way : takesMoves(page().scene) ? visit().moves : QList<Coins>()) {
        laid.match.play(way);
    }
    session_.lay(laid);
}

void Lessons::readScript() {
    moments_ = page().script(game());
    for (Moment& each : moments_) {
        each.headline = each.headline.isEmpty() ? page().question : each.headline;
    }
    liveVisit().moment = std::min<Count>(visit().moment, moments_.size() - 1);
}

Memory Lessons::memory() const {
    Memory memory;
    memory.state["open"] = showsList_ ? QString() : lesson_.id;
    for (auto mark = bookmarks_.begin(); mark != bookmarks_.end(); ++mark) {
        memory.state[mark.key()] = mark->json();
    }
    sets_.keepIn(memory);
    return memory;
}

void Lessons::restore(const Memory& memory) {
    const QJsonObject place = upgradeLessons(memory.state);
    sets_.restore(memory);
    bookmarks_.clear();
    for (auto each = place.begin(); each != place.end(); ++each) {
        if (each->isObject()) {
            bookmarks_[each.key()] = Bookmark::read(each->toObject());
        }
    }
    const QString id = place["open"].toString();
    open(withId(id));
    showsList_ = lesson_.id != id;
    turnTo(page_);
}

} // namespace coin
