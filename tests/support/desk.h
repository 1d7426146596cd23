#pragma once

#include "tests/support/painted_text.h"
#include "ui/window/main_window.h"

#include <QTest>

namespace coin {

class PileView;

[[nodiscard]] Game friends(Coins piles, const Rules& rules = Rules::classic());
[[nodiscard]] Game versusComputer(Coins piles, const Rules& rules = Rules::classic());

/// The real window, used as a person would use it. The pace is without animation.
struct Desk {
    explicit Desk(const Game& game = {});

    void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {}, int times = 1);
    void type(const QString& text);
    /// By the name that a screen reader gives it. False if no such control is on show.
    [[nodiscard]] bool click(const QString& name) const;
    void clickCoin(Pile pile, Count index);
    /// False if the menu has no such enabled entry.
    static bool choose(QWidget& menus, const QString& entry);
    /// Runs `answer` on the modal dialog that `open` brings up.
    static void inDialog(const std::function<void()>& open,
                         const std::function<void(QWidget&)>& answer);
    void setPace(Pace pace);
    /// Presents on a screen of this size.
    void presentAt(QSize size);

    [[nodiscard]] PaintedText painted() { return PaintedText(*window.centralWidget()); }
    [[nodiscard]] bool shows(const QString& phrase) { return painted().contains(phrase); }
    /// Every name, description and tooltip on show.
    [[nodiscard]] QString unpainted() const;
    [[nodiscard]] QString announced() const;
    [[nodiscard]] QWidget* control(const QString& name) const;
    [[nodiscard]] Coins piles() const { return window.shownSession().match().piles(); }

    template <typename Widget>
    [[nodiscard]] Widget* shown() const {
        for (Widget* widget : window.findChildren<Widget*>()) {
            if (widget->isVisible()) {
                return widget;
            }
        }
        return nullptr;
    }

    Session session;
    MainWindow window;
};

} // namespace coin

#define SHOWS(desk, phrase) QVERIFY2((desk).shows(phrase), qPrintable((desk).painted().text))
