#include "ui/lessons/lesson.h"

#include "engine/solver.h"
#include "ui/text/fill.h"
#include "ui/text/sentences.h"

namespace coin {
namespace {

using Scene = Lesson::Scene;

// clang-format off
constexpr std::array<Lesson::Page, 15> pages{{
    {0, Scene::Make, {5, 20}, QT_TRANSLATE_NOOP("coin::Lesson", "Pick up coins worth exactly that much. How many ways can you find?")},
    {1, Scene::Play, {2, 7}, QT_TRANSLATE_NOOP("coin::Lesson", "Alice starts, and whoever cannot move loses. Guess the winner, then play.")},
    {1, Scene::Play, {4, 11}, QT_TRANSLATE_NOOP("coin::Lesson", "New piles. Guess again, and say what your rule is.")},
    {2, Scene::Guess, {3, 11}, QT_TRANSLATE_NOOP("coin::Lesson", "One large coin fewer than last time. Who wins now?")},
    {2, Scene::Guess, {3, 12}, QT_TRANSLATE_NOOP("coin::Lesson", "Just one small coin more. Can that matter?")},
    {2, Scene::Guess, {3, 40}, QT_TRANSLATE_NOOP("coin::Lesson", "Many more small coins. Do they change the winner?")},
    {2, Scene::Guess, {6, 20}, QT_TRANSLATE_NOOP("coin::Lesson", "Call out any piles, and guess. What do Alice's wins have in common?"), true},
    {3, Scene::Bundles, {3, 11}, QT_TRANSLATE_NOOP("coin::Lesson", "Sort the coins into turns. How many bundles will there be?"), true},
    {3, Scene::Bundles, {3, 40}, QT_TRANSLATE_NOOP("coin::Lesson", "Which pile runs out first this time?"), true},
    {4, Scene::Rounds, {5, 16}, QT_TRANSLATE_NOOP("coin::Lesson", "A round is one turn each. What is left after the whole rounds?"), true},
    {4, Scene::Rounds, {7, 22}, QT_TRANSLATE_NOOP("coin::Lesson", "Pair these up too. Is a turn left over?"), true},
    {5, Scene::Map, {5, 16}, QT_TRANSLATE_NOOP("coin::Lesson", "Each cell is a pair of piles. What pattern will the winners make?")},
    {6, Scene::AnySize, {}, QT_TRANSLATE_NOOP("coin::Lesson", "Type any piles up to 10^18. How long would it take to find the winner?")},
    {6, Scene::Exit, {100, 99}, QT_TRANSLATE_NOOP("coin::Lesson", "Exit question: who wins with these piles, and why?")},
    {7, Scene::OtherCoins, {10, 40}, QT_TRANSLATE_NOOP("coin::Lesson", "The large coin has a new value. Is there still only one way?")},
}};
// clang-format on

} // namespace

Lesson::Lesson(QObject* parent) : QObject(parent) {
    connect(&session_, &Session::changed, this, &Lesson::collect);
    open(0, false);
}

const Lesson::Page& Lesson::page() const {
    return pages.at(page_);
}

int Lesson::reveals() const {
    switch (page().scene) {
    case Scene::Play: return 0; // Its reveals are the turns themselves.
    case Scene::Guess:
    case Scene::Exit: return 1;
    default: return 2;
    }
}

bool Lesson::answered() const {
    return page().scene == Scene::Play ? session_.finished() : revealed_ == reveals();
}

QString Lesson::title() const {
    const std::array<QString, steps> titles{fill(tr("Make %1"), session_.rules().target()),
                                            tr("Who wins?"),
                                            tr("Test your guess"),
                                            tr("See why"),
                                            tr("Pair the turns into rounds"),
                                            tr("Every game on one map"),
                                            tr("Any size"),
                                            tr("Change one coin")};
    return titles.at(static_cast<std::size_t>(page().step));
}

QString Lesson::outcome() const {
    const Match& match = session_.match();
    const Count turns = countTurns(match.rules(), match.start()).value_or(TurnCount{}).turns;
    return fill(tr("%1 wins, after %2."), session_.game().name(match.winner()),
                Sentences::turns(turns));
}

QString Lesson::answer() const {
    const Game& game = session_.game();
    const Rules& rules = session_.rules();
    const Coins way = rules.ways().front();
    if (page().scene == Scene::Make && revealed_ == 0 && game.match.played() > 0) {
        return fill(tr("That makes %1. Is there another way?"), rules.target());
    }
    if (!answered()) {
        return revealed_ == 0 ? QString() : halfAnswer();
    }
    switch (page().scene) {
    case Scene::Make:
        return fill(
            tr("With %1 it is too much, and %2 alone never make %3. So every turn is the same."),
            Sentences::coins(rules, {way.first + 1, 0}), Sentences::pileName(rules, Pile::Second),
            rules.target());
    case Scene::Play:
    case Scene::Guess: return outcome();
    case Scene::Bundles: return Explanation::ofBundles(game, Method::Turns);
    case Scene::Rounds: return Explanation::ofBundles(game, Method::Rounds);
    case Scene::Map:
        return fill(
            tr("Piles x and y last min(x, y ÷ %1) turns, rounded down. The player to move wins if that is odd."),
            way.second);
    case Scene::AnySize: return tr("The formula is as quick for any piles.");
    case Scene::Exit: return Explanation(game, Method::Turns).sum + u'\n' + outcome();
    case Scene::OtherCoins: break;
    }
    return tr("It does: one way can win where the other loses. Now play it out.");
}

/// The first of two reveals, which leads to a second question.
QString Lesson::halfAnswer() const {
    const Rules& rules = session_.rules();
    switch (page().scene) {
    case Scene::Make:
        return fill(tr("There is only one way: %1. Why no other?"),
                    Sentences::coins(rules, rules.ways().front()));
    case Scene::Map: return tr("Why the corners? Can you write a formula?");
    case Scene::OtherCoins: return Sentences::ways(rules) + u' ' + tr("Does the choice matter?");
    default: return {};
    }
}

QString Lesson::picture() const {
    if (revealed_ != 1) {
        return {};
    }
    const Rules& rules = session_.rules();
    switch (page().scene) {
    case Scene::Bundles:
        return fill(tr("The coins are now in bundles of %1. That leaves %2."),
                    Sentences::coins(rules, rules.ways().front()),
                    Sentences::piles(countTurns(rules, session_.match().piles())->left));
    case Scene::Rounds: return tr("The bundles are now paired into rounds.");
    case Scene::Map:
        return tr("The map shows stripes shaped like an L, losing and winning by turns.");
    default: return {};
    }
}

std::vector<Coins> Lesson::results() const {
    std::vector<Coins> shown;
    for (const Result& result : results_) {
        if (result.page <= page_ && result.piles != asked_ &&
            std::ranges::count(shown, result.piles) == 0) {
            shown.push_back(result.piles);
        }
    }
    return shown;
}

bool Lesson::hasNext() const {
    return page_ + 1 < pages.size() || !answered();
}

bool Lesson::hasPrevious() const {
    return page_ > 0 || revealed_ > 0;
}

void Lesson::setPace(Pace pace) {
    if (Preferences preferences = session_.preferences();
        std::exchange(preferences.pace, pace) != pace) {
        session_.setPreferences(preferences);
    }
}

void Lesson::next() {
    if (page().scene == Scene::Play && !session_.finished()) {
        session_.advance();
    } else if (!answered()) {
        reveal(revealed_ + 1);
    } else if (hasNext()) {
        leftWith_[page_] = asked_;
        open(page_ + 1, false);
    }
}

void Lesson::previous() {
    if (page().scene == Scene::Play && session_.match().played() > 0) {
        Match match = session_.match();
        match.goTo(match.played() - 1);
        lay(match);
    } else if (revealed_ > 0) {
        reveal(revealed_ - 1);
    } else if (page_ > 0) {
        open(page_ - 1, true);
    }
}

void Lesson::open(std::size_t page, bool atEnd) {
    page_ = page;
    const Page& opened = pages.at(page);
    // Going back finds the piles as the class left them.
    asked_ = atEnd ? leftWith_.at(page) : opened.piles;
    Match match(opened.scene == Scene::OtherCoins ? Rules::twoWays() : Rules::classic(), asked_);
    while (atEnd && opened.scene == Scene::Play && !match.over()) {
        match.play(match.legalWays().front());
    }
    revealed_ = atEnd ? reveals() : 0;
    {
        // Views must not see the new piles with the last page's answers switched on.
        const QSignalBlocker quiet(session_);
        reveal(revealed_);
    }
    lay(match);
}

void Lesson::lay(const Match& match) {
    Progress progress{.game = {match, {}}, .scored = match.over()};
    progress.score[match.winner()] = match.over() ? 1 : 0;
    session_.restore(progress);
}

void Lesson::reveal(int revealed) {
    revealed_ = revealed;
    const Scene scene = page().scene;
    Preferences preferences = session_.preferences();
    preferences.grouped = scene == Scene::Rounds || (scene == Scene::Bundles && revealed > 0);
    preferences.prediction = scene == Scene::Map
                                 ? revealed > 0
                                 : scene != Scene::Make && revealed > 0 && revealed == reveals();
    session_.setPreferences(preferences);
}

/// New piles are a new question, and an answered one joins the results.
void Lesson::collect() {
    const Coins piles = session_.match().start();
    if (std::exchange(asked_, piles) != piles && page().scene == Scene::Guess && revealed_ > 0) {
        reveal(0);
    }
    const bool known = std::ranges::any_of(
        results_, [&](const Result& each) { return each.page == page_ && each.piles == piles; });
    if (!known && answered() && (page().scene == Scene::Play || page().scene == Scene::Guess)) {
        results_.push_back({page_, piles});
    }
}

} // namespace coin
