#include "ui/model/sets/workbench.h"

#include "ui/model/files/files.h"
#include "ui/model/files/json_field.h"
#include "ui/model/sets/rows/pairs.h"
#include "ui/model/sets/spreadsheet.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

#include <QDir>

namespace coin {
namespace {

QString copiedCell(const QString& text, qsizetype column) {
    const auto cell = rowCells.at(static_cast<std::size_t>(column));
    const bool pile = cell == &DraftRow::first || cell == &DraftRow::second;
    if (pile && looksLikeNumber(text)) {
        return text;
    }
    // Unquoted, a third number would make the row uncertain when it is pasted back.
    return hasDigit(text) ? quotedCell(text) : spreadsheetCell(text);
}

/// Rows may have a heading, or any separator.
bool holdsRows(const QString& text) {
    const Cells table = Cells::split(text, SetDraft::mostRows);
    return std::ranges::any_of(table.lines, [](const Line& line) { return line.numbers() > 1; });
}

} // namespace

Workbench::Workbench(QString path)
    : draft_(SetDraft::of({})), findings_(draft_.findings()),
      file_(std::move(path), {.name = SetDraft::format, .version = 1}), lastStored_(draft_) {}

bool Workbench::finish() {
    writer_.finish();
    const bool hasGone = holdsUnsavedRows() && !QFile::exists(file_.path());
    if (storedChanges_ != changes_ || hasGone) {
        keep();
        writer_.finish();
    }
    return storedChanges_ == changes_;
}

void Workbench::catchUp() {
    if (storedChanges_ != changes_) {
        return;
    }
    try {
        lastStored_ = stored();
        if (lastStored_ != draft_) {
            if (!draft_.rows.empty()) {
                earlier_ << draft_;
            }
            endTyping();
            show(lastStored_);
        }
        if (const auto trouble = std::exchange(file_.trouble, {})) {
            tell(Sentences::join(
                {trouble->newer
                     ? tr("Your positions are from a newer Coin Game, so this is a new set.")
                     : tr("Your positions could not be read, so this is a new set."),
                 trouble->whereKept()}));
        }
    } catch (const Failure& error) {
        tell(error.message());
    }
}

QString Workbench::textOf(const QList<QStringList>& block, int firstColumn) {
    QString text;
    for (const QStringList& row : block) {
        QStringList cells;
        for (const QString& cell : row) {
            cells << copiedCell(cell, firstColumn + cells.size());
        }
        text += cells.join(u'\t') + u'\n';
    }
    return text;
}

void Workbench::cancelTyping() {
    if (!typingIn_.isEmpty()) {
        undo();
        later_.clear();
        emit changed();
    }
}

void Workbench::chooseRules(const Rules& rules) {
    for (QList<SetDraft>* others : {&earlier_, &later_}) {
        for (SetDraft& each : *others) {
            each.lastChoice = rules;
        }
    }
    draft_.lastChoice = rules;
    keep();
}

void Workbench::replace(const PositionSet& set) {
    SetDraft next = SetDraft::of(set);
    next.lastChoice = draft_.lastChoice;
    step(next);
}

void Workbench::setTitle(const QString& title) {
    SetDraft next = draft();
    next.title = title;
    edit(next, {}, "title");
}

void Workbench::setTask(Task task) {
    SetDraft next = draft();
    next.task = task;
    edit(next);
}

void Workbench::setRules(const RulesChoice& rules) {
    SetDraft next = draft();
    next.rules = rules;
    next.lastChoice =
        Rules::make(rules.values, rules.target, rules.ending).value_or(next.lastChoice);
    edit(next);
}

SetDraft Workbench::withCell(SetDraft draft, int row, int column, const QString& text) {
    const auto index = static_cast<std::size_t>(row);
    draft.rows.resize(std::max(draft.rows.size(), index + 1));
    QString& cell = draft.rows[index].*rowCells.at(static_cast<std::size_t>(column));
    if (cell != text) {
        cell = text;
        draft.rows[index].fault.clear();
    }
    return draft;
}

void Workbench::setCell(int row, int column, const QString& text) {
    edit(withCell(draft(), row, column, text), {}, fill("%1 %2", row, column));
}

void Workbench::putCells(int row, int column, const QString& text) {
    // One more than the table holds, so that too many are noticed below.
    const QList<QStringList> block =
        copiedCells(text, SetDraft::mostRows * std::ssize(rowCells) + 1);
    if (row + block.size() > SetDraft::mostRows) {
        throw BadInput(SetDraft::tooManyRows());
    }
    SetDraft next = draft();
    for (int down = 0; down < block.size(); ++down) {
        if (column + block[down].size() > std::ssize(rowCells)) {
            throw BadInput(tr("Those cells do not fit here. Paste them further to the left."));
        }
        for (int across = 0; across < block[down].size(); ++across) {
            next = withCell(std::move(next), row + down, column + across, block[down][across]);
        }
    }
    // A column of questions says nothing of the piles for which a row was flagged.
    if (column > 1 && block.size() > 1) {
        for (std::size_t index = 0; index < draft().rows.size(); ++index) {
            next.rows[index].fault = draft().rows[index].fault;
        }
    }
    edit(next);
}

void Workbench::clearCells(const QList<std::pair<int, int>>& cells) {
    SetDraft next = draft();
    for (const auto& [row, column] : cells) {
        next = withCell(std::move(next), row, column, {});
    }
    edit(next);
}

void Workbench::stepPile(int row, int column, int by) {
    const DraftRow cells =
        row < std::ssize(draft().rows) ? draft().rows[static_cast<std::size_t>(row)] : DraftRow{};
    const QString typed = column == 0 ? cells.first : cells.second;
    try {
        const Count pile = typed.isEmpty() ? 0 : SetDraft::pileIn(typed);
        setCell(row, column, QString::number(std::clamp<Count>(pile + by, 0, maxTablePile)));
    } catch (const BadInput& error) {
        tell(error.message());
    }
}

void Workbench::addPiles(const Match& onTable) {
    SetDraft next = draft();
    next.rows.push_back(
        {QString::number(onTable.piles().first), QString::number(onTable.piles().second)});
    QString notice;
    if (next.rules != RulesChoice::of(onTable.rules())) {
        notice = tr("The table has other rules than this set, so the winner here may differ.");
    }
    edit(next, notice);
}

void Workbench::paste(const QString& text, std::optional<Place> at,
                      const std::optional<Layout>& chosen) {
    try {
        const bool atEnd = at && at->column == 0 && at->row >= std::ssize(draft().rows);
        if (!at || (atEnd && holdsRows(text))) {
            addRows(draft(), text, chosen);
        } else {
            putCells(at->row, at->column, text);
        }
    } catch (const UncertainRows&) {
        throw;
    } catch (const BadInput& error) {
        tell(error.message());
    }
}

void Workbench::replace(const RowsFile& file, const std::optional<Layout>& chosen) {
    const QString title = QFileInfo(file.path).completeBaseName().left(SetFile::longestTitle);
    const SetDraft empty{.title = title,
                         .rules = RulesChoice::of(draft_.lastChoice),
                         .rows = {},
                         .unsaved = true,
                         .lastChoice = draft_.lastChoice};
    addRows(empty, file.text, chosen);
}

void Workbench::addRows(SetDraft draft, const QString& text, const std::optional<Layout>& chosen) {
    const Count room = SetDraft::mostRows - std::ssize(draft.rows);
    const RowReader rows(text, draft.rules.values, {.pile = maxTablePile, .rows = room}, chosen);
    for (const ReadRow& row : rows.all()) {
        draft.rows.push_back(row.cells);
    }
    const Count count = std::ssize(rows.all());
    constexpr qsizetype mostNamed = 4;
    QStringList report = rows.headings().mid(0, mostNamed);
    report << fill(tr("Added %1 row(s).", nullptr, plural(count)), count);
    report << rows.skipped().mid(0, mostNamed);
    if (const Count more = rows.skipped().size() - mostNamed; more > 0) {
        report << fill(tr("Skipped %1 more line(s).", nullptr, plural(more)), more);
    }
    edit(draft, Sentences::join(report));
}

bool Workbench::swapRows(int one, int another) {
    SetDraft next = draft();
    if (std::min(one, another) < 0 || std::max(one, another) >= std::ssize(next.rows)) {
        return false;
    }
    std::iter_swap(next.rows.begin() + one, next.rows.begin() + another);
    edit(next);
    return true;
}

void Workbench::removeRows(const QList<int>& rows) {
    SetDraft next = draft();
    next.rows.clear();
    for (int index = 0; index < std::ssize(draft().rows); ++index) {
        if (!rows.contains(index)) {
            next.rows.push_back(draft().rows[static_cast<std::size_t>(index)]);
        }
    }
    edit(next);
}

void Workbench::markSaved() {
    for (QList<SetDraft>* others : {&earlier_, &later_}) {
        for (SetDraft& each : *others) {
            each.unsaved = true;
        }
    }
    draft_.unsaved = std::ranges::any_of(findings_.rows, &Findings::Row::flagged);
    emit changed();
    keep();
}

void Workbench::tell(const QString& notice) {
    notice_ = notice;
    emit changed();
}

void Workbench::edit(SetDraft draft, const QString& notice, const QString& field) {
    while (!draft.rows.empty() && draft.rows.back() == DraftRow{}) {
        draft.rows.pop_back();
    }
    if (draft != draft_) {
        draft.unsaved = true;
        step(draft, notice, field);
    }
}

void Workbench::step(const SetDraft& draft, const QString& notice, const QString& field) {
    if (draft.text().size() > Files::largestMiB << 20) {
        tell(tr("That is too much text for a set, so nothing has changed."));
    } else if (draft != draft_) {
        const bool typesOn = !field.isEmpty() && field == typingIn_;
        typingIn_ = field;
        if (!typesOn) {
            earlier_ << draft_;
        }
        later_.clear();
        show(draft, notice);
        keep();
    }
}

void Workbench::travel(QList<SetDraft>& from, QList<SetDraft>& to) {
    endTyping();
    if (!from.isEmpty()) {
        to << draft_;
        show(from.takeLast());
        keep();
    }
}

void Workbench::show(const SetDraft& draft, const QString& notice) {
    draft_ = draft;
    findings_ = draft.findings();
    tell(notice);
}

void Workbench::keep() {
    ++changes_;
    writer_.dropWaiting();
    writer_.run(
        [this, bytes = draft().text()] {
            const SetDraft mine = SetDraft::read(JsonField::parse(bytes));
            const SetDraft theirs = stored();
            QDir().mkpath(QFileInfo(file_.path()).path());
            Files::write(file_.path(), bytes);
            const SetDraft before = lastStored_;
            lastStored_ = mine;
            if (theirs != before) {
                QMetaObject::invokeMethod(
                    this, [this, theirs, before] { addRowsOf(theirs, before); },
                    Qt::QueuedConnection);
            }
        },
        [this, change = changes_](const QString& failure) {
            if (failure.isEmpty()) {
                storedChanges_ = change;
            } else {
                tell(Sentences::join(
                    {failure, tr("Save the set, or your changes will end with the program.")}));
            }
        });
}

SetDraft Workbench::stored() {
    const std::optional<QJsonObject> file = file_.read();
    try {
        return file ? SetDraft::read(JsonField(*file, {})) : lastStored_;
    } catch (const BadInput&) {
        file_.setAside();
        return lastStored_;
    }
}

void Workbench::addRowsOf(const SetDraft& theirs, const SetDraft& before) {
    SetDraft next = draft();
    std::ranges::copy_if(theirs.rows, std::back_inserter(next.rows), [&](const DraftRow& row) {
        return std::ranges::count(before.rows, row) + std::ranges::count(draft().rows, row) == 0;
    });
    edit(
        next,
        tr("Another window changed these positions at the same time. Its rows are added at the end."));
}

} // namespace coin
