#pragma once

#include "ui/model/game.h"
#include "ui/model/lessons/programs.h"
#include "ui/model/session/note.h"
#include "ui/model/session/reveals.h"

#include <QStringList>

#include <functional>

namespace coin {

/// What a page draws under its question.
enum class Scene {
    Piles,
    Hand,        ///< The piles, to pick coins from.
    Game,        ///< The piles and the players.
    Results,     ///< The piles, above what the class has found so far.
    Sorted,      ///< What the class has found, by winner.
    Cases,       ///< Two finished games, one above the other.
    Strip,       ///< A cell for each size of the second pile.
    FoldedStrip, ///< The same cells, a round to a line.
    Map,         ///< Of wins and losses for the player to move.
    Winners,     ///< The map by the players' names, with the class's results.
    Cards,
    Code, ///< A program, beside its variables.
    Task, ///< The marking of a pupil's own program.
};

[[nodiscard]] constexpr bool showsPiles(Scene scene) {
    return scene == Scene::Piles || scene == Scene::Hand || scene == Scene::Game ||
           scene == Scene::Results;
}

[[nodiscard]] constexpr bool isMap(Scene scene) {
    return scene == Scene::Map || scene == Scene::Winners;
}

/// Whether the class makes moves of its own there.
[[nodiscard]] constexpr bool takesMoves(Scene scene) {
    return scene == Scene::Hand || scene == Scene::Game;
}

inline constexpr Count stripLength = 18;

/// The most turns that a game can last. A cell can be labelled once all shorter games have been.
[[nodiscard]] inline Count longestGame(const Rules& rules, Coins piles) {
    Count turns = 0;
    while (!rules.ways().sums(turns + 1).within(piles).empty()) {
        ++turns;
    }
    return turns;
}

struct Card {
    QString title;
    QString body;
};

/// A program as it runs.
struct Code {
    Program program;
    QString lit;                  ///< A pattern for the lines to light, or empty.
    QList<QStringList> table;     ///< Its first row holds the headings.
    std::optional<Coins> coins{}; ///< The coins still on the table, if they are drawn.
};

/// Under the table: a line or two with coins, and what they come to.
struct Sum {
    QStringList lines{};
    QString lead{};
    QString total{};
};

/// What is on show between two presses of the clicker.
struct Moment {
    QString headline{}; ///< Empty for the page's own question.
    QString detail{};
    Reveals shows{};
    /// How many cells of the strip have their letter. On the map, cells have theirs if their
    /// longest game is shorter than this.
    Count labelled = 0;
    QList<Card> cards{};
    QList<Game> cases{};
    std::optional<Player> winner{}; ///< Once the headline names one.
    std::optional<Coins> move{};    ///< What the next press plays, in place of going on.
    /// How many turns have been played by now, each with the best way.
    Count turns = 0;
    bool holds = false; ///< The hand holds the only way.
    Sum sum{};
    std::optional<Code> code{};
    std::optional<Note> note{}; ///< Under the piles.
    QString onward{};           ///< What the next press does, where Next would say too little.
};
using Moments = QList<Moment>;

/// When the class may call out other piles.
enum class Editing { Never, Beforehand, AtQuestion, Always };

struct Page {
    QString id; ///< Its key in the autosave. It must never pass to another page.
    Scene scene;
    Game game;
    QString question;
    /// The page as it opens, then each of its reveals, for the game as it now stands.
    std::function<Moments(const Game&)> script;
    Editing editing = Editing::Never;
    bool guessed = false; ///< The class has yet to find the rule, so a What if must not tell it.
};

/// Pages in numbered steps. Its words are in the language that was set when it was made.
struct Lesson {
    struct Step {
        QString title;
        Count firstPage;
    };

    QString id; ///< Its key in the autosave.
    QString title;
    QString about{};
    QList<Step> steps{};
    QList<Page> pages{};

    void addStep(const QString& name, const QList<Page>& itsPages) {
        steps.append({name, pages.size()});
        pages.append(itsPages);
    }
    /// An unknown id gives the first page.
    [[nodiscard]] Count indexOf(const QString& pageId) const {
        const auto found = std::ranges::find(pages, pageId, &Page::id);
        return found == pages.end() ? 0 : found - pages.begin();
    }
    [[nodiscard]] Count stepOf(Count page) const {
        return std::ranges::count_if(steps, [&](const Step& s) { return s.firstPage <= page; }) - 1;
    }
};

[[nodiscard]] Lesson findTheRule();
[[nodiscard]] Lesson workBackwards();
[[nodiscard]] Lesson loopToFormula();

/// In the order of their numbers.
inline constexpr std::array builtInLessons{findTheRule, workBackwards, loopToFormula};

} // namespace coin
