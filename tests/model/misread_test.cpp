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
        separator_ = pick({",", ", ", "\t", ";", " | ", " ", "，", "、"});
        for (Count titles = random.below(3); titles > 0; --titles) {
            lines_ << pick({"Homework", "Monday, period 3", "Class 7B", "2026-12-31", "第 3 周", "",
                            "Coin game: who wins?", "Year 10\tRoom 75", "The 75 and 10 game"});
        }
        if (random.below(4) == 0) {
            writeList();
        } else {
            writeColumns();
        }
    }

    [[nodiscard]] QString text() const { return lines_.join(u'\n'); }

    std::map<Count, Coins> meant; ///< By the number of the line.
    PileColumns columns;

private:
    QString pick(const QStringList& choices) { return choices[random_.below(choices.size())]; }

    Coins nextPiles() {
        const Count most = random_.below(3) == 0 ? 2'000 : 60;
        Coins piles{random_.below(most), random_.below(most)};
        if (piles.first == 75 || piles.second == 75) {
            piles = {5, 16}; // The coins' own values would be asked about, and then left out.
        }
        return meant[lines_.size() + 1] = piles;
    }

    /// Typed by hand, with no heading.
    void writeList() {
        const QString form =
            pick({"%1, %2", "%1 %2", "(%1, %2)", "x = %1, y = %2", "%1 and %2", "%1\t%2"});
        QString label = pick({"", "", "- ", "• ", "N. ", "N) ", "(N) ", "N ", "N、", "QN: "});
        QString remark = pick({"", "", " Who wins?", ", Why?", " tens", " (2, 7)"});
        if (form.contains(u'\t')) { // Among tabs, `2 251` is one number.
            label.replace("N ", "N\t");
            remark.replace(" W", "\tW");
        }
        for (Count row = 1, rows = 1 + random_.below(5); row <= rows; ++row) {
            const Coins piles = nextPiles();
            lines_ << QString(label).replace(u'N', QString::number(row)) +
                          form.arg(piles.first).arg(piles.second) + remark;
        }
    }

    /// Under a heading that may be unknown, in any order, among other columns.
    void writeColumns() {
        QStringList pileNames =
            pick({"x|y", "75s|10s", "Gold|Silver", "第一堆|第二堆", "Pile of 75|Pile of 10",
                  "Coins (75)|Coins (10)", "x value|y value", "A|B", "n1|n2", "75|10", "大|小",
                  "Large ones|Tens", "75s|The others", "Quarters|Dimes", "$0.75|$0.10"})
                .split(u'|');
        // Where only spaces part them, many words that name neither pile read as a title.
        const bool spaced = separator_ == " ";
        if (spaced) {
            pileNames = pick({"x|y", "75s|10s", "75|10", "Gold|Silver", "A|B", "Quarters|Dimes"})
                            .split(u'|');
        }
        const bool roomForMore = !spaced || !QStringList{"A", "Quarters"}.contains(pileNames[0]);
        QStringList heading = pileNames;
        for (const char* extra : {"No.", "Pupil", "Turns", "Label", "Question", "Winner"}) {
            if (roomForMore && random_.below(4) == 0) {
                heading << extra;
            }
        }
        for (qsizetype left = heading.size(); left > 1; --left) {
            heading.swapItemsAt(left - 1, random_.below(left));
        }
        columns = {heading.indexOf(pileNames[0]), heading.indexOf(pileNames[1])};
        lines_ << heading.join(separator_);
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
            lines_ << cells.join(separator_);
        }
    }

    Random& random_;
    QString separator_;
    QStringList lines_;
};

} // namespace

/// The reader may ask, flag or refuse. It must never give other piles than were meant, or lose any.
class MisreadTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { setLanguage("en"); }

    void noOrdinaryTableGivesOtherPiles() {
        constexpr int tables = 5'000;
        const Coins values = Rules::classic().values();
        const RowReader::Limits limits{maxTablePile, SetDraft::mostRows};
        Random random(26);
        int asked = 0;
        int readWhole = 0;
        for (int count = 0; count < tables; ++count) {
            const MadeTable table(random);
            std::optional<RowReader> reader;
            try {
                reader.emplace(table.text(), values, limits);
            } catch (const UnknownHeading&) {
                ++asked;
                reader.emplace(table.text(), values, limits, table.columns);
            } catch (const BadInput&) {
                continue;
            }
            std::size_t right = 0;
            for (const ReadRow& row : reader->all()) {
                if (row.cells.fault.isEmpty()) {
                    QVERIFY2(table.meant.contains(row.line), qPrintable(table.text()));
                    QVERIFY2(table.meant.at(row.line) == row.piles, qPrintable(table.text()));
                    ++right;
                }
            }
            for (const auto& each : table.meant) {
                QVERIFY2(std::ranges::count(reader->all(), each.first, &ReadRow::line) == 1,
                         qPrintable(table.text()));
            }
            readWhole += right == table.meant.size() ? 1 : 0;
        }
        // A reader that flagged or asked about everything would pass the checks above.
        QVERIFY2(readWhole > tables * 7 / 10, QByteArray::number(readWhole));
        QVERIFY2(asked < tables * 7 / 10, QByteArray::number(asked));
    }
};

TEST_AREA(MisreadTest)
#include "misread_test.moc"
