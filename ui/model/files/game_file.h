#pragma once

#include "ui/model/game.h"

#include <QCoreApplication>

namespace coin {

class JsonField;

/// The .coingame format, and the words it shares with the command line.
class GameFile {
    Q_DECLARE_TR_FUNCTIONS(GameFile)

public:
    enum class Kind { Human, Easy, Medium, Computer };

    // Each list is in the order of its enum.
    static inline const QStringList kindWords{"human", "easy", "medium", "computer"};
    static inline const QStringList playerWords{"alice", "bob"};
    static inline const QStringList endingWords{"wins", "loses"};

    [[nodiscard]] static std::optional<Level> levelOf(Kind kind);
    /// One of `kindWords`. An empty level is a human.
    [[nodiscard]] static QString wordFor(std::optional<Level> level);

    /// Replays every move through the rules. Throws BadInput with the cause and the place.
    [[nodiscard]] static Game read(const JsonField& file);

    /// One key to a line, so that a teacher can edit it.
    [[nodiscard]] static QByteArray text(const Game& game);

    // The parts that other formats share. Missing rules are the classic ones.
    [[nodiscard]] static Rules readRules(const JsonField& field);
    [[nodiscard]] static QString rulesText(const Rules& rules);
    [[nodiscard]] static QString pairText(Coins coins);
};

} // namespace coin
