#include "app/output.h"

#include "app/console.h"
#include "engine/solver.h"
#include "ui/model/sets/set_draft.h"
#include "ui/model/text/explanation.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"

namespace coin {
namespace {

Player winnerOf(const Rules& rules, Coins piles) {
    return moverWins(rules, piles) ? Player::Alice : Player::Bob;
}

} // namespace

void Output::write(std::string_view bytes) {
    if (!writeText(stdout, bytes)) {
        throw Failure(fill(tr("Cannot write to standard output: %1."), qt_error_string()));
    }
}

void Output::text(const QString& text) {
    write(text.toStdString());
}

QString Output::working(const Game& game) {
    const bool forced = game.match.rules().forced();
    QString lines;
    for (const Method method : {Method::Turns, Method::Rounds}) {
        if (forced || method == Method::Rounds) {
            lines += u'\n' + (forced ? Explanation::title(method) : tr("The plan")) + "\n  " +
                     Explanation(game, method).lines().join("\n  ") + u'\n';
        }
    }
    return lines;
}

void Output::solution(const Game& game, bool explain) {
    text(standardName(game.match.winner()) + ("\n" + (explain ? working(game) : QString())));
}

void Output::solutions(const PositionSet& set, bool explain) {
    std::string winners;
    for (const Position& position : set.positions) {
        if (explain) {
            text(&position != &set.positions.front() ? "\n" : "");
            solution({Match(set.rules, position.piles)}, true);
        } else {
            winners.append(standardName(winnerOf(set.rules, position.piles))).append("\n");
        }
    }
    write(winners);
}

bool Output::check(const PositionSet& set) {
    std::vector<Coins> wrong;
    for (const Position& position : set.positions) {
        if (playerNamed(position.answer) != winnerOf(set.rules, position.piles)) {
            wrong.push_back(position.piles);
        }
    }
    // Scripts read these lines, so they are the same in every language.
    text(QString("%1 of %2 right\n")
             .arg(set.positions.size() - wrong.size())
             .arg(set.positions.size()));
    if (!wrong.empty()) {
        const Coins least =
            std::ranges::min(wrong, {}, [](Coins piles) { return piles.first + piles.second; });
        const Player winner = winnerOf(set.rules, least);
        text(QString("%1 %2: expected %3, got %4\n")
                 .arg(least.first)
                 .arg(least.second)
                 .arg(standardName(winner), standardName(other(winner))) +
             working({Match(set.rules, least)}));
    }
    return wrong.empty();
}

void Output::table(const Match& largest) {
    constexpr std::size_t chunk = 1 << 15;
    std::string rows = "x,y,winner\n";
    for (Count x = 0; x <= largest.start().first; ++x) {
        const std::string prefix = std::to_string(x) + ',';
        for (Count y = 0; y <= largest.start().second; ++y) {
            rows.append(prefix)
                .append(std::to_string(y))
                .append(",")
                .append(standardName(winnerOf(largest.rules(), {x, y})))
                .append("\n");
            if (rows.size() >= chunk) {
                write(rows);
                rows.clear();
            }
        }
    }
    write(rows);
}

} // namespace coin
