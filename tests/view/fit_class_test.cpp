#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "ui/model/lessons/lessons.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/language.h"

using namespace coin;

/// Walks every page of the lessons, of a set and of the demonstration.
class FitClassTest : public QObject {
    Q_OBJECT

    static constexpr int mostPresses = 120;

private slots:
    void everyScreenFitsAndIsNamed_data() {
        QTest::addColumn<QString>("language");
        QTest::addColumn<QSize>("size");
        QTest::addColumn<bool>("presented");
        for (const char* language : {"en", "zh"}) {
            QTest::addRow("%s laptop", language) << language << QSize(1024, 570) << false;
            QTest::addRow("%s small", language) << language << QSize(800, 570) << false;
            QTest::addRow("%s projector", language) << language << QSize(1024, 768) << true;
            QTest::addRow("%s 4K", language) << language << QSize(3840, 2160) << true;
        }
    }

    void everyScreenFitsAndIsNamed() {
        QFETCH(const QString, language);
        QFETCH(const QSize, size);
        QFETCH(const bool, presented);
        Desk desk;
        setLanguage(language);
        desk.settings.set(&Preferences::language, language);
        PositionSet wordy{QString(SetFile::longestTitle, u'n'), Rules::fourWays(), Task::Win, {}};
        wordy.positions.assign(SetFile::mostPositions,
                               {{9'999, 10'000}, QString("Why not? ").repeated(22), "Because."});
        auto& all = desk.activities.enter<Lessons>();
        presented ? desk.presentAt(size) : desk.window.resize(size);
        const auto walk = [&](int presses) {
            for (; presses > 0; --presses) {
                QCoreApplication::processEvents();
                QVERIFY2(desk.flaw().isEmpty(),
                         qPrintable(desk.flaw() + " at " + all.moment().headline));
                for (const QWidget* widget :
                     desk.window.centralWidget()->findChildren<QWidget*>()) {
                    QVERIFY2(!widget->isVisible() || widget->focusPolicy() == Qt::NoFocus ||
                                 widget->focusProxy() != nullptr ||
                                 !(widget->accessibleName() + widget->property("text").toString())
                                      .isEmpty(),
                             widget->metaObject()->className());
                }
                presses = all.allows(intent::Next{}) ? presses : 0;
                desk.press(Qt::Key_PageDown);
                desk.wait();
            }
        };
        for (int lesson = 1; lesson <= Lessons::lessonCount(); ++lesson) {
            all.openLesson(lesson);
            walk(mostPresses);
        }
        all.openSet(wordy, {});
        all.goToStep(SetFile::mostPositions);
        walk(mostPresses);
        for (const Rules& rules : {Rules::classic(Ending::LastMoveLoses), Rules::twoWays()}) {
            for (const Coins piles : {Coins{}, Coins{7, 30}, Coins{9'999, 9'999}}) {
                all.demonstrate(Match(rules, piles));
                walk(mostPresses);
            }
        }
        all.demonstrate(Match(Rules::classic(Ending::LastMoveLoses), {5, 20}, Player::Bob));
        walk(mostPresses);
        wordy.title = "Monday, 7B";
        for (Count set = 0; set < OwnSets::mostFiles; ++set) {
            all.openSet(wordy, asText(set));
        }
        all.openSet(wordy, {});
        all.send(intent::GoHome{});
        walk(1);
    }
};

TEST_AREA(FitClassTest)
#include "fit_class_test.moc"
