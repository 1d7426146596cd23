#pragma once

#include "ui/model/session/memory.h"
#include "ui/model/sets/set_file.h"

#include <QList>

#include <optional>

namespace coin {

/// The teacher's own sets: the one on show, the recent files, and the last that was never saved.
class OwnSets {
public:
    struct Entry {
        QString path; ///< Empty for the set that was never saved.
        QString title;
        Count positions = 0;    ///< 0 if it is not known.
        Count preset = 0;       ///< As `RulesChoice::preset` counts them.
        bool forPupils = false; ///< It has the title of the teacher's own file, but no answers.
    };

    static constexpr Count mostFiles = 6;

    /// `path` may be empty.
    void note(const PositionSet& set, const QString& path);
    /// Newest first, after the one that was never saved.
    [[nodiscard]] QList<Entry> entries() const;
    [[nodiscard]] const std::optional<PositionSet>& unsaved() const { return unsaved_; }

    void keepIn(Memory& memory) const;
    void restore(const Memory& memory);

    std::optional<PositionSet> shown;

private:
    void remember(const Entry& entry);

    std::optional<PositionSet> unsaved_;
    QList<Entry> files_; ///< Oldest first.
};

} // namespace coin
