#pragma once

#include "ui/model/sets/set_file.h"

namespace coin {

/// A position as it was typed or pasted, which may not be one yet.
struct DraftRow {
    QString first{};
    QString second{};
    QString question{};

    [[nodiscard]] bool blank() const { return (first + second + question).trimmed().isEmpty(); }
    friend bool operator==(const DraftRow&, const DraftRow&) = default;
};

/// What became of a row. A blank one has neither part.
struct CheckedRow {
    std::optional<Position> position{};
    QString remark{}; ///< Why there is no position, or why it would make a poor puzzle.

    [[nodiscard]] bool bad() const { return !position && !remark.isEmpty(); }
};

/// A set as it stands in the editor, mistakes included.
struct SetDraft {
    Q_DECLARE_TR_FUNCTIONS(SetDraft)

public:
    QString title;
    Coins values;
    Count target = 0;
    Ending ending = Ending::LastMoveWins;
    Task task = Task::Call;
    std::vector<DraftRow> rows;
    bool unsaved = false;

    [[nodiscard]] static SetDraft of(const PositionSet& set);
    /// Throws BadInput.
    [[nodiscard]] static SetDraft read(const JsonField& file);
    [[nodiscard]] QByteArray text() const;

    /// One for each row.
    [[nodiscard]] std::vector<CheckedRow> checkedRows() const;
    /// The good rows. Throws BadInput if the title or the rules are bad.
    [[nodiscard]] PositionSet set() const;

private:
    [[nodiscard]] static Position positionIn(const DraftRow& row);
    [[nodiscard]] QString caution(Coins piles) const;
};

} // namespace coin
