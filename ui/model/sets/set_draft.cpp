#include "ui/model/sets/set_draft.h"

#include "engine/solver.h"
#include "engine/tip.h"
#include "ui/model/storage/game_file.h"
#include "ui/model/storage/json_field.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace coin {
namespace {

constexpr const char* draftFormat = "coin-game-set-draft";

} // namespace

SetDraft SetDraft::of(const PositionSet& set) {
    SetDraft draft{set.title,          set.rules.values(), set.rules.target(),
                   set.rules.ending(), set.task,           {}};
    for (const Position& position : set.positions) {
        draft.rows.push_back({QString::number(position.piles.first),
                              QString::number(position.piles.second), position.question});
    }
    return draft;
}

SetDraft SetDraft::read(const JsonField& file) {
    file.checkFormat(draftFormat, 1);
    SetDraft draft{file["title"].text(),
                   file["coins"].pair(1, maxValue),
                   file["target"].count(1, maxValue),
                   file["lastMove"].word<Ending>(GameFile::endingWords),
                   file["task"].word<Task>(SetFile::taskWords),
                   {},
                   file["unsaved"].flag()};
    const JsonField rows = file["rows"];
    for (Count index = 0; index < rows.size(); ++index) {
        const JsonField row = rows.at(index);
        draft.rows.push_back({row.at(0).text(), row.at(1).text(), row.at(2).text()});
    }
    return draft;
}

QByteArray SetDraft::text() const {
    QJsonArray list;
    for (const DraftRow& row : rows) {
        list.append(QJsonArray{row.first, row.second, row.question});
    }
    const QJsonObject file{{"format", draftFormat},
                           {"version", 1},
                           {"title", title},
                           {"coins", QJsonArray{qint64{values.first}, qint64{values.second}}},
                           {"target", qint64{target}},
                           {"lastMove", GameFile::endingWords[static_cast<int>(ending)]},
                           {"task", SetFile::taskWords[static_cast<int>(task)]},
                           {"rows", list},
                           {"unsaved", unsaved}};
    return QJsonDocument(file).toJson(QJsonDocument::Compact);
}

Position SetDraft::positionIn(const DraftRow& row) {
    const auto pileIn = [](QString cell) {
        if (cell.trimmed().isEmpty()) {
            throw BadInput(tr("A pile is missing. Type 0 for an empty one."));
        }
        static const QRegularExpression zeroDecimals(R"((?<=\d),00?\s*$)");
        return Input::count(cell.remove(zeroDecimals), 0, maxTablePile);
    };
    return {{pileIn(row.first), pileIn(row.second)},
            Input::text(row.question, SetFile::longestQuestion)};
}

QString SetDraft::caution(Coins piles) const {
    const std::optional<Rules> rules = Rules::make(values, target, ending);
    if (!rules || task == Task::Call) {
        return {};
    }
    if (moverWins(*rules, piles)) {
        return task == Task::Tip ? tr("Alice wins already, so there is nothing to add.")
                                 : QString();
    }
    if (task == Task::Win) {
        return tr("Whoever starts loses, so in a puzzle the computer will start.");
    }
    // Adding any whole way does it, so only a nearly full table needs the search.
    const bool roomy = fits(piles + rules->round(), {maxTablePile, maxTablePile});
    return roomy || fewestToTip(*rules, piles)
               ? QString()
               : tr("The table has no room for the coins that Alice needs.");
}

std::vector<CheckedRow> SetDraft::checkedRows() const {
    std::vector<CheckedRow> checked;
    Count good = 0;
    for (const DraftRow& row : rows) {
        CheckedRow& result = checked.emplace_back();
        if (row.blank()) {
            continue;
        }
        try {
            const Position position = positionIn(row);
            if (++good > SetFile::mostPositions) {
                throw BadInput(
                    fill(tr("A set holds at most %1 positions."), SetFile::mostPositions));
            }
            result = {position, caution(position.piles)};
        } catch (const BadInput& error) {
            result.remark = error.message();
        }
    }
    return checked;
}

PositionSet SetDraft::set() const {
    PositionSet set{
        Input::text(title, SetFile::longestTitle), Input::rules(values, target, ending), task, {}};
    for (const CheckedRow& row : checkedRows()) {
        if (row.position) {
            set.positions.push_back(*row.position);
        }
    }
    return set;
}

} // namespace coin
