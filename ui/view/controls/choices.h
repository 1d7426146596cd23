#pragma once

#include "ui/view/controls/button.h"
#include "ui/view/controls/layouts.h"

#include <QButtonGroup>

namespace coin {

/// A row of buttons of which one is chosen. It is one stop for Tab, and the arrows move the choice.
class Choices : public QWidget {
    Q_OBJECT

public:
    /// With room for `most` options.
    Choices(int most, QWidget* parent, qreal typeSize = bodyType);

    /// For options that paint themselves, with a gap between them and no track behind.
    Choices(const QList<Button*>& buttons, QWidget* parent);

    /// `name` says what is being chosen, for a screen reader.
    void setOptions(const QString& name, const QStringList& labels, int chosen);
    void takeFocusOnClick() { takesFocus_ = true; }

    [[nodiscard]] QSize sizeHint() const override;

signals:
    void chosen(int index);

private:
    void adopt(Button* button);
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    Box* box_;
    QButtonGroup group_;
    QList<Button*> buttons_;
    bool takesFocus_ = false;
    bool onTrack_ = true;
};

} // namespace coin
