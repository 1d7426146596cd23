#pragma once

#include "engine/match.h"
#include "ui/model/session/rules_choice.h"
#include "ui/model/sets/set_file.h"

#include <array>

namespace coin {

/// Alice, Bob, A or B, alone or with "wins", in any letter case.
[[nodiscard]] std::optional<Player> playerNamed(const QString& cell);

/// Whether the question asks only who wins. An empty question does.
[[nodiscard]] bool asksWhoWins(const QString& question);
/// If the question is who wins, and the teacher's answer names the loser, this says so. Otherwise
/// it is empty.
[[nodiscard]] QString disputeOf(const Rules& rules, const Position& position);

/// A position as it was typed or pasted, which may not be one yet.
struct DraftRow {
    QString first{};
    QString second{};
    QString question{};
    QString answer{};
    QString fault{}; ///< Why it was flagged when it was read. It stays until the row is edited.

    [[nodiscard]] bool blank() const {
        return (first + second + question + answer).trimmed().isEmpty();
    }
    friend bool operator==(const DraftRow&, const DraftRow&) = default;
};

/// A row's cells, from left to right.
inline constexpr std::array rowCells{&DraftRow::first, &DraftRow::second, &DraftRow::question,
                                     &DraftRow::answer};

/// What the game makes of a draft.
struct Findings {
    struct Row {
        QString remark{}; ///< Why it is flagged or disputed, or would make a poor puzzle.
        QString winner{};
        bool flagged = false;
        bool disputed = false; ///< Its answer names the other player.
    };

    PositionSet set; ///< The good rows. There are none while the title or the rules are bad.
    std::vector<Row> rows;
    QStringList pileNames;
    QString summary;
};

/// A set as it stands in the editor, mistakes included.
struct SetDraft {
    Q_DECLARE_TR_FUNCTIONS(SetDraft)

public:
    static constexpr const char* format = "coin-game-set-draft";
    /// Rows past the limit of a set are let in and flagged, so that the teacher can choose.
    static constexpr Count mostRows = 2 * SetFile::mostPositions;

    QString title;
    RulesChoice rules;
    Task task = Task::Call;
    std::vector<DraftRow> rows;
    bool unsaved = false;
    Rules lastChoice = Rules::classic(); ///< For a new set or a worksheet to start from.

    [[nodiscard]] static SetDraft of(const PositionSet& set);
    /// Throws BadInput.
    [[nodiscard]] static SetDraft read(const JsonField& file);
    /// Throws BadInput.
    [[nodiscard]] static Count pileIn(QString cell, Count most = maxTablePile);
    [[nodiscard]] static QString tooManyRows();
    [[nodiscard]] QByteArray text() const;
    [[nodiscard]] Findings findings() const;
    friend bool operator==(const SetDraft&, const SetDraft&) = default;

private:
    /// Adds the row's position to `positions`, unless the row is blank or flagged.
    [[nodiscard]] Findings::Row check(const DraftRow& row, std::vector<Position>& positions) const;
    [[nodiscard]] static Position positionIn(const DraftRow& row);
};

} // namespace coin
