#pragma once

#include "ui/view/controls/button.h"

#include <QButtonGroup>

namespace coin {

/// A row of buttons of which one is chosen. It is one stop for Tab, and the arrows move the choice.
class Choices : public QWidget {
    Q_OBJECT

public:
    /// With room for `most` options.
    Choices(int most, QWidget* parent, qreal typeSize = bodyType);

    /// `name` says what is being chosen, for a screen reader.
    void setOptions(const QString& name, const QStringList& labels, int chosen);
    void takeFocusOnClick() { takesFocus_ = true; }

signals:
    void chosen(int index);

private:
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    QButtonGroup group_;
    QList<Button*> buttons_;
    bool takesFocus_ = false;
};

} // namespace coin
