#include "engine/random.h"
#include "tests/support/area.h"
#include "tests/support/scratch.h"
#include "ui/model/files/json_field.h"
#include "ui/model/sets/rows/row_reader.h"
#include "ui/model/sets/spreadsheet.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/language.h"

#include <QRegularExpression>
#include <QStringEncoder>
#include <QTest>

using namespace coin;

namespace {

RowReader rowsIn(const QString& text) {
    return {text, Rules::classic().values(), {maxTablePile, SetDraft::mostRows}};
}

/// Each row as `x y|question|answer`, or as `!` and its line if it is flagged.
QString reading(const RowReader& rows) {
    QStringList read;
    for (const auto& [cells, piles, line] : rows.all()) {
        read << (cells.fault.isEmpty()
                     ? fill("%1 %2|%3|%4", QString::number(piles.first),
                            QString::number(piles.second), cells.question, cells.answer)
                     : fill("!%1", line));
    }
    return read.join(" / ");
}

/// The same, or `?` and its line if the reader asks.
QString reading(const QString& text) {
    try {
        return reading(rowsIn(text));
    } catch (const UncertainRows& unknown) {
        return fill("?%1", unknown.line.number);
    }
}

template <typename List>
auto anyOf(const List& list, Random& random) {
    return list[random.below(list.size())];
}

QString spelt(Count pile, QChar separator, Random& random) {
    const QString digits = QString::number(pile);
    QString wide = digits;
    for (QChar& digit : wide) {
        digit = QChar(u'０' + digit.digitValue());
    }
    QStringList spellings{digits, digits + ".0", u'"' + digits + u'"', wide,
                          asText(pile).replace(u',', u'\u202F')};
    if (separator == u';') {
        spellings << digits + ",00";
    } else if (separator != u' ') {
        spellings << (separator == u'\t' ? asText(pile) : u'"' + asText(pile) + u'"');
    }
    return anyOf(spellings, random);
}

/// As one of many spreadsheets or people would write them.
QByteArray asSaved(const std::vector<Position>& positions, Random& random) {
    const QChar separator = anyOf(QString("\t,; "), random);
    const QString indent(separator == u' ' ? 0 : random.below(2), separator);
    const auto cell = [&](const QString& text) {
        const QString plain = spreadsheetCell(text);
        const bool quote =
            text.contains(separator) || hasDigit(text) || separator == u' ' || random.below(4) == 0;
        return quote && !plain.startsWith(u'"') ? u'"' + plain + u'"' : plain;
    };
    QStringList lines{""};

    // A heading can put the columns in any order, and add two that are to be left out.
    QList<int> order{0, 1, 2, 3};
    if (random.below(3) > 0) {
        const QStringList names = anyOf(QList<QStringList>{{"x", "y"},
                                                           {"75s", "10s"},
                                                           {"Pile x", "Pile Y"},
                                                           {"Coins of 75", "Tens"},
                                                           {"Number of\n75s", "Number of\n10s"}},
                                        random) +
                                  QStringList{"Question", "Answer", "No.", "Pupil"};
        order << (separator == u' ' ? QList<int>() : QList{4, 5});
        for (qsizetype left = separator == u' ' ? 2 : order.size(); left > 1; --left) {
            order.swapItemsAt(left - 1, random.below(left));
        }
        QStringList heading;
        for (const int column : order) {
            heading << cell(names[column]);
        }
        lines << anyOf(QStringList{"", "Homework for 7B", "第 3 周", "2026-12-26"}, random);
        lines << anyOf(QStringList{"", "Year 10, the 75 and 10 game", "Grade 10\tRoom 75"}, random);
        lines << indent + heading.join(separator);
    }
    for (const auto& [piles, question, answer] : positions) {
        const QStringList cells{spelt(piles.first, separator, random),
                                spelt(piles.second, separator, random),
                                cell(question),
                                cell(answer),
                                QString::number(lines.size()),
                                "Mia"};
        QStringList row;
        for (const int column : order) {
            row << cells[column];
        }
        lines << indent + row.join(separator);
        if (random.below(5) == 0) {
            lines << QString(random.below(4), separator);
        }
    }
    const auto encoding =
        anyOf(QList{QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE},
              random);
    const bool marked = encoding != QStringConverter::Utf8 || random.below(2) == 0;
    return QStringEncoder(encoding, marked ? QStringConverter::Flag::WriteBom
                                           : QStringConverter::Flag::Default)(
        lines.join(anyOf(QStringList{"\n", "\r\n", "\r"}, random)));
}

/// The first line that is not empty, and yet no row and not named as skipped. A line that goes on
/// from an open quotation mark belongs to the one before.
QString unaccountedIn(QString text, const RowReader& rows) {
    static const QRegularExpression content(R"([^\s,;|\x22\x{FEFF}])",
                                            QRegularExpression::UseUnicodePropertiesOption);
    bool quoting = false;
    for (Count number = 0;
         const QString& line : text.replace("\r\n", "\n").replace(u'\r', u'\n').split(u'\n')) {
        const QRegularExpression named(fill("(Skipped line|Line) %1\\b.*", ++number));
        const bool starts = std::ranges::count(rows.all(), number, &ReadRow::line) > 0 ||
                            (rows.skipped() + rows.headings()).indexOf(named) >= 0;
        if (!starts && !quoting && line.contains(content)) {
            return line;
        }
        quoting = line.contains(u'"') || (quoting && !starts);
    }
    return {};
}

std::vector<Position> somePositions(Random& random) {
    const QStringList questions{"",
                                "",
                                "Who wins?",
                                "If Bob starts, who; why?",
                                "\"Copy\" him",
                                "谁赢，为什么？",
                                "=1+1",
                                "-5",
                                "'@home",
                                "Try 1,2,3"};
    const QStringList answers{"", "", "Alice", "bob", "Alice, since 2 is even", "+4"};
    std::vector<Position> positions;
    for (Count count = 1 + random.below(6); count > 0; --count) {
        positions.push_back({{100 + random.below(9901), random.below(10'001)},
                             anyOf(questions, random),
                             anyOf(answers, random)});
    }
    return positions;
}

} // namespace

class RowsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setLanguage("en"); }

