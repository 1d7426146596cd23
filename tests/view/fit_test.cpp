#include "tests/support/area.h"
#include "tests/support/tour.h"
#include "ui/model/text/language.h"
#include "ui/view/controls/button.h"
#include "ui/view/draw/canvas.h"
#include "ui/view/table/player_card.h"

#include <QApplication>
#include <QFontDatabase>
#include <QScopeGuard>

using namespace coin;

class FitTest : public QObject {
    Q_OBJECT

private slots:
    // The widest of the usual fonts, and the one that a minimal system has.
    void initTestCase() { QApplication::setFont(QFont("DejaVu Sans", 9)); }

    void everyScreenFits_data() {
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("presented");
        QTest::addColumn<QString>("language");
        QTest::newRow("smallest") << QSize(792, 564) << false << "en";
        QTest::newRow("small") << QSize(1024, 570) << false << "en";
        QTest::newRow("small, Chinese") << QSize(1024, 570) << false << "zh";
        QTest::newRow("projector") << QSize(1024, 768) << true << "en";
        QTest::newRow("projector, Chinese") << QSize(1024, 768) << true << "zh";
        QTest::newRow("upright") << QSize(600, 1066) << true << "en";
        QTest::newRow("scaled laptop") << QSize(911, 512) << true << "en";
        QTest::newRow("wide projector") << QSize(1280, 720) << true << "en";
    }
    void everyScreenFits() {
        QFETCH(const QSize, size);
        QFETCH(const bool, presented);
        QFETCH(const QString, language);
        Desk desk;
        setLanguage(language);
        desk.settings.set(&Preferences::language, language);
        QCoreApplication::processEvents();
        presented ? desk.presentAt(size) : desk.window.resize(size);
        tour(desk, [&] {
            const QString flaw = desk.flaw();
            QVERIFY2(flaw.isEmpty(), qPrintable(flaw));
            QCOMPARE(desk.find(MainWindow::tr("Exit full screen")) != nullptr, presented);
        });
    }

    // Most steps of a drag leave the scale as it is, so each view must follow its own size.
    void aWindowThatIsWidenedIsLaidOutAsOneThatWasRescaled() {
        Desk desk;
        const auto placesAfter = [&](QSize before) {
            for (const QSize size : {before, QSize(1500, 600)}) {
                desk.window.resize(size);
                settleLayouts();
            }
            QList<QRect> places;
            for (const QWidget* widget : desk.window.findChildren<QWidget*>()) {
                places << (widget->isVisible() && !widget->inherits("coin::Flights")
                               ? widget->geometry()
                               : QRect());
            }
            return places;
        };
        tour(desk, [&] {
            const QList<QRect> rescaled = placesAfter({1500, 700});
            QCOMPARE(placesAfter({1100, 600}), rescaled);
        });
    }

    void oneLineIsWholeHoweverTallItsFont() {
        const QFont usual = QApplication::font();
        const auto restore = qScopeGuard([&] { QApplication::setFont(usual); });
        for (const QString& family : QFontDatabase::families(QFontDatabase::Latin).mid(0, 20)) {
            QApplication::setFont(QFont(family, 9));
            Desk desk;
            desk.window.resize(1366, 720);
            QVERIFY2(desk.shows("You"), qPrintable(family));
        }
    }

    void aPlayersFocusRingCrossesNoneOfTheCardsWords() {
        const Desk desk;
        auto* card = desk.shown<PlayerCard>();
        const QImage plain = card->grab().toImage();
        card->setFocus(Qt::TabFocusReason);
        const QImage focused = card->grab().toImage();
        QVERIFY(focused != plain);
        const QRect words = card->layout()->contentsRect();
        QCOMPARE(focused.copy(words), plain.copy(words));
    }

    // Only a heading is kept as a picture, so body type of the same pixel size is the reference.
    void aLargeHeadingLooksLikeTextThatIsDrawnAfresh() {
        const auto drawn = [](const QString& text, Type type, qreal ratio) {
            Look look = Look::felt();
            look.unit = 80 / type.size;
            const QSize size(500, 200);
            QImage image(size * ratio, QImage::Format_RGB32);
            image.setDevicePixelRatio(ratio);
            image.fill(look.ground);
            Canvas(&image, look).text(QRect({}, size), text, type);
            return image;
        };
        const auto largestDifference = [](const QImage& one, const QImage& other) {
            int largest = 0;
            for (qsizetype index = 0; index < one.sizeInBytes(); ++index) {
                largest = std::max(largest, std::abs(one.bits()[index] - other.bits()[index]));
            }
            return largest;
        };
        constexpr int rounding = 12;
        for (const qreal ratio : {1.0, 2.0}) {
            for (const QColor colour : {Qt::white, Qt::yellow}) {
                for (const QString text : {"66", "88", "jẪgǺf", "谁会赢"}) {
                    const QImage heading = drawn(text, {largeType, colour, true}, ratio);
                    const QImage afresh = drawn(text, {bodyType, colour, true}, ratio);
                    QVERIFY(afresh != drawn("", {bodyType, colour, true}, ratio));
                    QVERIFY2(largestDifference(heading, afresh) <= rounding, qPrintable(text));
                }
            }
        }
    }

    void aWhiteboardCanLeaveTheFullScreenInEveryActivity() {
        Desk desk;
        for (Activity* activity : desk.activities.all()) {
            desk.click(activity->title());
            desk.click("Present");
            desk.click("Exit full screen");
            QVERIFY(!desk.window.presenting());
        }
    }
};

TEST_AREA(FitTest)
#include "fit_test.moc"
