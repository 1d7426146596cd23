#pragma once

#include <QListWidget>

namespace coin {

/// Names on cards, in as many columns as fit, in the look's colours and scale. It scrolls.
class NameList : public QListWidget {
    Q_OBJECT

public:
    explicit NameList(QWidget* parent);

private:
    void changeEvent(QEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void currentChanged(const QModelIndex& current, const QModelIndex& previous) override;
    void restyle();
};

} // namespace coin
