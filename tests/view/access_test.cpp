#include "tests/support/area.h"
#include "tests/support/desk.h"
#include "tests/support/tour.h"
#include "ui/view/draw/look.h"
#include "ui/view/table/turn_row_view.h"

#include <QtWidgets>

using namespace coin;

namespace {

QStringList unnamed(const Desk& desk) {
    QStringList classes;
    for (QWidget* widget : desk.window.centralWidget()->findChildren<QWidget*>()) {
        const bool painted =
            QByteArray(widget->metaObject()->className()).startsWith("coin::") &&
            !widget->inherits("coin::Background") && !widget->inherits("coin::Label") &&
            !widget->inherits("coin::Toolbar") && !widget->inherits("coin::Stepper") &&
            !widget->inherits("coin::Flights");
        if (widget->isVisible() && (painted || widget->focusPolicy() != Qt::NoFocus) &&
            QAccessible::queryAccessibleInterface(widget)->text(QAccessible::Name).isEmpty()) {
            classes << widget->metaObject()->className();
        }
    }
    return classes;
}

double contrast(const QColor& a, const QColor& b) {
    const auto brightness = [](const QColor& colour) {
        const auto linear = [](double c) {
            return c <= 0.04045 ? c / 12.92 : std::pow((c + 0.055) / 1.055, 2.4);
        };
        return 0.2126 * linear(colour.redF()) + 0.7152 * linear(colour.greenF()) +
               0.0722 * linear(colour.blueF()) + 0.05;
    };
    return std::max(brightness(a) / brightness(b), brightness(b) / brightness(a));
}

} // namespace

class AccessTest : public QObject {
    Q_OBJECT

private slots:

    void everyControlAndPaintedViewHasAName() {
        Desk desk;
        const QAccessibleInterface* banner =
            QAccessible::queryAccessibleInterface(desk.shown("coin::Banner"));
        QCOMPARE(banner->text(QAccessible::Name), "Alice will win");
        QCOMPARE(banner->text(QAccessible::Value), "5 turns is odd, so Alice wins.");
        tour(desk, [&] { QCOMPARE(unnamed(desk), QStringList()); });
    }

    void tabVisitsEverythingInOrderAndShowsWhere() {
        Desk desk;
        QStringList visited;
        for (int stop = 0; stop < 10; ++stop) {
            const QImage before = desk.window.grab().toImage();
            desk.press(Qt::Key_Tab);
            QVERIFY(desk.window.grab().toImage() != before);
            visited << QAccessible::queryAccessibleInterface(desk.window.focusWidget())
                           ->text(QAccessible::Name)
                           .simplified();
        }
        QCOMPARE(
            visited.join('|'),
            "Pile of 10s|Number of 75s|Number of 10s|Turns|Group|Take 1 × 75 + 4 × 10|Alice|Bob|Prediction|Pile of 75s");
    }

    void tabReachesEveryControlOfEveryPageBothWays() {
        Desk desk(friends({10, 40}, Rules::twoWays()));
        for (const Qt::Key page : {Qt::Key_1, Qt::Key_N, Qt::Key_2, Qt::Key_3, Qt::Key_4}) {
            desk.press(page, Qt::ControlModifier);
            for (const Qt::Key key : {Qt::Key_Tab, Qt::Key_Backtab}) {
                QList<QWidget*> left = desk.window.centralWidget()->findChildren<QWidget*>();
                left.removeIf([](const QWidget* each) {
                    return !each->isVisible() || !each->isEnabled() ||
                           (each->focusPolicy() & Qt::TabFocus) == 0;
                });
                for (qsizetype presses = 2 * left.size(); presses > 0; --presses) {
                    desk.press(key);
                    left.removeAll(desk.window.focusWidget());
                }
                QVERIFY2(left.isEmpty(),
                         left.isEmpty() ? ""
                                        : qPrintable(left.front()->accessibleName() +
                                                     left.front()->property("text").toString()));
            }
        }
    }

