#include "engine/random.h"
#include "tests/support/area.h"
#include "ui/model/sets/rows/row_reader.h"
#include "ui/model/text/language.h"

#include <map>

using namespace coin;

namespace {

/// A table as some teacher might make it, and what they meant by it.
class MadeTable {
public:
    explicit MadeTable(Random& random) : random_(random) {
        if (random.below(2) == 0) {
            writeList();
        } else {
            writeColumns();
        }
    }

    [[nodiscard]] QString text() const { return lines_.join(u'\n'); }

    std::map<Count, Coins> meant; ///< By the number of the line.
    /// What the teacher would answer. Empty where the piles have no columns of their own.
    std::optional<Layout> layout;
    bool certain = true; ///< The manual promises that it is read at once.

private:
    QString pick(const QStringList& choices) { return choices[random_.below(choices.size())]; }
    QString pickSeparator() { return pick({",", ", ", "\t", ";", " | ", " ", "，", "、"}); }

    Coins nextPiles() {
        const Count most = random_.below(3) == 0 ? 2'000 : 60;
        Coins piles{random_.below(most), random_.below(most)};
        if (piles.first == 75 || piles.second == 75) {
            piles = {5, 16}; // The coins' own values would be asked about, and then left out.
        }
        return meant[lines_.size() + 1] = piles;
    }

    void writeTitles() {
        for (Count titles = random_.below(3); titles > 0; --titles) {
            lines_ << pick({"Homework", "Monday, period 3", "Class 7B", "2026-12-31", "第 3 周",
                            "Coin game: who wins?", "Year 10\tRoom 75", "The 75 and 10 game"});
        }
    }

    /// A heading of any length, with a separator of its own. It may well swap the piles.
    void writeOwnHeading() {
        const QStringList names =
            pick({"Right|Left", "Right pile|Left pile", "右堆|左堆", "Dimes|Quarters|Notes",
                  "The ones on the right|The ones on the left|What to ask the class", "10|75"})
                .split(u'|');
        lines_ << names.join(random_.below(2) == 0 ? pickSeparator()
                                                   : pick({"/", "和", " and ", " - "}));
    }

    /// Typed by hand.
    void writeList() {
        if (random_.below(3) == 0) {
            writeTitles();
        }
        const bool swapped = random_.below(4) == 0;
        if (swapped) {
            writeOwnHeading();
        }
        const QStringList plainForms{"%1, %2", "%1 %2",  "(%1, %2)", "%1 and %2",
                                     "%1\t%2", "%1和%2", "%1，%2"};
        const QStringList wordyForms{
            "%1 vs %2",         "%1 75s and %2 10s", "%1 75 coins and %2 10 coins",
            "%1 big, %2 small", "%1 × 75, %2 × 10",  "%1 of 75, %2 of 10"};
        const QString form = pick(random_.below(3) == 0 ? wordyForms : plainForms);
        QString label = pick(
            {"", "", "", "", "- ", "• ", "N. ", "N) ", "(N) ", "N ", "N, ", "N，", "N、", "QN: "});
        const QString remark = pick({"", "", "", "", " Who wins?", " who wins?", ", Why?",
                                     " 谁赢？", " tens", " (2, 7)", " or 2 and 7?", ", 4 turns?"});
        if (form.contains(u'\t')) { // Among tabs, `2 251` and `2,251` are each one number.
            label.replace("N ", "N\t").replace("N，", "N\t");
        }
        certain = lines_.isEmpty() && plainForms.contains(form) && !label.contains(u'N') &&
                  remark.isEmpty();
        for (Count row = 1, rows = 1 + random_.below(5); row <= rows; ++row) {
            Coins piles = nextPiles();
            if (swapped) {
                std::swap(piles.first, piles.second);
            }
            lines_ << QString(label).replace(u'N', QString::number(row)) +
                          form.arg(piles.first).arg(piles.second) + remark;
        }
    }

