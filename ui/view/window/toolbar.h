#pragma once

#include "ui/view/controls/button.h"
#include "ui/view/controls/layouts.h"

namespace coin {

/// A strip of the table: the activities on the left, and the tools on the right. Each button
/// follows an action of the menus, which serve the keyboard.
class Toolbar : public QWidget {
    Q_OBJECT

public:
    using Test = std::function<bool()>;

    explicit Toolbar(QWidget* parent);

    void clear();
    /// Call these in the order from left to right. A button shows its action's icon text.
    void addTab(QAction* action, const QString& tip);
    void addTool(QAction* action, const QString& label, const QString& tip, Test wanted);
    void refresh();

private:
    struct Item {
        Button* button;
        QAction* action;
        Test wanted;
    };

    void add(QAction* action, const QString& tip, Test wanted, Box& side);
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* /*event*/) override { refresh(); }

    Box* tabs_ = sideBySide(tinyGap);
    Box* tools_ = sideBySide(tinyGap);
    Box* whole_ = nullptr;
    std::vector<Item> items_;
};

} // namespace coin
