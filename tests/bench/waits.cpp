#include "tests/bench/screening.h"
#include "tests/support/right_output.h"
#include "ui/model/autosave/autosave.h"
#include "ui/model/contests/duel.h"
#include "ui/model/files/files.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/play/kept_table.h"
#include "ui/model/puzzles/puzzles.h"
#include "ui/view/teacher/handout.h"

#include <QRandomGenerator>
#include <QTemporaryDir>

using namespace coin;

namespace {

/// In milliseconds: the longest that the window is busy in one go.
double longestStallWhileMarking(Activities& activities) {
    const QTemporaryDir folder;
    for (int pupil = 0; pupil < 200; ++pupil) {
        Files::write(folder.filePath(QString("%1.txt").arg(pupil)), rightLetters().toUtf8());
    }
    auto& lessons = activities.enter<Lessons>();
    lessons.openLesson(3, 7);
    QApplication::processEvents();
    double longest = secondsFor([&] { lessons.markClass({folder.path()}); });
    while (lessons.task().marks.isAtWork()) {
        longest = std::max(longest, secondsFor([] { QApplication::processEvents(); }));
        QTest::qSleep(1);
    }
    return 1000 * longest;
}

/// A window that saves, in a folder of its own.
struct SavingScreening {
    explicit SavingScreening(int left) { screening.window.move(left, 0); }

    [[nodiscard]] double timePick() const {
        Activity& table = screening.activities.current();
        table.send(intent::PutBack{table.session().hand()});
        QApplication::sync();
        return 1000 * secondsFor([&] {
                   table.send(intent::Pick{Pile::Second});
                   QApplication::processEvents();
               });
    }

    Screening screening{{940, 600}};
    QTemporaryDir home;
    Autosave autosave{screening.activities, home.path()};
};

void benchSaving() {
    SavingScreening empty(0);
    SavingScreening full(960);
    addFullClass(full.screening.activities.players());
    for (SavingScreening* each : {&empty, &full}) {
        each->screening.lay(Game{}.match);
        require(each->autosave.finish().isEmpty(), "cannot save");
    }
    const auto times =
        medians(51, {[&] { return full.timePick(); }, [&] { return empty.timePick(); }});
    reportAtMost("Picking up a coin with 200 players, beside none", times[0], times[1], 1.2, "ms");

    // Laying the game starts a save, so the move is made while that is being written.
    const auto move = [](Screening& screening) {
        screening.lay(Game{}.match);
        return 1000 * secondsFor([&] {
                   screening.activities.current().send(intent::Next{});
                   QApplication::processEvents();
               });
    };
    empty.screening.window.hide();
    Screening plain({940, 600});
    full.screening.recentGames = gamesKept;
    const auto moves = medians(51, {[&] { return move(full.screening); },
                                    [&] {
                                        std::ignore = full.autosave.finish();
                                        return move(plain);
                                    }});
    reportAtMost("A move with 200 players to save, beside one with none", moves[0], moves[1], 2,
                 "ms");
}

} // namespace

void playDuelUpTo(Activities& activities, DuelState::Kind kind, Count games) {
    auto& duel = activities.enter<Duel>();
    duel.send(intent::SkipToEnd{});
    duel.send(intent::EndDuel{});
    require(duel.screen() == Screen::DuelStart, "the last duel has not ended");
    duel.chooseKind(kind);
    duel.send(intent::Begin{});
    while (duel.state().results.size() < games) {
        duel.send(intent::DealAgain{});
        duel.send(intent::LetStart{other(duel.match().mover())});
        duel.send(intent::AnswerClaim{DuelState::Answer::Believe});
        duel.send(intent::SkipToEnd{});
    }
}