    /// Under a heading that may be unknown, in any order, among other columns.
    void writeColumns() {
        writeTitles();
        const QString separator = pickSeparator();
        const QStringList known{"x|y", "75s|10s", "Gold|Silver", "第一堆|第二堆"};
        const QString names = pick(
            known + QStringList{"Pile of 75|Pile of 10", "Coins (75)|Coins (10)", "A|B",
                                "x value|y value", "n1|n2", "75|10", "大|小", "Large ones|Tens",
                                "75s|The others", "Quarters|Dimes", "$0.75|$0.10"});
        const QStringList pileNames = names.split(u'|');
        QStringList heading = pileNames;
        for (const char* extra : {"No.", "Pupil", "Turns", "Label", "Question", "Winner"}) {
            if (random_.below(4) == 0) {
                heading << extra;
            }
        }
        for (qsizetype left = heading.size(); left > 1; --left) {
            heading.swapItemsAt(left - 1, random_.below(left));
        }
        lines_ << heading.join(separator);
        certain = known.contains(names) && separator != " ";
        layout = {{.first = heading.indexOf(pileNames[0]), .second = heading.indexOf(pileNames[1])},
                  std::size_t(lines_.size())};
        for (Count row = 1, rows = 1 + random_.below(5); row <= rows; ++row) {
            const Coins piles = nextPiles();
            const QMap<QString, QString> values{
                {pileNames[0], QString::number(piles.first)},
                {pileNames[1], QString::number(piles.second)},
                {"No.", QString::number(row)},
                {"Pupil", "Mia"},
                {"Turns", QString::number(std::min(piles.first, piles.second / 4))},
                {"Label", QString(QChar(u'A' + static_cast<int>(row)))},
                {"Question", "Why?"},
                {"Winner", "Bob"}};
            QStringList cells;
            for (const QString& name : std::as_const(heading)) {
                cells << values[name];
            }
            lines_ << cells.join(separator);
        }
    }

    Random& random_;
    QStringList lines_;
};

/// Empty if the reader asks, and the table has no answer.
std::optional<RowReader> readAsTheTeacherWould(const MadeTable& table, bool& asked) {
    const Coins values = Rules::classic().values();
    const RowReader::Limits limits{maxTablePile, SetDraft::mostRows};
    try {
        return RowReader(table.text(), values, limits);
    } catch (const UncertainRows&) {
        asked = true;
    }
    if (!table.layout) {
        return std::nullopt;
    }
    return RowReader(table.text(), values, limits, table.layout);
}

} // namespace

/// The reader may ask or flag. It must never give other piles than were meant, or lose any.
class MisreadTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setLanguage("en"); }

    void noOrdinaryTableGivesOtherPiles() {
        constexpr int tables = 10'000;
        Random random(26 + std::uint64_t(qEnvironmentVariableIntValue("COIN_SEED")));
        int certain = 0;
        for (int count = 0; count < tables; ++count) {
            const MadeTable table(random);
            bool asked = false;
            const std::optional<RowReader> reader = readAsTheTeacherWould(table, asked);
            // A reader that flagged or asked about everything would pass the other checks.
            QVERIFY2(!(table.certain && asked), qPrintable(table.text()));
            certain += table.certain ? 1 : 0;
            if (!reader) {
                continue;
            }
            for (const ReadRow& row : reader->all()) {
                if (row.cells.fault.isEmpty()) {
                    QVERIFY2(table.meant.contains(row.line), qPrintable(table.text()));
                    QVERIFY2(table.meant.at(row.line) == row.piles, qPrintable(table.text()));
                } else {
                    QVERIFY2(!table.certain, qPrintable(table.text()));
                }
            }
            for (const auto& each : table.meant) {
                QVERIFY2(std::ranges::count(reader->all(), each.first, &ReadRow::line) == 1,
                         qPrintable(table.text()));
            }
        }
        QVERIFY2(certain > tables / 10, QByteArray::number(certain));
    }
};

TEST_AREA(MisreadTest)
#include "misread_test.moc"
