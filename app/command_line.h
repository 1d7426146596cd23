#pragma once

#include "app/check.h"
#include "ui/model/files/game_file.h"
#include "ui/model/sets/document.h"

#include <QMap>

namespace coin {

/// The arguments, checked. Reading them throws BadInput.
class CommandLine {
    Q_DECLARE_TR_FUNCTIONS(CommandLine)

public:
    enum class Command { Window, Solve, Check, Table, Help, Version };

    /// A puzzle in its chapter, or a step in its lesson. Both count from 1.
    struct Numbered {
        int part;
        int item;
    };

    explicit CommandLine(const QStringList& arguments);

    /// Read ahead of the rest, so that errors come in that language.
    [[nodiscard]] static std::optional<QString> languageIn(const QStringList& arguments);

    [[nodiscard]] static QString help();

    /// The game to open or solve: `resumed`, with whatever the arguments say instead.
    [[nodiscard]] Game game(const Game& resumed) const;
    [[nodiscard]] bool has(const QString& option) const { return options_.contains(option); }
    [[nodiscard]] bool namesAGame() const { return named_.has_value(); }
    [[nodiscard]] bool namesPlayers() const { return kinds_.alice || kinds_.bob || first_; }

    Command command = Command::Window;
    bool editsRows = false; ///< The file at `path` holds rows, which the set editor is to open.
    std::optional<QString> player;
    std::optional<Numbered> puzzle;
    std::optional<Numbered> step;
    /// A set to open or solve. Rows to solve come as a set too, though their piles may be too large
    /// for the table.
    std::optional<PositionSet> set;
    Check check;
    QStringList remarks; ///< About the lines of a file that were skipped.
    QString path;        ///< Of the file, if one is named.

private:
    void split(const QStringList& arguments);
    void checkOptionsSuitCommand() const;
    [[nodiscard]] QStringList allowedOptions() const;
    [[nodiscard]] bool namesOneFile() const;
    void readGame();
    void readFile(const QString& name);
    void readRows(const QString& name, const QString& text);
    void refuseRules() const;
    void checkDestination() const;
    /// Reads "2.3". There are `parts` parts, and `items` says how many items each has.
    [[nodiscard]] static Numbered numbered(const QString& typed, int parts, int (*items)(int));
    [[nodiscard]] Rules readRules() const;
    /// What `read` makes of the option's value. Empty if the option is not given.
    template <typename Read>
    auto option(const QString& name, Read read) const -> std::optional<decltype(read(name))>;

    QStringList words_;
    QMap<QString, QString> options_;
    QString qtOption_;          ///< One of Qt's own options for a window, if any is given.
    std::optional<Game> named_; ///< By its piles or its file.
    PerPlayer<std::optional<GameFile::Kind>> kinds_;
    std::optional<Player> first_;
};

} // namespace coin
