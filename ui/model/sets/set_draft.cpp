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
namespace {

/// Takes the first of `phrases` that `text` starts with off it. False if there is none.
bool takeAnyOf(QStringView& text, std::initializer_list<QStringView> phrases) {
    for (const QStringView phrase : phrases) {
        if (text.startsWith(phrase, Qt::CaseInsensitive)) {
            text = text.sliced(phrase.size());
            return true;
        }
    }
    return false;
}

/// As in `Who wins`, or `If Alice starts, which player will win here`.
bool asksInEnglish(QStringView text) {
    if (text.compare(u"winner", Qt::CaseInsensitive) == 0) {
        return true;
    }
    if (takeAnyOf(text, {u"if Alice starts", u"if Alice goes first"}) &&
        !takeAnyOf(text, {u", ", u" "})) {
        return false;
    }
    if (!takeAnyOf(text, {u"who", u"which player"}) ||
        !takeAnyOf(text, {u" wins", u" will win", u" is the winner"})) {
        return false;
    }
    while (!text.isEmpty()) {
        if (!takeAnyOf(text, {u" here", u" now", u" this game", u" with best play",
                              u" if Alice starts", u" if Alice goes first"})) {
            return false;
        }
    }
    return true;
}

/// As in `谁赢` or `谁会获胜`.
bool asksInChinese(QStringView text) {
    return takeAnyOf(text, {u"谁会", u"谁将", u"谁能", u"谁"}) &&
           takeAnyOf(text, {u"赢", u"获胜", u"胜"}) && text.isEmpty();
}

} // namespace

std::optional<Player> playerNamed(const QString& cell) {
    if (cell.isEmpty()) {
        return std::nullopt;
    }
    QString word = cell.normalized(QString::NormalizationForm_KC).trimmed();
    for (const QStringView ending : {u".", u"!", u"。", u" wins", u"获胜", u"胜", u"赢"}) {
        if (word.endsWith(ending, Qt::CaseInsensitive)) {
            word.chop(ending.size());
        }
    }
    word = word.trimmed();
    for (const Player player : bothPlayers) {
        const QLatin1String name(standardName(player));
        const QLatin1String wanted = word.size() == 1 ? name.first(1) : name;
        if (word.compare(wanted, Qt::CaseInsensitive) == 0) {
            return player;
        }
    }
    return std::nullopt;
}

bool asksWhoWins(const QString& question) {
    QStringView rest = question;
    while (!rest.isEmpty() &&
           (rest.back().isSpace() || QStringView(u"?？.").contains(rest.back()))) {
        rest.chop(1);
    }
    return rest.isEmpty() || asksInEnglish(rest) || asksInChinese(rest);
}

QString disputeOf(const Rules& rules, const Position& position) {
    const Player winner = winnerFrom(rules, position.piles);
    if (playerNamed(position.answer) != other(winner) || !asksWhoWins(position.question)) {
        return {};
    }
    return fill(SetDraft::tr("Your answer is %1, but %2 wins under these rules."),
                standardName(other(winner)), standardName(winner));
}

SetDraft SetDraft::of(const PositionSet& set) {
    SetDraft draft{
        .title = set.title, .rules = RulesChoice::of(set.rules), .task = set.task, .rows = {}};
    for (const Position& position : set.positions) {
        draft.rows.push_back({QString::number(position.piles.first),
                              QString::number(position.piles.second), position.question,
                              position.answer});
    }
    return draft;
}

SetDraft SetDraft::read(const JsonField& file) {
    SetDraft draft{.title = file["title"].text(),
                   .rules = {.values = file["coins"].pair(1, maxValue),
                             .target = file["target"].count(1, maxValue),
                             .ending = file["lastMove"].word<Ending>(GameFile::endingWords)},
                   .task = file["task"].word<Task>(Puzzle::taskWords),
                   .rows = {},
                   .unsaved = file["unsaved"].flag(),
                   .lastChoice = GameFile::readRules(file["lastChoice"])};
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
    // A spreadsheet with decimal commas may write 5 as 5,00.
    static const QRegularExpression zeroDecimals(R"((?<=\d),00?\s*$)");
    if (cell.contains(u',')) {
        cell.remove(zeroDecimals);
    }
    return Input::count(cell, 0, most);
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
        return {.remark = error.message(), .flagged = true};
    }
    const std::optional<Rules> playable = Rules::make(rules.values, rules.target, rules.ending);
    if (!playable) {
        return {};
    }
    const Position& position = positions.back();
    const Player winner = winnerFrom(*playable, position.piles);
    const QString dispute = disputeOf(*playable, {position.piles, position.question, row.answer});
    return {.remark = Sentences::join({dispute, Puzzle::caution(*playable, task, position.piles)}),
            .winner = fill(tr("%1 wins"), standardName(winner)),
            .disputed = !dispute.isEmpty()};
}

Findings SetDraft::findings() const {
    Findings findings;
    findings.pileNames = {tr("First pile"), tr("Second pile")};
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
    QStringList summary{findings.summary};
    const Count flagged = std::ranges::count_if(findings.rows, &Findings::Row::flagged);
    if (flagged > 0) {
        summary << fill(tr("Left out until mended: %1 flagged row(s).", nullptr, plural(flagged)),
                        flagged);
    }
    const Count disputed = std::ranges::count_if(findings.rows, &Findings::Row::disputed);
    if (disputed > 0) {
        summary << fill(tr("Check your answer in %1 row(s).", nullptr, plural(disputed)), disputed);
    }
    findings.summary = Sentences::join(summary);
    return findings;
}

} // namespace coin
