#include "ui/model/sets/rows/row_reader.h"

#include "ui/model/files/files.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/model/text/sentences.h"

#include <QStringDecoder>

namespace coin {

RowReader::RowReader(QString text, Coins values, Limits limits, std::optional<PileColumns> chosen) {
    using Role = ColumnFinder::Role;
    if (text.size() > Files::largestMiB << 20) {
        throw BadInput(fill(tr("That is more than %1 MiB of text, which is too much to read."),
                            Files::largestMiB));
    }
    if (text.contains(u'\0')) {
        throw BadInput(tr("This is not plain text. Save the rows as CSV or text, in UTF-8."));
    }
    text.remove(QChar::ByteOrderMark).replace("\r\n", "\n").replace(u'\r', u'\n');
    const bool garbled = text.contains(QChar::ReplacementCharacter);

    const Count mostLines = limits.rows + ColumnFinder::mostTitles;
    const Cells table = Cells::split(text, mostLines + 1);
    const ColumnFinder finder(table, values);
    const std::vector<Role> roles = finder.roles();
    if (std::ranges::count(roles, Role::Row) > limits.rows) {
        throw BadInput(SetDraft::tooManyRows());
    }

    const RowMaker maker(table, {.largestPile = limits.pile,
                                 .headed = std::ranges::count(roles, Role::Heading) > 0,
                                 .garbled = garbled && !limits.onlySolved});
    Columns columns = finder.withoutHeading();
    for (std::size_t index = 0; index < roles.size(); ++index) {
        const Line& line = table.lines[index];
        switch (roles[index]) {
        case Role::Title: skip(line); break;
        case Role::Heading:
            columns = finder.namedBy(line).value();
            noteHeading(table, index, columns);
            break;
        case Role::UnknownHeading:
            if (!chosen) {
                throw unknownHeading(table, index, garbled);
            }
            columns = finder.under(line, *chosen);
            noteHeading(table, index, columns);
            break;
        case Role::Row:
            rows_.push_back(maker.rowOf(line, columns));
            if (limits.onlySolved && !rows_.back().cells.fault.isEmpty()) {
                throw BadInput(rows_.back().cells.fault);
            }
            break;
        }
    }
    if (std::ssize(table.lines) > mostLines) {
        throw BadInput(SetDraft::tooManyRows());
    }
    if (rows_.empty()) {
        throw BadInput(tr(
            "No rows were found. A row is two piles, such as “5, 16”, then perhaps a question and an answer."));
    }
}

QString RowReader::decode(const QByteArray& bytes) {
    const QStringConverter::Encoding encoding =
        QStringConverter::encodingForData(bytes).value_or(QStringConverter::Utf8);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    return decoder(bytes);
}

std::vector<Position> RowReader::positions(bool needWinners) const {
    std::vector<Position> positions;
    for (const ReadRow& row : rows_) {
        if (needWinners && !playerNamed(row.cells.answer)) {
            throw BadInput(RowMaker::faultAt(
                row.line, tr("The row does not end with its winner: Alice or Bob.")));
        }
        positions.push_back({row.piles, row.cells.question, row.cells.answer});
    }
    return positions;
}

UnknownHeading RowReader::unknownHeading(const Cells& table, std::size_t index, bool garbled) {
    constexpr std::size_t linesAbove = 2;
    constexpr std::size_t linesBelow = 4;
    const Line& heading = table.lines[index];
    UnknownHeading::Details details{.line = heading.number,
                                    .garbled = garbled && !isAscii(heading.text)};
    const std::size_t end = std::min(index + linesBelow + 1, table.lines.size());
    for (std::size_t shown = index - std::min(index, linesAbove); shown < end; ++shown) {
        details.firstLines << table.lines[shown];
    }
    const QString refusal = fill(
        tr("Line %1, “%2”, may be a heading, but it does not say which column holds which pile. Head the two columns x and y."),
        heading.number, Input::excerpt(heading.text.simplified()));
    const QString encoding = details.garbled
                                 ? tr("Some of that line cannot be read. Save the file as UTF-8.")
                                 : QString();
    return {Sentences::join({refusal, encoding}), details};
}

void RowReader::noteHeading(const Cells& table, std::size_t index, const Columns& columns) {
    const Line& heading = table.lines[index];
    if (table.spaced()) {
        // The words of a heading are not its columns, so only the whole can be named.
        headings_ << fill(tr("Line %1 is the heading. Columns taken: %2."), heading.number,
                          Input::excerpt(heading.text.simplified()).remove(u'.'));
        return;
    }
    const Line& below = table.lines[std::min(index + 1, table.lines.size() - 1)];
    QStringList taken;
    QStringList leftOut;
    for (qsizetype column = 0; column < columns.unheaded; ++column) {
        QString name = Input::excerpt(heading.at(column).text.simplified()).remove(u'.');
        const bool holdsAnything = !name.isEmpty() || !below.at(column).text.isEmpty();
        if (name.isEmpty()) {
            name = fill(tr("column %1"), column + 1);
        }
        if (column == columns.piles.first || column == columns.piles.second ||
            column == columns.question || column == columns.answer) {
            taken << name;
        } else if (holdsAnything) {
            leftOut << name;
        }
    }
    QStringList note{fill(tr("Line %1 is the heading. Columns taken: %2."), heading.number,
                          taken.join(tr(", ")))};
    if (!leftOut.isEmpty()) {
        note << fill(tr("Columns left out: %1."), leftOut.join(tr(", ")));
    }
    headings_ << Sentences::join(note);
}

void RowReader::skip(const Line& line) {
    if (skipped_.size() == ColumnFinder::mostTitles) {
        throw BadInput(fill(
            tr("The first %1 lines hold no row. A row begins with two piles, such as “5, 16”."),
            ColumnFinder::mostTitles));
    }
    skipped_ << fill(tr("Skipped line %1, “%2”."), line.number,
                     Input::excerpt(line.filledTexts().join(u' ').simplified()));
}

} // namespace coin
