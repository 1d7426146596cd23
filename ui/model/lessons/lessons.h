#pragma once

#include "ui/model/lessons/bookmarks.h"
#include "ui/model/lessons/own_sets.h"
#include "ui/model/lessons/programming_task.h"
#include "ui/model/lessons/sweep.h"
#include "ui/model/session/activity.h"
#include "ui/model/session/set_up_form.h"

namespace coin {

/// Leads a class through a lesson, a demonstration or a teacher's set, one press at a time.
/// Lessons and steps are numbered from 1.
///
/// lessons.cpp turns the pages of whatever is open, and lessons_opening.cpp opens it.
class Lessons : public Activity {
    Q_OBJECT

public:
    enum class Mode {
        Home, ///< The Class page.
        Lesson,
        Demonstration,
        Set,
        WhatIf, ///< A demonstration that has turned aside from a lesson or a set, and comes back.
    };

    Lessons(Settings& settings, Players& players, std::uint64_t seed);

    [[nodiscard]] static int lessonCount() { return static_cast<int>(builtInLessons.size()); }
    [[nodiscard]] static Lesson numbered(int lesson);
    [[nodiscard]] static int stepCount(int lesson);

    [[nodiscard]] Mode mode() const { return mode_; }
    [[nodiscard]] const Bookmarks& bookmarks() const { return bookmarks_; }
    [[nodiscard]] const OwnSets& ownSets() const { return sets_; }
    [[nodiscard]] const ProgrammingTask& task() const { return task_; }

    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] Count step() const { return lesson_.stepOf(page_) + 1; }
    [[nodiscard]] const Page& page() const { return lesson_.pages[page_]; }
    [[nodiscard]] const Moments& moments() const { return moments_; }
    /// Whether the table is still catching up with the moment.
    [[nodiscard]] bool sweeping() const { return sweep_.running(); }
    [[nodiscard]] const Moment& moment() const { return sweeping() ? sweep_.meanwhile : goal(); }
    /// The piles whose winner the class has found so far, without those now in question.
    [[nodiscard]] QList<Coins> results() const;
    /// The same for rules with one way, with the shortest games first.
    [[nodiscard]] PerPlayer<QList<Coins>> resultsByWinner() const;
    /// Whether a cell of the strip waits to be called W or L.
    [[nodiscard]] bool awaitsCall() const;

    [[nodiscard]] Screen screen() const override;
    [[nodiscard]] Reveals reveals() const override;
    [[nodiscard]] Memory memory() const override;
    bool restore(const Memory& memory) override;
    /// Start afresh keeps a class's place, which is the teacher's and not a pupil's.
    void forget() override {}

    /// Without a step, it opens where it was left.
    void openLesson(int number, std::optional<Count> step = {});
    /// For a new class: from the first step, with no results.
    void restartLesson(int number);
    void demonstrate(const Match& match);
    /// `path` is empty if the set has no file.
    void openSet(const PositionSet& set, const QString& path);
    /// Only lists it among the recent ones.
    void noteSet(const PositionSet& set, const QString& path);
    [[nodiscard]] SetUpForm& setUp() { return setUp_; }
    /// Asks which game to show.
    void openSetUp() { setUp_.open(usualSetUp()); }
    /// Leaves the lesson for a game that the class asks about.
    void whatIf(const Match& match);
    /// Going past a What if's first or last moment does this too.
    void backToLesson();

    void goToStep(Count step);
    /// Goes to the first or the last step. In a lesson of one step, it goes to that step's question
    /// or its answer.
    void goToEnd(bool last);
    /// The class says whether the cell in question is a W or an L.
    void callCell(bool wins);
    /// `language` is an index into `codeLanguages`.
    void chooseCode(std::size_t language);
    /// Marks what a pupil's program has printed.
    void markOutput(const QString& output);
    /// `paths` are of files or folders.
    void markClass(const QStringList& paths);
    /// Closes the one mark or else the class's, and so goes back to what was under it.
    void dropMark();

private:
    /// The piles that a demonstration has, unless others are chosen.
    static constexpr Coins usualPiles{5, 16};

    [[nodiscard]] Rights ownRights() const override;
    [[nodiscard]] Prompt makePrompt() const override;
    [[nodiscard]] Prompt promptAtTable() const;
    void noteChange(Change change) override;
    void perform(const Intent& intent) override;
    using Activity::on;

    // Opening.
    static void describe(const SetUp& choice, Prompt::Tray& tray);
    [[nodiscard]] SetUp usualSetUp() const;
    void on(intent::Begin begin);
    void on(intent::GoHome home);
    void on(intent::CancelSetUp cancel);
    /// Made afresh, in the current language. An unknown id gives the first lesson.
    [[nodiscard]] Lesson withId(const QString& id) const;
    void open(Lesson lesson);
    void startAt(Count moment);

    // Turning pages.
    void on(intent::Next next);
    void on(intent::Back back);
    /// A page with no table takes piles of any size.
    void on(intent::SetPiles edit);
    [[nodiscard]] Bookmark::Visit visit() const { return bookmarks_.of(lesson_).visits[page().id]; }
    [[nodiscard]] Bookmark::Visit& liveVisit() { return bookmarks_.of(lesson_).visits[page().id]; }
    /// The moment that has been asked for. During a sweep it is not on show yet.
    [[nodiscard]] const Moment& goal() const { return moments_[visit().moment]; }
    void ask(Count page);
    void turnTo(Count page);
    void reveal(Count moment);
    void layVisit();
    /// Plays up to `mostTurns` turns, and stops at the turn that `goal()` shows.
    void catchUp(Count mostTurns);
    void sweepOn();
    void readScript();

    Mode mode_ = Mode::Home;
    Lesson lesson_;
    std::optional<Lesson> origin_; ///< What a What if has turned aside from.
    Match shown_;                  ///< The game of the demonstration, or of a What if.
    QString language_;             ///< The language of the lesson's words.
    Count page_ = 0;
    Moments moments_;
    Bookmarks bookmarks_;
    OwnSets sets_;
    ProgrammingTask task_;
    SetUpForm setUp_{[this] { publish(Change::Other); }};
    Sweep sweep_{[this] { sweepOn(); }};
};

} // namespace coin
