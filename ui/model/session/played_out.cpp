#include "ui/model/session/played_out.h"

#include "engine/plan.h"
#include "ui/model/text/coin_marks.h"
#include "ui/model/text/sentences.h"

#include <span>

namespace coin {
namespace {

using ChoiceCard = PlayedOut::Card;

/// Plays one decision out, with the best moves for whoever wins.
class LineMaker {
public:
    LineMaker(const Game& game, const PlayedOut::Question& question)
        : game_(game), rules_(game.match.rules()), piles_(question.piles), mover_(question.chooser),
          knowsRounds_(question.knowsRounds) {}

    void decide(Decision decision) {
        if (decision) {
            take(*decision);
            return;
        }
        const QString opponent = game_.name(other(mover_));
        cards.push_back(
            {.kind = ChoiceCard::Kind::LetStart,
             .player = mover_,
             .words = fill(PlayedOut::tr("lets %1 start"), opponent),
             .brief = PlayedOut::tr("goes second"),
             .spoken = fill(PlayedOut::tr("%1 lets %2 start."), game_.name(mover_), opponent)});
        mover_ = other(mover_);
    }

    void replyIfBest(Coins way) {
        if (wayWins(rules_, piles_, way)) {
            take(way);
        }
    }

    /// Gives the winner.
    Player finish() {
        const Plan plan = planFor(rules_, piles_);
        if (plan.opening) {
            take(*plan.opening);
        }
        if (plan.rounds > (knowsRounds_ ? 0 : 1)) {
            playRounds(plan.rounds);
        }
        // After the heaviest way that fits, a short pile leaves at most one way.
        for (Ways legal = fitting(); legal.size() > 1; legal = fitting()) {
            take(planFor(rules_, piles_)
                     .opening.value_or(legal.heaviest(solve(rules_, piles_).shortPile)));
        }
        if (const Ways legal = fitting(); !legal.empty()) {
            playForced(legal.front());
        }
        return addStuck();
    }

    std::vector<ChoiceCard> cards;

private:
    [[nodiscard]] Ways fitting() const { return rules_.ways().within(piles_); }

    void add(const ChoiceCard& card) {
        cards.push_back(card);
        piles_ = piles_ - card.coins;
        mover_ = card.turns % 2 == 0 ? mover_ : other(mover_);
    }

    void take(Coins way) {
        add({.kind = ChoiceCard::Kind::Turn,
             .player = mover_,
             .turns = 1,
             .coins = way,
             .words = markedWay(rules_, way),
             .brief = Sentences::piles(way),
             .spoken = fill(PlayedOut::tr("%1 takes %2."), game_.name(mover_),
                            Sentences::coins(rules_, way))});
    }

    void playRounds(Count rounds) {
        const QString words = fill(PlayedOut::tr("%1 round(s)", nullptr, plural(rounds)), rounds);
        add({.kind = ChoiceCard::Kind::Rounds,
             .player = mover_,
             .turns = 2 * rounds,
             .coins = rounds * rules_.round(),
             .words = words,
             .brief = words,
             .spoken = fill(PlayedOut::tr("For %1 round(s), %2 answers with partners.", nullptr,
                                          plural(rounds)),
                            rounds, game_.name(other(mover_)))});
    }

    void playForced(Coins way) {
        const Count turns = timesFits(way, piles_);
        if (turns == 1) {
            take(way);
            return;
        }
        add({.kind = ChoiceCard::Kind::Forced,
             .player = mover_,
             .turns = turns,
             .coins = turns * way,
             .words =
                 fill(PlayedOut::tr("%1 turn(s) with no choice", nullptr, plural(turns)), turns),
             .brief = Sentences::turns(turns),
             .spoken = fill(
                 PlayedOut::tr("For %1 turn(s), only %2 can be taken.", nullptr, plural(turns)),
                 turns, Sentences::coins(rules_, way))});
    }

