#include "ui/model/files/json_values.h"
#include "ui/model/lessons/demonstration.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/lessons/scripts.h"
#include "ui/model/lessons/set_show.h"
#include "ui/model/text/sentences.h"

// What the class has open, and how that is remembered.
namespace coin {
namespace {

// The ids of all but the numbered lessons.
constexpr const char* demonstrationId = "demonstration";
constexpr const char* whatIfId = "what-if";

Lessons::Mode modeOf(const Lesson& lesson) {
    if (lesson.id == demonstrationId) {
        return Lessons::Mode::Demonstration;
    }
    if (lesson.id == whatIfId) {
        return Lessons::Mode::WhatIf;
    }
    return lesson.id == SetShow::lessonId ? Lessons::Mode::Set : Lessons::Mode::Lesson;
}

/// Where the class has yet to find the rule, a What if only plays the game.
Page whatIfFrom(const Page& from, const Match& shown) {
    Page page = Demonstration::pageOf({shown, {}});
    if (from.guessed && shown.rules().forced()) {
        page = Scripts::guessPage(page.id, page.game, page.question);
        page.editing = Editing::Beforehand;
        // Another starter or other rules would spoil the class's table of results.
        if (shown.rules() != from.game.match.rules() || shown.first() != Player::Alice) {
            page.scene = Scene::Piles;
        }
    }
    return page;
}

} // namespace

Lesson Lessons::numbered(int lesson) {
    return builtInLessons.at(static_cast<std::size_t>(lesson - 1))();
}

int Lessons::stepCount(int lesson) {
    return static_cast<int>(numbered(lesson).steps.size());
}

Lesson Lessons::withId(const QString& id) const {
    if (id == demonstrationId) {
        Lesson lesson{id, tr("Demonstration")};
        lesson.addStep({}, Demonstration::pagesOf({shown_, {}}));
        return lesson;
    }
    if (id == whatIfId && origin_) {
        Lesson lesson{id, tr("What if")};
        lesson.addStep({}, {whatIfFrom(origin_->pages[bookmarks_.pageOf(*origin_)], shown_)});
        return lesson;
    }
    if (id == SetShow::lessonId && sets_.shown && !sets_.shown->opensAsPuzzles) {
        return SetShow::lessonOf(*sets_.shown);
    }
    for (const auto make : builtInLessons) {
        if (Lesson lesson = make(); lesson.id == id) {
            return lesson;
        }
    }
    return numbered(1);
}

void Lessons::open(Lesson lesson) {
    lesson_ = std::move(lesson);
    mode_ = modeOf(lesson_);
    if (mode_ != Mode::WhatIf) {
        origin_.reset();
    }
    page_ = bookmarks_.pageOf(lesson_);
    setUp_.close();
}

void Lessons::startAt(Count moment) {
    const QString first = lesson_.pages.first().id;
    const Bookmark::Visit opened{.piles = shown_.start(), .moment = moment};
    bookmarks_.of(lesson_) = {.page = first, .visits = {{first, opened}}};
    turnTo(0);
}

SetUp Lessons::usualSetUp() const {
    if (mode_ == Mode::Home) {
        return {.rules = RulesChoice::of(Rules::classic()), .dealt = false, .piles = usualPiles};
    }
    SetUp choice{.rules = RulesChoice::of(rules()), .dealt = false, .piles = usualPiles};
    if (match().start() != Coins{} && fits(match().start(), {maxTablePile, maxTablePile})) {
        choice.piles = match().start();
        choice.first = match().first();
    }
    return choice;
}

void Lessons::describe(const SetUp& choice, Prompt::Tray& tray) {
    const Match chosen = choice.game().match;
    tray.title = Sentences::pilesInFull(chosen.rules(), chosen.start());
    tray.detail = Sentences::ways(chosen.rules());
}

void Lessons::on(intent::Begin /*begin*/) {
    Q_ASSERT_X(setUp_.isOpen(), "Lessons", "Start is offered only while a game is being chosen");
    const Match chosen = setUp_.choices().game().match;
    if (mode_ == Mode::Home) {
        demonstrate(chosen);
    } else {
        whatIf(chosen);
    }
}

void Lessons::on(intent::CancelSetUp /*cancel*/) {
    setUp_.close();
    publish(Change::Other);
}

void Lessons::on(intent::GoHome /*home*/) {
    mode_ = Mode::Home;
    on(intent::CancelSetUp{});
}

void Lessons::openLesson(int number, std::optional<Count> step) {
    open(numbered(number));
    if (step) {
        goToStep(*step);
    } else {
        turnTo(page_);
    }
}

void Lessons::restartLesson(int number) {
    bookmarks_.remove(numbered(number));
    task_.marks.close(); // The next class must not find them on the projector.
    openLesson(number);
}

void Lessons::demonstrate(const Match& match) {
    shown_ = match;
    open(withId(demonstrationId));
    startAt(0);
}

void Lessons::backToLesson() {
    open(withId(origin_.value_or(lesson_).id));
    turnTo(page_);
}

void Lessons::whatIf(const Match& match) {
    const bool knowsWays =
        match.rules().ways() == rules().ways() && match.rules().values() == rules().values();
    shown_ = match;
    if (mode_ == Mode::Lesson || mode_ == Mode::Set) {
        origin_ = lesson_;
    }
    open(withId(origin_ ? whatIfId : demonstrationId));
    startAt(knowsWays && !page().guessed ? Demonstration::momentsOnWays : 0);
}

void Lessons::openSet(const PositionSet& set, const QString& path) {
    sets_.shown = set;
    sets_.note(set, path);
    open(SetShow::lessonOf(set));
    bookmarks_.remove(lesson_);
    turnTo(0);
}

void Lessons::noteSet(const PositionSet& set, const QString& path) {
    sets_.note(set, path);
    publish(Change::Other);
}

Memory Lessons::memory() const {
    const bool aside = mode_ == Mode::WhatIf;
    Q_ASSERT_X(!aside || origin_, "Lessons", "a What if has a lesson to come back to");
    Memory memory;
    memory["open"] = mode_ == Mode::Home ? QString() : lesson_.id;
    memory["origin"] = aside ? origin_.value().id : QString();
    memory[aside ? "whatIfRules" : "shownRules"] = json::of(Game{shown_});
    task_.keepIn(memory);
    bookmarks_.keepIn(memory);
    sets_.keepIn(memory);
    return memory;
}

bool Lessons::restore(const Memory& memory) {
    task_.restore(memory);
    bookmarks_.restore(memory);
    sets_.restore(memory);
    const QString id = memory["open"].toString();
    const QJsonValue stored = memory[id == whatIfId ? "whatIfRules" : "shownRules"];
    const std::optional<Game> shown = json::game(stored);
    origin_.reset();
    if (id == whatIfId) {
        open(withId(memory["origin"].toString()));
        layVisit();
        origin_ = lesson_;
    }
    const Game usual = origin_ ? page().game : Game{};
    shown_ = shown.value_or(usual).match;
    open(withId(id));
    if (lesson_.id != id) {
        mode_ = Mode::Home;
    }
    turnTo(page_);
    return shown || stored.isUndefined();
}

} // namespace coin
