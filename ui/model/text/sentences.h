#pragma once

#include "ui/model/game.h"

#include <QCoreApplication>

namespace coin {

/// Sentences about the game, shared by the window, the command line and the worksheet.
class Sentences {
    Q_DECLARE_TR_FUNCTIONS(Sentences)

public:
    /// "one 75 and four 10s"
    [[nodiscard]] static QString coins(const Rules& rules, Coins coins);
    /// "5 coins of 75"
    [[nodiscard]] static QString pileSize(Count count, Count value);
    /// "75s"
    [[nodiscard]] static QString pileName(const Rules& rules, Pile pile);
    /// "5 and 16"
    [[nodiscard]] static QString piles(Coins piles);
    /// "5 coins of 75 and 16 coins of 10"
    [[nodiscard]] static QString pilesInFull(const Rules& rules, Coins piles);
    /// "1 × 25 + 9 × 10"
    [[nodiscard]] static QString wayInFull(const Rules& rules, Coins way);
    /// "75 + 4 × 10 = 115"
    [[nodiscard]] static QString wayAsSum(const Rules& rules, Coins way);
    [[nodiscard]] static QString turns(Count turns);
    /// Whole sentences, one after another, with whatever the language puts between them.
    [[nodiscard]] static QString join(const QStringList& sentences);

    [[nodiscard]] static QString rule(const Rules& rules);
    /// A reminder, for wherever the winner would otherwise surprise. Empty where the last move
    /// wins.
    [[nodiscard]] static QString ifLastMoveLoses(const Rules& rules);
    [[nodiscard]] static QString ways(const Rules& rules, Count mostListed = 4);
    /// For a game in which no choice matters.
    [[nodiscard]] static QString noChoice(const Rules& rules);

    /// The result or, before the end, the prediction.
    [[nodiscard]] static QString verdict(const Game& game);
    [[nodiscard]] static QString reason(const Game& game);
    /// The verdict of a game with one way, from its first turn, as a headline: "5 turns is odd, so
    /// Alice wins".
    [[nodiscard]] static QString parity(const Game& game);
    /// The same for whoever starts: "4 turns is even, so whoever goes second wins".
    [[nodiscard]] static QString parityForEitherStarter(const Match& match);
    /// Why that verdict holds: what the rounds leave.
    [[nodiscard]] static QString afterTheRounds(const Game& game);
    /// A headline with its full stop.
    [[nodiscard]] static QString asSentence(const QString& headline);
    /// The last sentence of a proof: "So Alice wins."
    [[nodiscard]] static QString soWins(const Game& game);
    /// Why a game that is over cannot go on.
    [[nodiscard]] static QString ending(const Game& game);
    [[nodiscard]] static QString toMove(const Game& game);
    [[nodiscard]] static QString move(const Game& game, Count turn);
    /// The last move and, if the computer made it, the human's move that it answers.
    [[nodiscard]] static QString lastMoves(const Game& game);
    [[nodiscard]] static QString mistake(const Game& game, Count turn);
    /// Whether the starting piles are a win for whoever starts.
    [[nodiscard]] static QString whoShouldStart(const Match& match);
    /// "Human", or the computer's level. Where every move is forced, all levels play alike, and are
    /// just "Computer".
    [[nodiscard]] static QString level(const Rules& rules, std::optional<Level> computer);

    [[nodiscard]] static QString handTotal(const Rules& rules, Coins hand);
    [[nodiscard]] static QString handSum(const Rules& rules, Coins hand);
    /// Why one more coin from `pile` cannot join `hand`.
    [[nodiscard]] static QString refusal(const Match& match, Coins hand, Pile pile);

private:
    /// "four 10s"
    [[nodiscard]] static QString someOf(Count count, Count value);
    /// Every verdict by odd and even is worded here. `starter` is empty where it goes without
    /// saying.
    [[nodiscard]] static QString wordParity(const Match& match, const QString& starter,
                                            const QString& winner);
};

} // namespace coin