    void aRowIsRightOrFlagged_data() {
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("read");
        const std::vector<std::pair<QString, QString>> cases{
            {"5\t16\tWho wins?\tBob", "5 16|Who wins?|Bob"},
            {"x,y,winner\n0,0,Bob\n1,4,a", "0 0||Bob / 1 4||a"},
            {"x,y,Answer,Question\n5,16,Bob wins,Who?", "5 16|Who?|Bob wins"},
            {"x y winner\n5 16 Bob", "5 16||Bob"},
            {"5,16,Bob,as 4 is even", "?1"},
            {"5,16,A\n6,17,B\n7,18,C", "5 16||A / 6 17||B / 7 18|C|"},
            {"5 16 Who wins? Bob", "5 16|Who wins?|Bob"},
            {"75\t10\n5\t16", "?1"},
            {"x\ty\n75\t10\n5\t16", "75 10|| / 5 16||"},
            {"10s\t75s\n(coins)\t(coins)\n16\t5", "5 16||"},
            {"Coins of 10,Coins of 75\n16,5\n75s,10s\n2,7", "5 16|| / 2 7||"},
            {"5\t16\nTotal\t8\t20", "?2"},
            {"ten\t3\n5\t16\nsix\tten", "?1"},
            {"1,200,40\n1 200 4 800\n5 16 Try 1,2,3", "?1"},
            {"1,000\n1 000\n1,200 400\n1 200,400\n1 200 4 800 Why?", "?1"},
            {"75s\t5\t3\n10s\t16\t11", "?1"},
            {"1\t5\t16\n2\t7\t30", "?1"},
            {"5,16,\"a\tb\"\n,16,Why?\n2,7,Ｂｏｂ\n2,7,Alice.", "?2"},
            {"1,000\t4", "1000 4||"},
            {"1,000\t4\n5,0\t16", "!1 / 5 16||"},
            {"7,000;4\n1.000;4", "!1 / !2"},
            {"(5, 17)\nx = 2, y = 7\n[4,11]\tBob\nInput: x=1, y=4",
             "5 17|| / 2 7|| / 4 11||Bob / 1 4||"},
            {"y = 7, x = 2\n(5, 17), (2, 7)\n(5, 17, 3)", "?1"},
            {"5\t16\t\"Who\n7\t30\n2\t7\tA 6\"", "!1"},
            {"5,16,\"Who\r\nwins?\"\r\n7", "?3"},
            {"5, 16, If so, why?\n5, 16, Why?, Bob\n5,16,a,b,c", "!1 / 5 16|Why?|Bob / !3"},
            {"５，１６，谁赢", "5 16|谁赢|"},
            {"| x | y |\n|---|---|\n| 2 | 7 |", "2 7||"},
            {"５，１６，谁赢\n| 2 | 7 |", "?2"},
            {"\"Number of\n10s\",\"Number of\n75s\"\n7,2", "2 7||"},
            {"The 75 and 10 game\n5,16", "?1"},
            {"Grade 10\tRoom 75\n5\t16", "?1"},
            {"Pile y,Pile x\n16,5", "5 16||"},
            {"Number of 10s Number of 75s\n16 5", "5 16||"},
            {"Tens;Coins of 75\n16;5", "5 16||"},
            {"y (10s),x (75s)\n16,5", "5 16||"},
            {"10 分, 75 分\n16, 5", "5 16||"},
            {"# of 10s,No. of 75s\n7,2", "2 7||"},
            {"Number of 10p coins,How many 75s?\n7,2", "2 7||"},
            {"10s left,75s pile\n7,2", "2 7||"},
            {"Silver,Gold\n7,2", "2 7||"},
            {"Pile 2,Pile 1\n7,2", "2 7||"},
            {"10的个数,面值75\n7,2", "2 7||"},
            {"10s,The other ones\n7,2", "?1"},
            {"y = 7 x = 2\n5 16", "?1"},
            {"5,16\n2,7\nHomework\ny,x\n11,4", "5 16|| / 2 7|| / 4 11||"},
            {"2026,12,26\nx,y\n5,16", "5 16||"},
            {"25s,10s\n1,8", "?1"},
            {"x (10s),y (75s)\n1,8", "?1"},
            {"S 16 Bob\n2 7", "?1"},
            {"#REF!,#REF!\n2,7", "?1"},
            {"5、16\n2,7", "5 16|| / 2 7||"},
            {"Week 3\n2 7", "?1"},
            {"y (10s) x (75s)\n16 5", "5 16||"},
            {"Dimes Quarters Winner\n16 5 Bob", "?1"},
            {"Find the winner\n5 16", "?1"},
            {"Homework for week 3\n2 7", "?1"},
            {"Week 3\nx, y\n2 7", "2 7||"},
            {"Monday, period 3\n5, 16", "?1"},
            {"Monday, period 3\nx, y\n5, 16", "5 16||"},
            {"Pile of 10,Pile of 75\n16,5", "?1"},
            {"Coins (10),Coins (75)\n16,5", "?1"},
            {"y value,x value\n16,5", "?1"},
            {"Title\nDimes\tQuarters\n16\t5", "?1"},
            {"Tens,75\n16,5", "?1"},
            {"P2,P1\n16,5", "?1"},
            {"No.,10,75\n1,16,5", "?1"},
            {"x (25s),y (10s)\n5,16", "?1"},
            {"The 10s and then the 75s\n16 5", "?1"},
            {"Pile of 10, Pile of 75\n16\t5", "?1"},
            {"Dimes, Quarters\n(16, 5)", "?1"},
            {"Dimes,Quarters\n16,5\nx,y\n2,7", "?1"},
            {"y,x\n(16, 5)", "!2"},
            {"75,10", "75 10||"},
            {"75,10,Bob\n5,16,Bob", "75 10||Bob / 5 16||Bob"},
            {"Column1\tColumn2\n5\t16", "5 16||"},
            {"列1,列2\n5,16", "5 16||"},
            {"Column2,Column1\n16,5", "?1"},
            {"(5,16) (2,7)", "?1"},
            {"(5, 16) and (2, 7)", "?1"},
            {"x=5, y=16 x=2, y=7", "?1"},
            {"x=5,y=16,x=2,y=7", "?1"},
            {"1,5,16 tens", "?1"},
            {R"("1","5","16")", "?1"},
            {"5,16,115 is the target. Explain.", "?1"},
            {"5,16,\"115 is the target. Explain.\"", "5 16|115 is the target. Explain.|"},
            {"x,y,Question\n5,16,115 is the target.", "5 16|115 is the target.|"},
            {"5,16,4 turns or 5?", "?1"},
            {"5,16,Explain,Like 4 and 11", "?1"},
            {"5 and 16", "5 16||"},
            {"5、16", "5 16||"},
            {"- 5, 16\n• (2, 7)\n* 4 and 11", "5 16|| / 2 7|| / 4 11||"},
            {"-5, 16", "!1"},
            {"Name\tx\ty\tTurns\n-\t5\t16\t4", "5 16||"},
            {"5\u00A016\n2\u20037", "5 16|| / 2 7||"},
            {"\"(5, 17)\",Who wins?", "5 17|Who wins?|"},
            {"5;16\n2,7\n4,11", "?1"},
            {"5/16\n2,7", "?1"},
            {"5,16" + QString(16'000, u',') + "\n2,7", "5 16|| / 2 7||"},
            {"1 5 and 16\n2 7 and 30", "?1"},
            {"5,16\n2,7\n7,23,Total", "5 16|| / 2 7|| / !3"},
            {"Name,x,y\nMia,5,16\nTotal,5,16", "5 16|| / !3"},
            {"3\t40\tAlice wins", "3 40||Alice wins"},
            {"Q,75s,10s,Answer\n1,5,16,Bob", "5 16||Bob"},
            {"75s,10s,Turns,Winner\n5,16,4,Bob", "5 16||Bob"},
            {",x,y\n0,5,16\n1,2,7", "5 16|| / 2 7||"},
            {"x,y\n5,16,Why?,So.", "5 16|Why?|So."},
            {"5,16,\"Who wins?\n1, 2 or 3 turns?\",Bob", "5 16|Who wins? 1, 2 or 3 turns?|Bob"},
            {"4, 11, Who wins if Bob starts?, Alice", "4 11|Who wins if Bob starts?|Alice"},
            {"Tr\uFFFDs bien\nx,y\n5,16,Caf\uFFFD\n2,7", "!3 / 2 7||"},
            {"1, 2, 7 who wins?", "?1"},
            {"1 2 vs 7", "?1"},
            {"1，2，7 谁赢？", "?1"},
            {"9 75 coins and 8 10 coins", "?1"},
            {"1. 5, 16", "?1"},
            {"Right pile Left pile\n7 2", "?1"},
            {"Right/Left\n7,2", "?1"},
            {"右堆和左堆\n7和2", "?1"},
            {"5,16,Why?,4", "?1"},
            {"x,y\n5,16,4 turns or 5?,4", "5 16|4 turns or 5?|4"},
            {"x,y\n1,5,16", "!2"},
            {"x y\n1 5 16 Why?", "!2"},
            {"No. y x\n1. 16 5", "5 16||"},
            {"y, x\n16\t5", "5 16||"},
            {"x,y\n5,16\n,16\nten,3\nTotal,8,20\n2,7", "5 16|| / !3 / !4 / !5 / 2 7||"},
            {"1,000\n1,200 400\n1 200,400", "!1 / !2 / !3"}};
        for (const auto& [text, read] : cases) {
            QTest::newRow(qPrintable(text.simplified().left(60))) << text << read;
        }
    }

    void aRowIsRightOrFlagged() {
        QFETCH(const QString, text);
        QTEST(reading(text), "read");
    }

    void emptyRowsCountForNothing() {
        QCOMPARE(reading("1 4\n2 7\n5 16" + QString(1'000'000, u'\n')), "1 4|| / 2 7|| / 5 16||");
    }

    void whatHasNoRowsOrTooManyIsRefused() {
        const std::vector<std::pair<QString, QString>> cases{
            {"Dear all",
             "No rows were found. A row is two piles, such as “5, 16”, then perhaps a question and an answer."},
            {QString("Bob\n").repeated(101) + "x,y\n5,16",
             "Line 1, “Bob”, leaves it unclear which numbers are the piles. Correct that line, or head the piles' columns x and y."},
            {QString("1 4\n").repeated(401),
             "That would make more than 400 rows, and a set holds at most 200 positions."},
            {QString("a,").repeated(2'000'000) + "\n5,16",
             "Line 1 has more than 1,000 columns, which is too many to read."},
            {QString((4 << 20) + 1, u' '),
             "That is more than 4 MiB of text, which is too much to read."},
            {Files::decode(QByteArray("PK\3\4\0", 5)),
             "This is not plain text. Save the rows as CSV or text, in UTF-8."}};
        for (const auto& each : cases) {
            QCOMPARE(failureOf([&] { return rowsIn(each.first); }), each.second);
        }
    }

    void textInAnotherEncodingSaysHowToSaveIt() {
        QCOMPARE(rowsIn(Files::decode("5,16,Caf\xE9")).all()[0].cells.fault,
                 "Line 1: Some of the text cannot be read. Save the file as UTF-8.");
    }

    void knownRowsInManySpellingsAreReadBack() {
        Random random(17);
        for (int round = 0; round < 600; ++round) {
            const std::vector<Position> positions = somePositions(random);
            const QString text = Files::decode(asSaved(positions, random));
            std::vector<Position> read;
            const QString failure = failureOf([&] {
                read = RowReader(text, {75, 10}, {maxPile, maxPile, true}).positions(false);
            });
            QVERIFY2(read == positions, qPrintable(failure + u'\n' + text));
            QCOMPARE(unaccountedIn(text, rowsIn(text)), QString());
        }
    }

    void mutatedRowsAreAccountedForAndGiveASetThatOpensAgain() {
        Random random(18);
        const QByteArrayList scraps =
            QByteArray("\"/\"\"/(/)/x=/,/;/|/-/./0/9/'/\xFF\xFE/\xE2\x80\xAE/\t/\r/\n/ /")
                .split('/');
        int sets = 0;
        for (int round = 0; round < 1'200; ++round) {
            QByteArray bytes = asSaved(somePositions(random), random);
            for (Count edits = 1 + random.below(6); edits > 0; --edits) {
                bytes.replace(random.below(bytes.size() + 1), random.below(3),
                              anyOf(scraps, random));
            }
            SetDraft draft = SetDraft::of({});
            std::ignore = failureOf([&] {
                const RowReader rows = rowsIn(Files::decode(bytes));
                QCOMPARE(unaccountedIn(Files::decode(bytes), rows), QString());
                for (const ReadRow& row : rows.all()) {
                    draft.rows.push_back(row.cells);
                }
            });
            QCOMPARE(SetDraft::read(JsonField::parse(draft.text())), draft);
            if (const PositionSet set = draft.findings().set; !set.positions.empty()) {
                ++sets;
                QCOMPARE(SetFile::read(JsonField::parse(SetFile::text(set))), set);
            }
        }
        QVERIFY(sets > 240);
    }

    void oneBadByteTaintsAllTextOutsideAscii() {
        const QString text = Files::decode(
            "5,16,\xCB\xAD\xD3\xAE?\n2,7,\xCE\xAA\xCA\xB2\xC3\xB4\xA3\xBF\n4,11,Why?");
        QCOMPARE(reading(text), "!1 / !2 / 4 11|Why?|");
        QCOMPARE(RowReader(text, {75, 10}, {maxPile, maxPile, true}).positions(false).size(), 3U);
    }

    void theColumnsThatWereTakenAndLeftAreNamed() {
        const RowReader rows = rowsIn("Monday\n,Name,10s,75s,Winner\n1,Mia,16,5,Bob");
        QCOMPARE(rows.skipped(), QStringList{"Skipped line 1, “Monday”."});
        QCOMPARE(
            rows.headings(),
            QStringList{
                "Line 2 is the heading. Columns taken: 10s, 75s, Winner. Columns left out: Name."});
    }

    void aFlagSaysWhatToDo() {
        QCOMPARE(rowsIn("1.5, 16").all().at(0).cells.fault,
                 "Line 1: “1.5” is a fraction. Use a whole number from 0 to 10,000.");
        QCOMPARE(
            rowsIn("x,y\n1,5,16").all().at(0).cells.fault,
            "Line 2: A number stands in the place of the question, and it may be a pile. Check the piles, and correct the row.");
    }

    void uncertainRowsAreReadAsTheTeacherSays() {
        const Layout layout{{.first = 2, .second = 1, .question = 4, .answer = 3}, 2};
        const RowReader rows("Monday, period 3\nNo.,Dimes,Quarters,Key,Ask\n1,16,5,So.,Why?",
                             {75, 10}, {maxTablePile, SetDraft::mostRows}, layout);
        QCOMPARE(reading(rows), "5 16|Why?|So.");
        QCOMPARE(rows.skipped(), (QStringList{"Skipped line 1, “Monday period 3”.",
                                              "Skipped line 2, “No. Dimes Quarters Key Ask”."}));
    }

    void anUnknownHeadingInAnotherEncodingSaysBoth() {
        const QString text =
            Files::decode("\xB5\xDA\xB6\xFE\xB6\xD1,\xB5\xDA\xD2\xBB\xB6\xD1\n12,3\n7,2");
        QCOMPARE(reading(text), "?1");
        QVERIFY(
            failureOf([&] { return rowsIn(text); })
                .endsWith(
                    "head the piles' columns x and y. Some of that line cannot be read. Save the file as UTF-8."));
    }

    void textThatASpreadsheetWouldConvertIsGuarded() {
        for (const QString text :
             {"=1+1", "＝1+1", "＋1", "－A1", "＠x", " @x", "7 May", "1e5", "True"}) {
            QCOMPARE(spreadsheetCell(text), u'\'' + text);
            QCOMPARE(cellText(spreadsheetCell(text)), text.trimmed());
        }
        QCOMPARE(spreadsheetCell("Class 7B"), "Class 7B");
    }
};

TEST_AREA(RowsTest)
#include "rows_test.moc"
