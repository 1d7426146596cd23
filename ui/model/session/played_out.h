#pragma once

#include "engine/decision.h"
#include "ui/model/game.h"

#include <QCoreApplication>

namespace coin {

/// Every choice from one position, played out: a line of cards for each. Its cost does not depend
/// on the piles or on the number of ways.
struct PlayedOut {
    Q_DECLARE_TR_FUNCTIONS(PlayedOut)

public:
    static constexpr std::size_t mostLines = 5;

    struct Question {
        Coins piles;
        Player chooser;
        bool mayLetStart = false;
        std::optional<Decision> chosen{};
        std::optional<Coins>
            reply{};             ///< What answered it. Its line shows that, if it was a best one.
        bool knowsRounds = true; ///< If not, a last round is shown as its two turns.
    };
    struct Card {
        enum class Kind { LetStart, Turn, Rounds, Forced, Stuck };

        Kind kind;
        Player player; ///< Who acts first.
        Count turns = 0;
        Coins coins{}; ///< What its turns take in all, or what the stuck player is left with.
        QString words{};
        QString brief{}; ///< For where the words do not fit.
        QString spoken{};
    };
    struct Line {
        /// With the turns between the choice and the end as one card, for where room is short.
        [[nodiscard]] Line folded() const;

        Decision decision;
        bool wins = false;
        bool chosen = false;
        QString label{};
        std::vector<Card> cards{};
    };

    /// `game` gives the rules and the names.
    PlayedOut(const Game& game, const Question& question);

    /// Each line, as sentences.
    [[nodiscard]] QStringList spoken() const;

    QString title;
    /// In the order of the ways, and then letting the other player start. Of too many, it has the
    /// chosen one, a winning one and some others.
    std::vector<Line> lines;
};

} // namespace coin