    Player addStuck() {
        const bool wins = rules_.ending() == Ending::LastMoveLoses;
        const QString left = Sentences::piles(piles_);
        cards.push_back({.kind = ChoiceCard::Kind::Stuck,
                         .player = mover_,
                         .coins = piles_,
                         .words = wins ? fill(PlayedOut::tr("stuck at %1, so %2 wins"), left,
                                              game_.name(mover_))
                                       : fill(PlayedOut::tr("stuck at %1"), left),
                         .brief = wins ? PlayedOut::tr("stuck: wins") : PlayedOut::tr("stuck"),
                         .spoken = fill(wins ? PlayedOut::tr("%1 is stuck at %2, and so wins.")
                                             : PlayedOut::tr("%1 is stuck at %2, and so loses."),
                                        game_.name(mover_), left)});
        return wins ? mover_ : other(mover_);
    }

    const Game& game_;
    const Rules& rules_;
    Coins piles_;
    Player mover_;
    bool knowsRounds_;
};

std::vector<Decision> decisionsToShow(const Rules& rules, const PlayedOut::Question& question) {
    const Ways legal = rules.ways().within(question.piles);
    std::vector<Decision> shown;
    const auto show = [&](Decision decision) {
        const bool exists = decision || question.mayLetStart;
        if (exists && shown.size() < PlayedOut::mostLines &&
            std::ranges::count(shown, decision) == 0) {
            shown.push_back(decision);
        }
    };
    if (question.chosen) {
        show(*question.chosen);
    }
    show(planFor(rules, question.piles).opening);
    show(std::nullopt);
    // The two ends, and then evenly between them.
    constexpr Count parts = PlayedOut::mostLines - 1;
    for (const Count part : {0, 4, 2, 1, 3}) {
        if (!legal.empty()) {
            show(legal[(legal.size() - 1) * part / parts]);
        }
    }
    std::ranges::sort(shown, {},
                      [](Decision decision) { return decision ? decision->first : maxPile; });
    return shown;
}

} // namespace

PlayedOut::PlayedOut(const Game& game, const Question& question) {
    const Rules& rules = game.match.rules();
    const bool isYou = game.loneHuman() == question.chooser;
    const QString name = game.name(question.chooser);
    for (const Decision& decision : decisionsToShow(rules, question)) {
        LineMaker maker(game, question);
        maker.decide(decision);
        const bool chosen = question.chosen == std::optional<Decision>(std::in_place, decision);
        if (chosen && question.reply) {
            maker.replyIfBest(*question.reply);
        }
        Line line{
            .decision = decision, .wins = maker.finish() == question.chooser, .chosen = chosen};
        line.cards = std::move(maker.cards);
        if (line.chosen) {
            line.label = isYou ? tr("You chose") : fill(tr("%1 chose"), name);
        } else {
            line.label = line.wins ? tr("This wins") : tr("This loses");
        }
        lines.push_back(std::move(line));
    }
    const Count all = rules.ways().within(question.piles).size() + (question.mayLetStart ? 1 : 0);
    const QString piles = Sentences::piles(question.piles);
    if (all == 0) {
        LineMaker maker(game, question);
        const bool wins = maker.finish() == question.chooser;
        lines.push_back({.decision = {}, .wins = wins, .cards = maker.cards});
        title = fill(tr("No way fits in %1"), piles);
    } else if (all > std::ssize(lines)) {
        title = fill(tr("%1 of %2 choices from %3, played out"), std::ssize(lines), all, piles);
    } else {
        title = fill(all == 1 ? tr("The only choice from %1, played out")
                              : tr("Every choice from %1, played out"),
                     piles);
    }
}

QStringList PlayedOut::spoken() const {
    QStringList all;
    for (const Line& line : lines) {
        QStringList sentences{line.wins ? tr("A choice that wins:") : tr("A choice that loses:")};
        if (line.chosen) {
            sentences = {line.wins ? tr("The choice that was made, which wins:")
                                   : tr("The choice that was made, which loses:")};
        }
        for (const Card& card : line.cards) {
            sentences << card.spoken;
        }
        all << Sentences::join(sentences);
    }
    return all;
}

PlayedOut::Line PlayedOut::Line::folded() const {
    if (cards.size() <= 3) {
        return *this;
    }
    Card middle{.kind = Card::Kind::Forced, .player = cards[1].player};
    for (const Card& card : std::span(cards).subspan(1, cards.size() - 2)) {
        middle.turns += card.turns;
        middle.coins = middle.coins + card.coins;
    }
    middle.words = Sentences::turns(middle.turns);
    middle.brief = middle.words;
    Line line = *this;
    line.cards = {cards.front(), middle, cards.back()};
    return line;
}

} // namespace coin
