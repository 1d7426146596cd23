#include "app/printing.h"

#include "engine/solver.h"
#include "ui/model/text/explanation.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"

#include <cstdio>

namespace coin {

void Printing::write(std::string_view bytes) {
    if (std::fwrite(bytes.data(), 1, bytes.size(), stdout) != bytes.size() ||
        std::fflush(stdout) != 0) {
        throw Failure(fill(tr("Cannot write to standard output: %1."), qt_error_string()));
    }
}

void Printing::text(const QString& text) {
    write(text.toStdString());
}

void Printing::solution(const Game& game, bool explain) {
    QStringList lines{standardName(game.match.winner())};
    for (const Method method : {Method::Turns, Method::Rounds}) {
        if (explain && (method == Method::Rounds || game.match.rules().forced())) {
            lines << QString()
                  << (game.match.rules().forced() ? Explanation::title(method) : tr("The plan"))
                  << "  " + Explanation(game, method).lines().join("\n  ");
        }
    }
    text(lines.join(u'\n') + u'\n');
}

void Printing::solutions(const PositionSet& set, bool explain) {
    for (const Position& position : set.positions) {
        text(explain && &position != &set.positions.front() ? "\n" : "");
        solution({Match(set.rules, position.piles)}, explain);
    }
}

void Printing::table(const Match& largest) {
    constexpr std::size_t chunk = 1 << 15;
    std::string rows = "x,y,winner\n";
    for (Count x = 0; x <= largest.start().first; ++x) {
        const std::string prefix = std::to_string(x) + ',';
        for (Count y = 0; y <= largest.start().second; ++y) {
            const Player winner = moverWins(largest.rules(), {x, y}) ? Player::Alice : Player::Bob;
            rows.append(prefix)
                .append(std::to_string(y))
                .append(",")
                .append(standardName(winner))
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
