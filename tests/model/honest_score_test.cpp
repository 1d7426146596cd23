#include "engine/decision.h"
#include "tests/support/area.h"
#include "tests/support/launch.h"
#include "tests/support/scratch.h"
#include "ui/model/files/json_values.h"

using namespace coin;

namespace {

/// What the test itself has seen of one game. It knows nothing of the referee.
struct Witnessed {
    PerPlayer<bool> helped; ///< That seat did not play it straight through.
    bool scored = false;
};

/// Two windows on one folder, and everything that a player can try in them.
class Cheat {
public:
    explicit Cheat(std::uint64_t seed) : random_(seed) {
        for (std::unique_ptr<Launch>& window : windows_) {
            open(window);
        }
    }

    void tryOneThing() {
        const Roster before = roster();
        const Count dice = random_.below(100);
        if (dice < 50) {
            playOn(random_.below(6) > 0);
        } else if (dice < 62) {
            startAGame();
        } else if (dice < 72) {
            lookForHelp();
        } else if (dice < 84) {
            goBackOrOn();
        } else if (dice < 91) {
            changeTheGame();
        } else {
            leaveTheWindow(dice);
        }
        noteWhatIsInView();
        check(before);
    }

    Count points = 0;
    Count longerRuns = 0;

private:
    [[nodiscard]] Play& play() const { return windows_[0]->activities.get<Play>(); }
    [[nodiscard]] const Roster& roster() const { return play().players().roster(); }
    [[nodiscard]] const Match& match() const { return play().match(); }
    [[nodiscard]] bool isDealt() const {
        return play().session().history().current().decider.has_value();
    }
    [[nodiscard]] QString runKey() const {
        return play().players().idOf() + json::keyOf(match().rules());
    }
    [[nodiscard]] QString keyOf(const Match& game, bool dealt) const {
        return QString("%1 %2 %3 %4 %5")
            .arg(play().players().idOf(), json::keyOf(game.rules()))
            .arg(game.start().first)
            .arg(game.start().second)
            .arg(int(dealt));
    }
    Witnessed& seen() { return games_[keyOf(match(), isDealt())]; }
    void spoil() { seen().helped = {true, true}; }
    [[nodiscard]] bool moverChooses() const {
        return play().session().humanToMove() &&
               (play().deciding() || match().legalWays().size() > 1);
    }
    void noteHelp() {
        if (moverChooses()) {
            seen().helped[match().mover()] = true;
        }
    }

    void open(std::unique_ptr<Launch>& window) {
        window.reset();
        window = std::make_unique<Launch>(home_.path(), std::uint64_t(random_.below(1'000'000)));
        window->settings.set(&Preferences::pace, Pace::Instant);
    }

    void playOn(bool well) {
        if (!play().session().humanToMove()) {
            play().send(match().over() ? Intent(intent::LookBack{true}) : intent::TakeBestWay{});
            return;
        }
        const Player mover = match().mover();
        const bool couldWin = play().deciding() || match().winner() == mover;
        const Ways legal = match().legalWays();
        Decision made = legal[random_.below(legal.size())];
        if (well && couldWin) {
            made = winningDecisions(match().rules(), match().piles()).at(0);
        } else if (play().deciding() && random_.below(2) == 0) {
            made.reset();
        }
        const bool isForRun = isDealt() && !play().game().isBetweenFriends() &&
                              !Referee::isPractice(play().session().history().current(), mover);
        play().send(made ? Intent(intent::Take{*made}) : intent::LetStart{other(mover)});
        if (couldWin && match().winner() != mover) {
            flawed_ << keyOf(match(), isDealt());
            if (isForRun) {
                endedRuns_ << runKey();
            }
        }
    }

    [[nodiscard]] Game anyGame() {
        const std::array rules{Rules::classic(), Rules::twoWays(),
                               Rules::twoWays(Ending::LastMoveLoses)};
        Game game{Match(rules.at(std::size_t(random_.below(3))),
                        {3 + random_.below(6), 12 + random_.below(30)})};
        game.seats.bob.computer =
            std::array<std::optional<Level>, 3>{std::nullopt, Level::Easy, Level::Perfect}.at(
                std::size_t(random_.below(3)));
        game.seats = play().players().seated(game.seats);
        return game;
    }

