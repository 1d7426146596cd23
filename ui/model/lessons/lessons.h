#pragma once

#include "ui/model/lessons/bookmarks.h"
#include "ui/model/lessons/own_sets.h"
#include "ui/model/lessons/programming_task.h"
#include "ui/model/lessons/sweep.h"
#include "ui/model/session/activity_with_set_up.h"

namespace coin {

/// Leads a class through a lesson, a demonstration or a teacher's set, one press at a time.
/// Lessons and steps are numbered from 1.
///
/// lessons.cpp turns the pages of whatever is open, and lessons_opening.cpp opens it.
class Lessons : public ActivityWithSetUp {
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
    /// Whether a cell of the strip waits to be called W or L.
    [[nodiscard]] bool awaitsCall() const;

    [[nodiscard]] Identity identity() const override;
    [[nodiscard]] Screen screen() const override;
    [[nodiscard]] Reveals reveals() const override;
    [[nodiscard]] Memory memory() const override;
    bool restore(const Memory& memory) override;
    /// Start afresh keeps a class's place, which is the teacher's and not a pupil's.
    void forget() override {}

private:
    /// The piles that a demonstration has, unless others are chosen.
    static constexpr Coins usualPiles{5, 16};

    [[nodiscard]] Rights ownRights() const override;
    [[nodiscard]] Prompt promptAtTable() const override;
    void noteChange(Change change) override;
    void perform(const Intent& intent) override;
    using ActivityWithSetUp::on;

    // Opening.
    void describe(const SetUp& choice, Prompt::Tray& tray) const override;
    [[nodiscard]] SetUp setUp() const override;
    void on(intent::Begin begin);
    void on(intent::GoHome home);
    void on(intent::OpenLesson lesson);
    void on(intent::RestartLesson lesson);
    void on(const intent::Demonstrate& shown);
    /// Going past its first or its last moment also leads back to the lesson.
    void on(const intent::WhatIf& whatIf);
    void on(const intent::OpenSet& shown);
    void on(const intent::NoteSet& noted);
    /// Made afresh, in the current language. An unknown id gives the first lesson.
    [[nodiscard]] Lesson withId(const QString& id) const;
    void open(Lesson lesson);
    void startAt(Count moment);

    // Turning pages.
    void on(intent::Next next);
    void on(intent::Back back);
    void on(intent::GoToEnd goTo);
    void on(intent::GoToStep goTo);
    /// A page with no table takes piles of any size.
    void on(intent::SetPiles edit);
    void on(intent::CallCell call);
    void on(intent::ChooseCode choose);
    void on(const intent::MarkOutput& given);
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
    Sweep sweep_{[this] { sweepOn(); }};
};

} // namespace coin
