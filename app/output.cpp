#include "app/output.h"

#include "app/console.h"
#include "ui/model/text/explanation.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"

namespace coin {

void Output::write(std::string_view bytes) {
    if (!writeText(stdout, bytes)) {
        throw Failure(fill(tr("Cannot write to standard output: %1."), qt_error_string()));
    }
}

void Output::text(const QString& text) {
    write(text.toStdString());
}

QString Output::working(const Game& game) {
    QString lines;
    for (const Explanation& each : Explanation::all(game)) {
        lines += u'\n' + each.title + "\n  " + each.lines().join("\n  ") + u'\n';
    }
    return lines;
}

void Output::solution(const Game& game, bool explain) {
    QString lines = QString(standardName(game.match.winner())) + u'\n';
    if (explain) {
        lines += working(game);
    }
    text(lines);
}

void Output::solutions(const PositionSet& set, bool explain) {
    if (explain) {
        QString separator;
        for (const Position& position : set.positions) {
            text(separator);
            solution({Match(set.rules, position.piles)}, true);
            separator = "\n";
        }
        return;
    }
    std::string winners;
    for (const Position& position : set.positions) {
        winners.append(standardName(winnerFrom(set.rules, position.piles))).append("\n");
    }
    write(winners);
}

void Output::remark(const QString& message) {
    writeText(stderr, "coin-game: " + QString(message).replace(u'\n', u' ').toStdString() + '\n');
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
                .append(standardName(winnerFrom(largest.rules(), {x, y})))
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
