#pragma once

#include "ui/model/lessons/bookmark.h"
#include "ui/model/lessons/lesson.h"
#include "ui/model/lessons/own_sets.h"
#include "ui/model/lessons/task_report.h"
#include "ui/model/session/activity_with_set_up.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace coin {

/// Leads a class through a lesson, a demonstration or a teacher's set, one press at a time.
/// Lessons and steps are numbered from 1.
class Lessons : public ActivityWithSetUp {
    Q_OBJECT

public:
    Lessons(Settings& settings, Players& players, std::uint64_t seed);

    [[nodiscard]] static int lessonCount() { return static_cast<int>(builtInLessons.size()); }
    [[nodiscard]] static Lesson numbered(int lesson);
    [[nodiscard]] static int stepCount(int lesson);

    /// Whether the Class page is in view, rather than a page of a lesson.
    [[nodiscard]] bool atHome() const { return atHome_; }
    [[nodiscard]] bool inWhatIf() const { return origin_.has_value(); }
    /// Whether the table is still catching up with the moment.
    [[nodiscard]] bool sweeping() const { return sweep_.isActive(); }
    /// The step at which a lesson waits. Empty if it has not been started.
    [[nodiscard]] std::optional<Count> waitsAt(const Lesson& lesson) const;
    [[nodiscard]] const OwnSets& ownSets() const { return sets_; }

    [[nodiscard]] std::size_t codeLanguage() const { return codeLanguage_; }
    /// Of the output that was last given to the task.
    [[nodiscard]] const std::optional<TaskReport>& taskReport() const { return taskReport_; }
    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] Count step() const { return lesson_.stepOf(page_) + 1; }
    [[nodiscard]] const Page& page() const { return lesson_.pages[page_]; }
    [[nodiscard]] const Moments& moments() const { return moments_; }
    /// While its turns are being played, one that does not tell how they end.
    [[nodiscard]] const Moment& moment() const { return sweeping() ? meanwhile_ : goal(); }
    /// The piles whose winner the class has found so far, without those now in question.
    [[nodiscard]] QList<Coins> results() const;

    [[nodiscard]] Identity identity() const override;
    [[nodiscard]] Reveals reveals() const override;
    [[nodiscard]] Memory memory() const override;
    bool restore(const Memory& memory) override;
    /// The place is the teacher's, not a pupil's.
    void forget() override {}

private:
    [[nodiscard]] Screen ownScreen() const override;
    [[nodiscard]] Rights ownRights() const override;
    void describe(const SetUp& choice, Prompt::Tray& tray) const override;
    [[nodiscard]] Prompt promptAtTable() const override;
    [[nodiscard]] SetUp setUp() const override;
    void noteChange(Change change) override;

    void perform(const Intent& intent) override;
    using ActivityWithSetUp::on;
    void on(intent::Begin begin);
    void on(intent::GoHome home);
    void on(intent::OpenLesson lesson);
    void on(intent::RestartLesson lesson);
    void on(const intent::Demonstrate& shown);
    /// Going past either end of it comes back too.
    void on(const intent::WhatIf& whatIf);
    void on(const intent::OpenSet& shown);
    void on(const intent::NoteSet& noted);
    void on(intent::Next next);
    void on(intent::Back back);
    void on(intent::GoToEnd goTo);
    void on(intent::GoToStep goTo);
    /// A page with no table takes piles of any size.
    void on(intent::SetPiles edit);
    void on(intent::ChooseCode choose);
    void on(const intent::MarkOutput& given);

    [[nodiscard]] const Bookmark::Visit& visit() const {
        return *bookmarks_.find(lesson_.id)->visits.find(page().id);
    }
    [[nodiscard]] Bookmark::Visit& liveVisit() { return bookmarks_[lesson_.id].visits[page().id]; }
    [[nodiscard]] const Moment& goal() const { return moments_[visit().moment]; }
    /// The first lesson for an unknown id.
    [[nodiscard]] Lesson withId(const QString& id) const;
    void open(Lesson lesson, std::optional<Lesson> origin = {});
    void startAt(Count moment);
    void ask(Count page);
    void turnTo(Count page);
    void reveal(Count moment);
    void layVisit();
    /// Plays at most so many of the turns that the moment asks for.
    void catchUp(Count mostTurns);
    void sweepOn();
    void readScript();

    Lesson lesson_;
    std::optional<Lesson> origin_; ///< The lesson that a What if has turned aside from.
    Match shown_;                  ///< In the demonstration, or in a What if.
    QString language_;             ///< That of the lesson's words.
    Count page_ = 0;
    Moments moments_;
    Moment meanwhile_;
    bool atHome_ = true;
    QMap<QString, Bookmark> bookmarks_; ///< By the lesson's id.
    OwnSets sets_;
    std::size_t codeLanguage_ = 0;
    std::optional<TaskReport> taskReport_;
    QDeadlineTimer fresh_{0}; ///< Until then, a press was meant for what came before the verdict.
    QTimer sweep_;
    Count stride_ = 1; ///< The turns in each frame of a sweep.
};

} // namespace coin
