#include "ui/session/challenge.h"

#include "ui/text/explanation.h"
#include "ui/text/fill.h"
#include "ui/text/sentences.h"

namespace coin {

QString Challenge::task(const Game& game) const {
    return fill(phase == Phase::Setting ? tr("%1 sets the piles") : tr("%1 chooses who starts"),
                game.name(actor()));
}

QString Challenge::standing(Count bestStreak) const {
    return opponent == Opponent::Friend ? tr("The roles swap each game.")
                                        : fill(tr("Streak: %1. Best: %2."), streak, bestStreak);
}

QString Challenge::review(const Game& game) const {
    const Match& match = game.match;
    const QString name = game.name(chooser);
    const bool choseWell = match.winnerAt(0) == chooser;
    if (match.winner() == chooser) {
        return fill(choseWell ? tr("%1 chose well.")
                              : tr("%1 chose the losing side, and won anyway."),
                    name);
    }
    if (const std::optional<Count> turn = match.losingTurn(); turn && choseWell) {
        return fill(tr("The choice was right, but %1."), Sentences::mistake(game, *turn));
    }
    const Game mended{Match(match.rules(), match.start(), other(match.first())), game.seats};
    const QString sum = Explanation(mended, Method::Turns).sum;
    return fill(match.first() == chooser ? tr("A miss: %1 is a win for whoever goes second (%2).")
                                         : tr("A miss: %1 is a win for whoever starts (%2)."),
                Sentences::piles(match.start()), sum);
}

} // namespace coin