/// The worst cases that could be built within the limits, each from the intent to the screen.
void benchWaits() {
    Screening screening({1200, 760});
    screening.settings.set(&Preferences::pace, Pace::Slow);
    Activities& activities = screening.activities;
    const auto timed = [&](const std::function<void()>& prepare, const std::function<void()>& act) {
        return [=] {
            prepare();
            QApplication::sync();
            return 1000 * secondsFor([&] {
                       act();
                       QApplication::processEvents();
                   });
        };
    };
    const auto classic = timed([&] { screening.lay(Game{}.match); },
                               [&] { activities.current().send(intent::Next{}); });
    const auto measure = [&](const QString& name, const std::function<void()>& prepare,
                             const std::function<void()>& act) {
        const auto times = medians(11, {timed(prepare, act), classic});
        reportAtMost(name + ", beside a classic move", times[0], times[1], 10, "ms");
    };
    const auto hint = [&] { activities.current().send(intent::Hint{}); };
    const auto goOn = [&] { activities.current().send(intent::Next{}); };

    for (const Rules& rules : {manyWays, Rules::make({1, 2}, 999, Ending::LastMoveLoses).value(),
                               Rules::make({2, 1}, 3).value(), Rules::fourWays()}) {
        const QString with = QString(" with %1, %2, %3")
                                 .arg(rules.values().first)
                                 .arg(rules.values().second)
                                 .arg(rules.target());
        const auto lay = [&] { screening.lay(Match(rules, largestPiles)); };
        measure("Move" + with, lay, goOn);
        measure(
            "Second hint" + with,
            [&] {
                lay();
                hint();
            },
            hint);
        measure("Pile edit" + with, lay, [&] {
            activities.current().send(intent::SetPiles{{9'999, 9'998}});
        });
        measure("New deal" + with, lay, [&] {
            activities.get<Play>().send(intent::NewDeal{activities.get<Play>().game()});
        });
    }

    // Other piles each time, since words that have been laid out once are kept.
    for (const Rules& rules : {manyWays, Rules::make({1, 2}, 999, Ending::LastMoveLoses).value(),
                               Rules::fourWays(Ending::LastMoveLoses)}) {
        Count fewer = 0;
        const auto lay = [&] {
            fewer += 37;
            screening.lay(Match(rules, largestPiles - Coins{fewer, 2 * fewer}));
        };
        const auto why = [&] { activities.current().send(intent::Show{Aid::Why}); };
        const auto times = medians(21, {timed(lay, why), classic});
        reportAtMost(
            QString("Every choice of %1 ways, beside a classic move").arg(rules.ways().size()),
            times[0], times[1], 2, "ms");
    }

    auto& duel = activities.get<Duel>();
    using Kind = DuelState::Kind;
    for (const auto& [name, kind, game] : {std::tuple("classic piles", Kind::Mixed, 1),
                                           {"huge piles", Kind::Classic, 7},
                                           {"four ways", Kind::Mixed, 7},
                                           {"new coins", Kind::Hard, 7}}) {
        const auto before = [&, kind = kind, game = game] { playDuelUpTo(activities, kind, game); };
        const auto deal = [&] { duel.send(intent::DealAgain{}); };
        const auto claim = [&] {
            before();
            deal();
            require(duel.deciding(), "no game was dealt");
            duel.send(intent::Take{duel.match().legalWays().front()});
        };
        const auto answer = [&] { duel.send(intent::AnswerClaim{DuelState::Answer::Believe}); };
        const auto times = medians(21, {timed(before, deal), timed(claim, answer), classic});
        reportAtMost(QString("A duel's deal of %1, beside a classic move").arg(name), times[0],
                     times[2], 2, "ms");
        reportAtMost("  its reveal", times[1], times[2], 2, "ms");
    }

    auto& puzzles = activities.get<Puzzles>();
    const auto openTips = [&] { activities.enter<Puzzles>().openSet(hardestTips()); };
    measure(
        "Opening 200 tips", [&] { activities.enter<Play>(); }, openTips);
    measure("Their list", openTips, [&] { puzzles.send(intent::GoHome{}); });
    measure("A coin added to one", openTips,
            [&] { puzzles.send(*puzzles.prompt().tray.buttons.front().intent); });
    const auto showSet = [&] { activities.enter<Lessons>().openSet(hardestTips(), {}); };
    measure("A page of their show", showSet, [&] { activities.get<Lessons>().goToStep(150); });
    measure(
        "Skipping 10,000 forced turns",
        [&] {
            activities.enter<Puzzles>().openSet(
                {QString::number(QRandomGenerator::global()->generate()),
                 Rules::make({75, 10}, 85).value(),
                 Task::Call,
                 {{largestPiles}}});
            puzzles.send(*puzzles.prompt().tray.buttons.front().intent);
        },
        goOn);
    auto& lessons = activities.get<Lessons>();
    measure(
        "Both cases of the largest piles",
        [&] {
            activities.enter<Lessons>().demonstrate(Match(Rules::classic(), largestPiles));
            lessons.goToEnd(true);
            for (int press = 0; press < 3; ++press) {
                goOn();
            }
        },
        goOn);
    for (const auto& [name, rules, problems] :
         {std::tuple("1 classic problem", Rules::classic(), 1),
          {"8 classic problems", Rules::classic(), 8},
          {"2 problems of Four ways", Rules::fourWays(), 2},
          {"20 problems of 1,001 ways", manyWays, 20}}) {
        const Handout sheet{.rules = rules, .number = 1'575, .problems = problems, .versions = 4};
        measure(
            QString("A number for four sheets of ") + name, [] {},
            [&] { require(sheet.suggestedNumber() > 0, "no number"); });
    }
    const auto stalls = medians(3, {[&] { return longestStallWhileMarking(activities); }, classic});
    reportAtMost("Longest wait while marking 200 files, beside a classic move", stalls[0],
                 stalls[1], 10, "ms");
    measure(
        "A move late in the longest game", [&] { screening.lay(longestGame().match); }, goOn);
    benchSaving();
}
