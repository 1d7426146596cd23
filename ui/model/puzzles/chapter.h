#pragma once

#include "ui/model/sets/set_file.h"

#include <QJsonValue>

namespace coin {

/// Puzzles that teach one idea. A teacher's own set is a chapter with a title and no other words.
struct Chapter {
    Q_DECLARE_TR_FUNCTIONS(Chapter)

public:
    /// The number of the chapter that teaches rounds and partners.
    static constexpr int ofRounds = 4;

    /// The set files among the resources, in the order of their names.
    [[nodiscard]] static int count();
    /// `number` counts from 1.
    [[nodiscard]] static Chapter numbered(int number);
    [[nodiscard]] static Chapter own(const PositionSet& set);

    /// A teacher's set as the autosave holds it. Empty if that is none.
    [[nodiscard]] static std::optional<Chapter> stored(const QJsonValue& set);

    /// A chapter's progress stays on a puzzle's number, whatever its piles become.
    [[nodiscard]] static QString keyOf(int chapter, int number);
    /// A teacher's belongs to the set's title, rules and task, and to the position's piles,
    /// wherever its row is.
    [[nodiscard]] QString keyOf(int number) const;
    /// Such a key for one player. A guest has an empty name.
    [[nodiscard]] static QString forPlayer(const QString& key, const QString& name) {
        return key + u'\n' + name.toCaseFolded();
    }
    [[nodiscard]] static QString digestOf(const QString& identity);
    [[nodiscard]] const Position& position(int number) const {
        return set.positions.at(static_cast<std::size_t>(number - 1));
    }
    [[nodiscard]] int size() const { return static_cast<int>(set.positions.size()); }

    PositionSet set;
    QString title;
    QString subtitle{};
    QString idea{}; ///< Told before its first puzzle.
};

} // namespace coin
