#include "ui/model/sets/set_draft.h"

#include "ui/model/files/game_file.h"
#include "ui/model/files/json_field.h"
#include "ui/model/sets/puzzle.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/model/text/sentences.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>

namespace coin {

std::optional<Player> playerNamed(const QString& cell) {
    if (cell.isEmpty()) {
        return std::nullopt;
    }
    QString word = cell.normalized(QString::NormalizationForm_KC).trimmed();
    for (const QStringView ending : {u".", u"!", u"。", u" wins", u"获胜", u"胜", u"赢"}) {
        word.chop(word.endsWith(ending, Qt::CaseInsensitive) ? ending.size() : 0);
    }
    word = word.trimmed();
    for (const Player player : bothPlayers) {
        const QLatin1String name(standardName(player));
        if (word.compare(word.size() == 1 ? name.first(1) : name, Qt::CaseInsensitive) == 0) {
            return player;
        }
    }
    return std::nullopt;
}

bool asksWhoWins(const QString& question) {
    static const QRegularExpression whoWins(
        R"((?i)^((if alice (starts|goes first),? )?(who|which player)( wins| will win| is the winner))"
        R"(( here| now| this game| with best play| if alice (starts|goes first))*|winner|谁[会将能]?(赢|获胜|胜))?[\s?？.]*$)");
    return question.contains(whoWins);
}

QString disputeOf(const Rules& rules, const Position& position) {
    const Player winner = winnerFrom(rules, position.piles);
    return playerNamed(position.answer) == other(winner) && asksWhoWins(position.question)
               ? fill(SetDraft::tr("Your answer is %1, but %2 wins under these rules."),
                      standardName(other(winner)), standardName(winner))
               : QString();
}

SetDraft SetDraft::of(const PositionSet& set) {
    SetDraft draft{set.title, RulesChoice::of(set.rules), set.task, {}};
    for (const Position& position : set.positions) {
        draft.rows.push_back({QString::number(position.piles.first),
                              QString::number(position.piles.second), position.question,
                              position.answer});
    }
    return draft;
}

SetDraft SetDraft::read(const JsonField& file) {
    SetDraft draft{file["title"].text(),
                   {file["coins"].pair(1, maxValue), file["target"].count(1, maxValue),
                    file["lastMove"].word<Ending>(GameFile::endingWords)},
                   file["task"].word<Task>(Puzzle::taskWords),
                   {},
                   file["unsaved"].flag(),
                   GameFile::readRules(file["lastChoice"])};
    const JsonField rows = file["rows"];
    for (Count index = 0; index < rows.size(); ++index) {
        const JsonField row = rows.at(index);
        const auto cell = [&](Count at) { return at < row.size() ? row.at(at).text() : QString(); };
        draft.rows.push_back({cell(0), cell(1), cell(2), cell(3), cell(4)});
    }
    return draft;
}

QByteArray SetDraft::text() const {
    QJsonArray list;
    for (const DraftRow& row : rows) {
        list.append(QJsonArray{row.first, row.second, row.question, row.answer, row.fault});
    }
    const QJsonObject file{
        {"format", format},
        {"version", 1},
        {"title", title},
        {"coins", QJsonArray{qint64{rules.values.first}, qint64{rules.values.second}}},
        {"target", qint64{rules.target}},
        {"lastMove", GameFile::endingWords[static_cast<int>(rules.ending)]},
        {"task", Puzzle::taskWords[static_cast<int>(task)]},
        {"rows", list},
        {"unsaved", unsaved},
        {"lastChoice", QJsonDocument::fromJson(GameFile::rulesText(lastChoice).toUtf8()).object()}};
    return QJsonDocument(file).toJson(QJsonDocument::Compact);
}

QString SetDraft::tooManyRows() {
    return fill(tr("That would make more than %1 rows, and a set holds at most %2 positions."),
                mostRows, SetFile::mostPositions);
}

Count SetDraft::pileIn(QString cell, Count most) {
    if (cell.trimmed().isEmpty()) {
        throw BadInput(tr("A pile is missing. Type 0 for an empty one."));
    }
    static const QRegularExpression zeroDecimals(R"((?<=\d),00?\s*$)");
    return Input::count(cell.contains(u',') ? cell.remove(zeroDecimals) : cell, 0, most);
}

Position SetDraft::positionIn(const DraftRow& row) {
    if (!row.fault.isEmpty()) {
        throw BadInput(row.fault);
    }
    Position position{{pileIn(row.first), pileIn(row.second)},
                      Input::text(row.question, SetFile::longestQuestion),
                      Input::text(row.answer, SetFile::longestQuestion)};
    // Who wins a plain position is for the engine to say.
    if (position.question.isEmpty() && playerNamed(position.answer)) {
        position.answer.clear();
    }
    return position;
}

Findings::Row SetDraft::check(const DraftRow& row, std::vector<Position>& positions) const {
    if (row.blank()) {
        return {};
    }
    try {
        const Position position = positionIn(row);
        if (std::ssize(positions) == SetFile::mostPositions) {
            throw BadInput(fill(tr("A set holds at most %1 positions."), SetFile::mostPositions));
        }
        positions.push_back(position);
    } catch (const BadInput& error) {
        return {.remark = error.message(), .marked = true};
    }
    const std::optional<Rules> playable = Rules::make(rules.values, rules.target, rules.ending);
    if (!playable) {
        return {};
    }
    const Position& position = positions.back();
    const Player winner = winnerFrom(*playable, position.piles);
    const QString dispute = disputeOf(*playable, {position.piles, position.question, row.answer});
    return {Sentences::join({dispute, Puzzle::caution(*playable, task, position.piles)}),
            fill(tr("%1 wins"), standardName(winner)), false, !dispute.isEmpty()};
}

Findings SetDraft::findings() const {
    Findings findings{{}, {}, {tr("First pile"), tr("Second pile")}, {}};
    std::vector<Position> positions;
    for (const DraftRow& row : rows) {
        findings.rows.push_back(check(row, positions));
    }
    try {
        findings.set = {Input::text(title, SetFile::longestTitle), rules.checked(), task,
                        positions};
        findings.pileNames = {Sentences::pileName(findings.set.rules, Pile::First),
                              Sentences::pileName(findings.set.rules, Pile::Second)};
        const Count good = std::ssize(positions);
        findings.summary =
            good == 0 ? tr("Type two piles in a row, or paste rows from a spreadsheet.")
                      : fill(tr("The set has %1 position(s). Alice starts.", nullptr, plural(good)),
                             good);
    } catch (const BadInput& error) {
        findings.summary = error.message();
    }
    if (const Count marked = std::ranges::count_if(findings.rows, &Findings::Row::marked);
        marked > 0) {
        findings.summary = Sentences::join(
            {findings.summary,
             fill(tr("Left out until mended: %1 marked row(s).", nullptr, plural(marked)),
                  marked)});
    }
    if (const Count disputed = std::ranges::count_if(findings.rows, &Findings::Row::disputed);
        disputed > 0) {
        findings.summary = Sentences::join(
            {findings.summary,
             fill(tr("Check your answer in %1 row(s).", nullptr, plural(disputed)), disputed)});
    }
    return findings;
}

} // namespace coin