    void checkableButtonsHaveTheirTrueRoleAndAnswerTheDefaultAction() {
        Desk desk;
        const auto act = [&](const QString& name, QAccessible::Role role) {
            QAccessibleInterface* control = QAccessible::queryAccessibleInterface(desk.find(name));
            QVERIFY2(control != nullptr, qPrintable(name));
            QCOMPARE(control->role(), role);
            control->actionInterface()->doAction(control->actionInterface()->actionNames().first());
            QVERIFY(control->state().checked);
        };
        act("Puzzles", QAccessible::PageTab);
        SHOWS(desk, "0 of 36 solved");
        desk.press(Qt::Key_N, Qt::ControlModifier);
        act("Two ways", QAccessible::RadioButton);
        QVERIFY(desk.find("Perfect"));
        desk.press(Qt::Key_Escape);
        desk.click("Play");
        act("Group", QAccessible::Button);
        QVERIFY(desk.settings.preferences().grouped);
    }

    void movesRefusalsAndResultsAreAnnounced() {
        Desk desk(friends({2, 7}));
        desk.press(Qt::Key_Up);
        QCOMPARE(desk.announced(), "75 of 115");
        desk.press(Qt::Key_Up);
        QCOMPARE(desk.announced(), "Too much: two 75s make 150, and a turn takes 115.");
        desk.press(Qt::Key_Space);
        QCOMPARE(
            desk.announced(),
            "Alice took one 75 and four 10s, leaving 1 and 3. Alice wins. 1 turn is odd, so Alice wins. A point for Alice. Nobody had a choice here. In a new deal, you decide who starts. Enter: New deal.");
        QCOMPARE(QAccessible::queryAccessibleInterface(desk.window.findChild<QWidget*>("announcer"))
                     ->role(),
                 QAccessible::Notification);

        desk.click("Climb");
        QVERIFY(desk.announced().endsWith(
            "Alice, who should start so that you win? 1. Alice starts. 2. Bob starts."));
        desk.call(Player::Bob);
        QVERIFY2(desk.announced().endsWith(
                     "That costs a life. You have 2 lives left. Enter: Try new piles."),
                 qPrintable(desk.announced()));
    }

    // Qt sends no events while no screen reader listens, so these two look at their causes.
    void anAnnouncementWaitsForTheViewsOwnEvents() {
        const Desk desk(friends({2, 7}));
        desk.activity().send(intent::Take{{1, 4}});
        QVERIFY(desk.announced().startsWith("Alice took"));
        const auto* pause = desk.window.findChild<QWidget*>("announcer")->findChild<QTimer*>();
        QVERIFY(pause->isActive());
        EVENTUALLY(!pause->isActive());
    }

    void aMoveLeavesTheWordsOfEarlierTurnsAlone() {
        Desk desk(friends({8, 32}));
        desk.press(Qt::Key_Space);
        const auto* first = desk.shown<TurnRowView>()->findChild<QWidget*>();
        const QString before = first->accessibleName();
        QCOMPARE(before, "Turn 1: Alice took one 75 and four 10s.");
        desk.press(Qt::Key_Space);
        QCOMPARE(desk.activity().match().played(), 2);
        QVERIFY(first->accessibleName().constData() == before.constData());
    }

    void theChooserSaysWhatItAsks() {
        const Desk desk;
        desk.choose("Who is playing?");
        QCOMPARE(
            desk.announced(),
            "Who is playing? Choose a name, or type a new one. Stars and results stay with the name.");
    }

    void textHasEnoughContrastInEveryLook() {
        for (const Look& look : {Look::felt(), Look::white()}) {
            for (const QColor& ground : {look.ground, look.strip, look.card, look.well}) {
                for (const QColor& text :
                     {look.text, look.muted, look.warning, look.accent.alice, look.accent.bob}) {
                    QVERIFY2(contrast(text, ground) >= 4.5,
                             qPrintable(text.name() + " on " + ground.name()));
                }
            }
            for (const QColor& fill : {look.badge.alice, look.badge.bob, look.good, look.bad}) {
                QVERIFY(contrast(look.ink, fill) >= 4.5);
            }
        }
    }

    void theToggleActionActs() {
        Desk desk;
        QAccessible::queryAccessibleInterface(desk.find("Prediction"))
            ->actionInterface()
            ->doAction(QAccessibleActionInterface::toggleAction());
        SHOWS(desk, "Alice to move");
    }

    void whyIsReadOutAsItOpens() {
        Desk desk;
        desk.click("Why");
        QVERIFY2(desk.announced().startsWith("Count the turns. A turn takes one 75. 75 5 ÷ 1 = 5."),
                 qPrintable(desk.announced()));
    }
};

TEST_AREA(AccessTest)
#include "access_test.moc"