    void startAGame() {
        Game game = anyGame();
        if (random_.below(4) > 0) {
            play().send(intent::NewDeal{game});
            seen() = {};
            flawed_.remove(keyOf(match(), true));
        } else if (!games_.contains(keyOf(game.match, false))) {
            const bool hasMoves =
                random_.below(2) == 0 && game.match.play(game.match.legalWays().front());
            play().openGame(game);
            seen().helped = {hasMoves, hasMoves};
        }
    }

    void lookForHelp() {
        const Count which = random_.below(5);
        if (which == 0) {
            noteHelp();
            play().send(intent::Hint{});
            play().send(intent::Hint{});
        } else if (which == 1 && !match().over()) {
            noteHelp();
            play().send(intent::Next{});
        } else if (which == 2) {
            play().send(intent::Group{random_.below(2) == 0});
        } else {
            play().send(intent::Show{Aid(random_.below(3))});
        }
    }

    void goBackOrOn() {
        const QString key = keyOf(match(), isDealt());
        const Game before = play().game();
        const bool wasDeciding = play().deciding();
        const std::array<Intent, 4> steps{intent::Undo{}, intent::Undo{}, intent::Redo{},
                                          intent::GoToTurn{random_.below(4)}};
        if (random_.below(5) == 0) {
            play().resume(std::size_t(random_.below(12)));
            return;
        }
        play().send(steps.at(std::size_t(random_.below(4))));
        if (key != keyOf(match(), isDealt())) {
            return;
        }
        if (play().deciding() && !wasDeciding) {
            seen().helped[match().mover()] = true;
        }
        for (Count turn = match().played(); turn < before.match.played(); ++turn) {
            if (match().rules().ways().within(before.match.pilesAt(turn)).size() > 1) {
                const Player mover = before.match.moverAt(turn);
                seen().helped[before.isHuman(mover) ? mover : other(mover)] = true;
            }
        }
    }

    void changeTheGame() {
        const Count which = random_.below(3);
        const bool begun = match().played() > 0 && !match().over();
        if (which == 0 && (isDealt() || match().over())) {
            const std::array<Intent, 3> again{intent::Restart{Player::Bob}, intent::Retry{},
                                              intent::Rematch{}};
            const Intent& intent = again.at(std::size_t(random_.below(3)));
            if (play().allows(intent) && !games_.contains(keyOf(match(), !isDealt()))) {
                spoil();
                play().send(intent);
                spoil();
            }
        } else if (which == 1 && play().allows(Right::ChangeSeat)) {
            const auto seat = Player(random_.below(4) > 0);
            const std::optional<Level> kind = play().game().isHuman(seat) || random_.below(2) == 0
                                                  ? std::optional(Level(random_.below(3)))
                                                  : std::nullopt;
            const bool changes = kind != play().game().seats[seat].computer;
            play().send(intent::SetSeat{seat, kind});
            if (begun && changes) {
                spoil();
            }
        } else if (const Match edited(match().rules(), match().piles() + Coins{1, 1});
                   !games_.contains(keyOf(edited, false))) {
            play().send(intent::SetPiles{edited.start()});
            if (begun && match().start() == edited.start()) {
                spoil();
            }
        }
    }

    void finishTheGame() {
        for (int turn = 0; turn < 99 && !match().over(); ++turn) {
            playOn(true);
        }
    }

