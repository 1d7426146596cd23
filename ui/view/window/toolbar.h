#pragma once

#include <QToolBar>

class QToolButton;

namespace coin {

/// The activities on the left, and the table's tools on the right. Where room is short, words give
/// way to their icons.
class Toolbar : public QToolBar {
    Q_OBJECT

public:
    explicit Toolbar(QWidget* parent);

    /// Call these in the order from left to right. `icon` is a path, as `iconOf` reads it.
    void addTab(QAction* action, const char* icon, const QString& tip);
    void addTool(QAction* action, const QString& text, const char* icon, const QString& tip,
                 bool forTable = true);
    void setAtTable(bool atTable);

private:
    struct Item {
        QToolButton* button;
        QAction* slot;
        bool tab;
        bool forTable;
    };

    void add(QToolButton* button, QAction* action, const QString& tip, bool tab, bool forTable);
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void fit();

    std::vector<Item> items_;
    bool atTable_ = true;
};

} // namespace coin
