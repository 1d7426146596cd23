#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/scratch.h"
#include "tests/support/tour.h"
#include "ui/model/text/fill.h"

#include <QtWidgets>

using namespace coin;

namespace {

QStringList placeholders(const QString& text) {
    static const QRegularExpression placeholder(R"(%\d)");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text)) {
        found << match.captured();
    }
    found.sort();
    found.removeDuplicates();
    return found;
}

/// The sources whose translation is missing, stale, or has other placeholders.
QStringList faultsIn(const QString& path) {
    QXmlStreamReader xml(Files::read(path));
    QStringList faults;
    QString source;
    while (!xml.atEnd()) {
        xml.readNext();
        if (xml.isStartElement() && xml.name() == u"source") {
            source = xml.readElementText();
        } else if (xml.isStartElement() && xml.name() == u"translation") {
            const bool finished = !xml.attributes().hasAttribute("type");
            const QString text = xml.readElementText(QXmlStreamReader::IncludeChildElements);
            if (!finished || text.trimmed().isEmpty() ||
                placeholders(text) != placeholders(source)) {
                faults << source;
            }
        }
    }
    return source.isEmpty() ? QStringList{"no messages at all"} : faults;
}

} // namespace

class LanguageTest : public QObject {
    Q_OBJECT

private slots:
    void everySentenceIsTranslated() {
#ifdef Q_OS_WIN
        QSKIP("A cross build has no lupdate for Windows.");
#endif
        const Scratch scratch;
        for (const QString name : {"coin-game_zh_CN.ts", "coin-game_en.ts"}) {
            const QString copy =
                scratch.file(name, Files::read(COIN_SOURCE "/resources/translations/" + name));
            const QString source = COIN_SOURCE;
            QStringList arguments{"-silent",      "-I",  source, source + "/app",
                                  source + "/ui", "-ts", copy};
            if (name.contains("_en")) {
                arguments.prepend("-pluralonly");
            }
            QCOMPARE(QProcess::execute(COIN_LUPDATE, arguments), 0);
            QCOMPARE(faultsIn(copy), QStringList());
        }
    }

    void theLanguageChangesWithoutARestart() {
        Desk desk;
        desk.choose("简体中文");
        EVENTUALLY(desk.window.windowTitle() == "硬币游戏");
        QCoreApplication::processEvents();
        SHOWS(desk, "Alice 将获胜");
        QCOMPARE(QDialogButtonBox(QDialogButtonBox::Cancel).buttons().first()->text().left(2),
                 "取消");
        desk.press(Qt::Key_F1);
        QVERIFY(desk.shown<QTextBrowser>()->toPlainText().contains("和电脑玩"));
        desk.choose("English");
        EVENTUALLY(desk.shown<QTextBrowser>()->toPlainText().contains("Play the computer"));
        SHOWS(desk, "Alice will win");
    }

    void chineseHasSpacesOnlyBesideDigitsAndLatin() {
        QCOMPARE(fill("轮到 %1 取 %2", "Bob", 4), "轮到 Bob 取 4");
        QCOMPARE(fill("轮到 %1 取，%1 将获胜", "小林"), "轮到小林取，小林将获胜");
        QCOMPARE(fill("取 %1 和 %2 吧", "1 枚", "左边的 4"), "取 1 枚和左边的 4 吧");
        QCOMPARE(fill("留给 %1", "小 林"), "留给小 林");
        QCOMPARE(fill("Then %1 wins", "小林"), "Then 小林 wins");
    }

    void chineseHasNoEnglishAndNoStrayMarks() {
        static const QRegularExpression english("(?!Alice|Bob|min|Ctrl|Shift)\\b[A-Za-z]{3,}");
        // A range, since which marks \p{Han} includes depends on the version of Unicode.
        static const QRegularExpression stray(
            "[一-龥] [一-龥。，、：；？！]|[。，：；？！] |[一-龥][.,:;?!]");
        Desk desk;
        desk.choose("简体中文");
        tour(desk, [&] {
            QCOMPARE(english.match(PaintedText(desk.window).text + desk.unpainted()).captured(),
                     QString());
            const QString spoken = desk.unpainted() + u'\n' + desk.announced();
            QVERIFY2(!spoken.contains(stray),
                     qPrintable(stray.match(spoken).captured() + " in " + spoken));
        });
    }

    void buttonsThatDifferHaveDifferentNamesInChinese() {
        const Desk desk;
        desk.choose("简体中文");
        QCOMPARE(QCoreApplication::translate("coin::Play", "New deal"), "换个局面");
        QCOMPARE(QCoreApplication::translate("coin::ClassPage", "Other piles…"), "自选局面…");
        QCOMPARE(QCoreApplication::translate("coin::Activity", "Play"), "对战");
        QCOMPARE(QCoreApplication::translate("coin::ChooserPage", "Play"), "开始");
        QCOMPARE(QCoreApplication::translate("coin::MapView", "Back"), "返回");
        QCOMPARE(QCoreApplication::translate("coin::Menus", "Back"), "上一页");
    }

    void chineseAsksForItsOwnLetterForms() {
        const Desk desk;
        desk.choose("简体中文");
        EVENTUALLY(QApplication::font().families().contains("Noto Sans CJK SC"));
        desk.choose("English");
        EVENTUALLY(QApplication::font().families().size() == 1);
    }
};

TEST_AREA(LanguageTest)
#include "language_test.moc"