    void leaveTheWindow(Count dice) {
        const PlayerId player = play().players().idOf();
        const auto turnToTheOther = [&] {
            QCOMPARE(windows_[0]->autosave.finish(), QString());
            std::swap(windows_[0], windows_[1]);
            QCOMPARE(windows_[0]->autosave.finish(), QString());
            play().players().choose(player);
        };
        if (dice < 93) {
            std::ignore = windows_[0]->autosave.finish();
            open(windows_[0]);
            play().players().choose(player);
        } else if (dice < 95) {
            play().players().choose(
                play().players().findOrAdd(random_.below(2) == 0 ? "Mia" : "Leo"));
        } else if (dice < 98) {
            turnToTheOther();
        } else {
            // Both finish one game, and neither hears of the other until then.
            turnToTheOther();
            noteWhatIsInView();
            Play& behind = windows_[1]->activities.get<Play>();
            for (int turn = 0; turn < 99 && !behind.match().over(); ++turn) {
                const Decision best =
                    winningDecisions(behind.rules(), behind.match().piles()).at(0);
                behind.send(intent::Take{best.value_or(behind.match().legalWays().front())});
                behind.send(behind.game().computerToMove() ? Intent(intent::TakeBestWay{})
                                                           : Notice{});
            }
            finishTheGame();
            turnToTheOther();
        }
    }

    void noteWhatIsInView() {
        std::ignore = seen();
        QVERIFY(!play().prompt().tray.title.isEmpty());
        if (play().aid() != Aid::None || play().reveals().grouped) {
            noteHelp();
        }
        if (play().deciding()) {
            QVERIFY(!play().reveals().winner);
        }
    }

    void check(const Roster& before) {
        const auto total = [](const Roster& each) {
            return std::accumulate(each.scores.begin(), each.scores.end(), Count{0});
        };
        const Count earned = total(roster()) - total(before);
        QVERIFY(earned == 0 || earned == 1);
        if (earned == 1) {
            QVERIFY(match().over());
            QVERIFY(!std::exchange(seen().scored, true));
            QVERIFY(!play().game().isHuman(match().winner()) || !seen().helped[match().winner()]);
            const ScoreKey key = Referee::scoreKeyOf(play().session().history().current(),
                                                     match().winner(), roster());
            QCOMPARE(roster().scores.value(key), before.scores.value(key) + 1);
            ++points;
        }
        for (const auto& [id, record] : roster().players.asKeyValueRange()) {
            for (const auto& [rules, run] : record.runs.asKeyValueRange()) {
                if (run.count > before.runOf(id, rules).count) {
                    QCOMPARE(id + rules, runKey());
                    checkLongerRun(run.count, before.runOf(id, rules).count, earned);
                } else if (run.count == 0) {
                    endedRuns_.remove(id + rules);
                }
            }
        }
    }

    void checkLongerRun(Count count, Count before, Count earned) {
        QCOMPARE(earned, 1);
        QCOMPARE(count, before + 1);
        QVERIFY(isDealt());
        QVERIFY(!play().game().isBetweenFriends());
        QVERIFY(play().game().isHuman(match().winner()));
        QVERIFY(!flawed_.contains(keyOf(match(), true)));
        QVERIFY(!endedRuns_.contains(runKey()));
        ++longerRuns;
    }

    const Scratch home_;
    Random random_;
    std::array<std::unique_ptr<Launch>, 2> windows_; ///< The first is in use.
    QMap<QString, Witnessed> games_;
    QSet<QString> flawed_;    ///< Games in which a win was let go.
    QSet<QString> endedRuns_; ///< Runs that must go back to 0 before they grow.
};

} // namespace

class HonestScoreTest : public QObject {
    Q_OBJECT

private slots:
    void onlyAGamePlayedStraightThroughEarnsAPointOrALongerRun() {
        const auto first = std::uint64_t(qEnvironmentVariableIntValue("COIN_SEED"));
        Count points = 0;
        Count longerRuns = 0;
        for (std::uint64_t seed = 4 * first; seed < 4 * first + 4; ++seed) {
            Cheat cheat(seed);
            for (int step = 0; step < 1'500; ++step) {
                cheat.tryOneThing();
                QVERIFY2(!QTest::currentTestFailed(),
                         qPrintable(QString("seed %1, step %2").arg(seed).arg(step)));
            }
            points += cheat.points;
            longerRuns += cheat.longerRuns;
        }
        qInfo("%d points, %d longer runs", int(points), int(longerRuns));
        QVERIFY(points > 100);
        QVERIFY(longerRuns > 10);
    }
};

TEST_AREA(HonestScoreTest)
#include "honest_score_test.moc"
