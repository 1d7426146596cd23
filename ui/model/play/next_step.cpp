#include "ui/model/play/next_step.h"

#include "ui/model/files/json_values.h"
#include "ui/model/puzzles/results.h"
#include "ui/model/text/fill.h"

namespace coin {
namespace {

/// From the easiest to the hardest.
std::vector<Rules> ladder() {
    std::vector<Rules> all;
    for (const Ending ending : {Ending::LastMoveWins, Ending::LastMoveLoses}) {
        all.insert(all.end(),
                   {Rules::classic(ending), Rules::twoWays(ending), Rules::fourWays(ending)});
    }
    return all;
}

Game against(Level level, const Rules& rules, const Game& like) {
    Game game{Match(rules, {}), like.seats};
    game.seats[other(game.challenger())].computer = level;
    return game;
}

/// Against Medium, unless the player has beaten it or Perfect with these coins.
Game fittingGame(const Rules& rules, const Game& like, const Roster& roster) {
    const auto hasBeaten = [&](Level level) {
        return roster.scores.value(
                   roster.scoreKeyOf(against(level, rules, like), like.challenger())) > 0;
    };
    const bool isReady = hasBeaten(Level::Medium) || hasBeaten(Level::Perfect);
    return against(isReady ? Level::Perfect : Level::Medium, rules, like);
}

NextStep toLevelOf(const Game& game) {
    if (game.seats[other(game.challenger())].computer == Level::Medium) {
        return {{NextStep::tr("Try Medium"), intent::NewDeal{game}},
                NextStep::tr("Next step: Medium, which makes no mistake near the end.")};
    }
    return {{NextStep::tr("Try Perfect"), intent::NewDeal{game}},
            NextStep::tr("Next step: Perfect, which never makes a mistake.")};
}

NextStep toCoinsOf(const Game& game) {
    const Rules& rules = game.match.rules();
    const QString name = RulesChoice::of(rules).name();
    const Count ways = rules.ways().size();
    return {{fill(NextStep::tr("Try %1"), name), intent::NewDeal{game}},
            rules.ending() == Ending::LastMoveLoses
                ? fill(NextStep::tr("Next step: %1. Whoever takes the last turn loses."), name)
                : fill(NextStep::tr("Next step: coins that make %1 in %2 way(s).", nullptr,
                                    plural(ways)),
                       rules.target(), ways)};
}

/// Its first puzzle that is still to solve. Empty if there is none.
std::optional<PuzzleId> unsolvedIn(int chapter, const PlayerRecord& player) {
    const QList<Mark> marks = Results::marksOf(player, Chapter::numbered(chapter));
    const auto found = std::ranges::find_if(marks, [](Mark mark) { return mark < Mark::Solved; });
    if (found == marks.end()) {
        return std::nullopt;
    }
    return PuzzleId{chapter, static_cast<int>(found - marks.begin()) + 1};
}

int chapterFor(const Rules& rules, const PlayerRecord& player) {
    enum : int { OneWay = 1, FirstChoice = 3, Partners = 4, UpsideDown = 5, ManyWays = 6 };
    if (rules.ending() == Ending::LastMoveLoses) {
        return UpsideDown;
    }
    if (rules.ways().size() != 2) {
        return rules.forced() ? OneWay : ManyWays;
    }
    return unsolvedIn(FirstChoice, player) ? FirstChoice : Partners;
}

bool hasLostTwice(const History& history) {
    const Game& game = history.current().game;
    for (auto each = history.entries().rbegin(); each != history.entries().rend(); ++each) {
        const Game before = each->asLeft().game;
        const bool isAlike = before.match.rules() == game.match.rules() && before.loneHuman();
        if (&*each != &history.current() && isAlike && before.match.over() && each->hasMoves()) {
            return before.match.winner() != before.challenger();
        }
    }
    return false;
}

} // namespace

NextStep NextStep::afterWin(const Game& game, const Players& players) {
    const Rules& rules = game.match.rules();
    const Level beaten = game.seats[other(game.challenger())].computer.value();
    if (!rules.forced() && beaten == Level::Easy) {
        return toLevelOf(fittingGame(rules, game, players.roster()));
    }
    if (!rules.forced() && beaten == Level::Medium) {
        return toLevelOf(against(Level::Perfect, rules, game));
    }
    const std::vector<Rules> coins = ladder();
    for (auto next = std::ranges::find(coins, rules); next != coins.end(); ++next) {
        if (*next != rules && !players.record().runs.value(json::keyOf(*next)).hasMedal()) {
            return toCoinsOf(fittingGame(*next, game, players.roster()));
        }
    }
    return {{tr("Try the climb"), intent::LeadTo{"climb"}},
            tr("Next step: the climb, which ends on coins that you have never met.")};
}

std::optional<NextStep> NextStep::afterLoss(const History& history, const Players& players) {
    if (!hasLostTwice(history)) {
        return std::nullopt;
    }
    const int chapter = chapterFor(history.current().game.match.rules(), players.record());
    const PuzzleId puzzle = unsolvedIn(chapter, players.record()).value_or(PuzzleId{chapter, 1});
    return NextStep{
        {fill(tr("Open chapter %1"), chapter), intent::LeadTo{"puzzles", puzzle}},
        fill(tr("Next step: chapter %1 of the puzzles, which teaches how to win these games."),
             chapter)};
}

} // namespace coin
