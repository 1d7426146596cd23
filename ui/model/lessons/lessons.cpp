#include "ui/model/lessons/lessons.h"

#include "ui/model/storage/json_field.h"

#include <QFileInfo>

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
    turnTo(bookmark().page);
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
    set_ = set;
    open(lessonOf(set));
    bookmarks_.remove(lesson_.id);
    turnTo(0);
    if (!path.isEmpty()) {
        noteSet(set, path);
    }
}

void Lessons::noteSet(const PositionSet& set, const QString& path) {
    const QFileInfo file(path);
    remember({file.absoluteFilePath(), set.title.isEmpty() ? file.completeBaseName() : set.title});
    publish(Change::Other);
}

void Lessons::showSetAt(const QString& path) {
    try {
        showSet(SetFile::load(path), path);
    } catch (const Failure& failure) {
        tell({failure.message(), true});
    }
}

void Lessons::goHome() {
    showsList_ = true;
    publish(Change::Other);
}

bool Lessons::hasNext() const {
    return moment().move || visit().moment + 1 < moments_.size() ||
           bookmark().page + 1 < lesson_.pages.size();
}

bool Lessons::hasPrevious() const {
    return match().played() > 0 || visit().moment > 0 || bookmark().page > 0;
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
        ask(bookmark().page + 1);
    }
}

void Lessons::previous() {
    if (match().played() > 0) {
        session_.undo();
        publish(Change::Position);
    } else if (visit().moment > 0) {
        reveal(visit().moment - 1);
    } else if (bookmark().page > 0) {
        turnTo(bookmark().page - 1);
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
    const bool started = mark.page > 0 || mark.visits[0].moment > 0 || mark.visits.size() > 1;
    return started ? std::optional(lesson.stepOf(mark.page) + 1) : std::nullopt;
}

QList<Coins> Lessons::results() const {
    const Bookmark mark = bookmark();
    QList<Coins> found;
    for (Count page = 0; page <= mark.page; ++page) {
        for (const Coins piles : mark.visits[page].answered) {
            if (piles != match().start() && !found.contains(piles) &&
                lesson_.pages[page].game.match.rules() == rules()) {
                found.append(piles);
            }
        }
    }
    return found;
}

Rights Lessons::rights() const {
    const Scene scene = page().scene;
    Rights rights;
    rights.setFlag(Right::Take, scene == Scene::Hand || scene == Scene::Game);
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
    lesson_ = withId(lesson_.id); // The language may have changed.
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
    if (moment().winner && !edited && !visit().answered.contains(match().start())) {
        liveVisit().answered.append(match().start());
    }
}

Bookmark::Visit& Lessons::liveVisit() {
    Bookmark& mark = bookmarks_[lesson_.id];
    return mark.visits[mark.page];
}

Lesson Lessons::withId(const QString& id) const {
    for (const auto make : builtInLessons) {
        if (Lesson lesson = make(); lesson.id == id) {
            return lesson;
        }
    }
    return set_ ? lessonOf(*set_) : numbered(1);
}

void Lessons::open(const Lesson& lesson) {
    lesson_ = lesson;
    showsList_ = false;
}

/// Opens a page afresh. Only what the class found there stays.
void Lessons::ask(Count page) {
    Bookmark::Visit& visit = bookmarks_[lesson_.id].visits[page];
    visit = {.piles = lesson_.pages[page].game.match.start(), .answered = visit.answered};
    turnTo(page);
}

/// Opens a page as it was left or, if it has never been open, at its question.
void Lessons::turnTo(Count page) {
    bookmarks_[lesson_.id].page = std::min<Count>(page, lesson_.pages.size() - 1);
    layVisit();
    publish(Change::Position);
}

void Lessons::reveal(Count moment) {
    const bool moved = match().played() > 0;
    liveVisit().moment = moment;
    session_.lay(game().restarted(match().first()));
    publish(moved ? Change::Position : Change::Other);
}

void Lessons::layVisit() {
    Game laid = page().game;
    const Count most = page().scene == Scene::Cards ? maxPile : maxTablePile;
    if (page().editable && bookmark().visits.contains(bookmark().page) &&
        fits(visit().piles, {most, most})) {
        laid.match = Match(laid.match.rules(), visit().piles);
    }
    for (const Coins way : visit().moves) {
        laid.match.play(way);
    }
    liveVisit().piles = laid.match.start();
    session_.lay(laid);
}

void Lessons::readScript() {
    moments_ = page().script(game());
    for (Moment& each : moments_) {
        each.headline = each.headline.isEmpty() ? page().question : each.headline;
    }
    liveVisit().moment = std::min<Count>(visit().moment, moments_.size() - 1);
}

void Lessons::remember(const RecentSet& set) {
    recentSets_.removeIf([&](const RecentSet& each) { return each.path == set.path; });
    recentSets_.append(set);
    recentSets_ = recentSets_.last(std::min<Count>(recentSets_.size(), mostRecentSets));
}

Memory Lessons::memory() const {
    Memory memory;
    memory.state["open"] = showsList_ ? QString() : lesson_.id;
    if (set_) {
        memory.state["setFile"] = QString::fromUtf8(SetFile::text(*set_));
    }
    for (auto mark = bookmarks_.begin(); mark != bookmarks_.end(); ++mark) {
        memory.state[mark.key()] = mark->json();
    }
    for (const RecentSet& set : recentSets_) {
        memory.list.append(QJsonObject{{"path", set.path}, {"title", set.title}});
    }
    return memory;
}

void Lessons::restore(const Memory& memory) {
    bookmarks_.clear();
    for (auto each = memory.state.begin(); each != memory.state.end(); ++each) {
        if (each->isObject()) {
            bookmarks_[each.key()] = Bookmark::read(each->toObject());
        }
    }
    recentSets_.clear();
    for (const QJsonValue set : memory.list) {
        if (set["path"].isString() && set["title"].isString()) {
            remember({set["path"].toString(), set["title"].toString().left(SetFile::longestTitle)});
        }
    }
    set_.reset();
    if (const QString text = memory.state["setFile"].toString(); !text.isEmpty()) {
        try {
            set_ = SetFile::read(JsonField::parse(text.toUtf8()));
        } catch (const BadInput&) {
            bookmarks_.remove("set");
        }
    }
    const QString id = memory.state["open"].toString();
    lesson_ = withId(id);
    showsList_ = lesson_.id != id;
    turnTo(bookmark().page);
}

} // namespace coin
