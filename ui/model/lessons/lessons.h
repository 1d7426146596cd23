#pragma once

#include "ui/model/lessons/bookmark.h"
#include "ui/model/lessons/lesson.h"
#include "ui/model/lessons/own_sets.h"
#include "ui/model/session/activity.h"

#include <QTimer>

namespace coin {

/// Leads a class through a lesson, a demonstration or a teacher's set, one press at a time.
/// Lessons and steps are numbered from 1.
class Lessons : public Activity {
    Q_OBJECT

public:
    /// Those that a demonstration starts from.
    static constexpr Coins usualPiles{5, 16};

    Lessons(Settings& settings, std::uint64_t seed);

    [[nodiscard]] static int lessonCount() { return static_cast<int>(builtInLessons.size()); }
    [[nodiscard]] static Lesson numbered(int lesson);
    [[nodiscard]] static int stepCount(int lesson);

    /// Where it was left.
    void openLesson(int number);
    void openStep(int lesson, int step);
    /// For a new class: from the first step, with no results.
    void restartLesson(int number);
    /// From its question. The piles are at most `maxTablePile`.
    void demonstrate(const Rules& rules, Coins piles);
    /// Turns aside to piles that the class calls out. Going past either end comes back.
    void askWhatIf();
    void comeBack();
    /// From its first question. `path` may be empty.
    void showSet(const PositionSet& set, const QString& path);
    /// Lists a set's file among the recent ones.
    void noteSet(const PositionSet& set, const QString& path);
    /// One of the own sets. Says so if its file cannot be read.
    [[nodiscard]] std::optional<PositionSet> loadSet(const QString& path);

    void next();
    void previous();
    /// To the question of that step of the open lesson.
    void jumpTo(Count step);
    /// Piles of any size, for an editable page with no table.
    void typePiles(Coins piles);
    /// An index into `codeLanguages`.
    void chooseCodeLanguage(std::size_t index);

    /// Whether the Class page is in view, rather than a page of a lesson.
    [[nodiscard]] bool atHome() const { return atHome_; }
    [[nodiscard]] bool inWhatIf() const { return origin_.has_value(); }
    /// Whether the table is still catching up with the moment.
    [[nodiscard]] bool sweeping() const { return sweep_.isActive(); }
    /// The step at which a lesson waits. Empty if it has not been started.
    [[nodiscard]] std::optional<Count> waitsAt(const Lesson& lesson) const;
    [[nodiscard]] QList<OwnSets::Entry> ownSets() const { return sets_.entries(); }

    [[nodiscard]] std::size_t codeLanguage() const { return codeLanguage_; }
    [[nodiscard]] const Lesson& lesson() const { return lesson_; }
    [[nodiscard]] Count step() const { return lesson_.stepOf(page_) + 1; }
    [[nodiscard]] const Page& page() const { return lesson_.pages[page_]; }
    [[nodiscard]] const Moments& moments() const { return moments_; }
    [[nodiscard]] const Moment& moment() const { return moments_[visit().moment]; }
    /// The piles whose winner the class has found so far, without those now in question.
    [[nodiscard]] QList<Coins> results() const;
    [[nodiscard]] bool hasNext() const;
    [[nodiscard]] bool hasPrevious() const;

    [[nodiscard]] Identity identity() const override;
    [[nodiscard]] bool atTable() const override { return false; }
    [[nodiscard]] Reveals reveals() const override { return moment().shows; }
    void goHome() override;
    [[nodiscard]] Memory memory() const override;
    bool restore(const Memory& memory) override;
    /// The place is the teacher's, not a pupil's.
    void forget() override {}

private:
    [[nodiscard]] Rights rights() const override;
    [[nodiscard]] Prompt makePrompt() override;
    void noteChange(Change change) override;

    [[nodiscard]] const Bookmark::Visit& visit() const {
        return *bookmarks_.find(lesson_.id)->visits.find(page().id);
    }
    [[nodiscard]] Bookmark::Visit& liveVisit() { return bookmarks_[lesson_.id].visits[page().id]; }
    /// The first lesson for an unknown id.
    [[nodiscard]] Lesson withId(const QString& id) const;
    void open(Lesson lesson, std::optional<Lesson> origin = {});
    void startAt(Coins piles);
    void ask(Count page);
    void turnTo(Count page);
    void reveal(Count moment);
    void layVisit();
    /// Plays at most so many of the turns that the moment asks for.
    void catchUp(Count mostTurns);
    void sweepOn();
    void readScript();

    Lesson lesson_;
    std::optional<Lesson> origin_;        ///< The lesson that a What if has turned aside from.
    Rules shownRules_ = Rules::classic(); ///< Those of the demonstration.
    QString language_;                    ///< That of the lesson's words.
    Count page_ = 0;
    Moments moments_;
    bool atHome_ = true;
    QMap<QString, Bookmark> bookmarks_; ///< By the lesson's id.
    OwnSets sets_;
    std::size_t codeLanguage_ = 0;
    QTimer sweep_;
    Count stride_ = 1; ///< The turns in each frame of a sweep.
};

} // namespace coin
