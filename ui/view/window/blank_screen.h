#pragma once

#include <QPointer>
#include <QWidget>

namespace coin {

/// Blanks its window, so that a class looks at the teacher. Any key or click lifts it, and does
/// nothing else.
class BlankScreen : public QWidget {
    Q_OBJECT

public:
    explicit BlankScreen(QWidget* window);

private:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* window, QEvent* event) override;

    QPointer<QWidget> focusBefore_;
};

} // namespace coin
