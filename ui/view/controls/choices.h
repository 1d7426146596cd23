#pragma once

#include "ui/view/controls/button.h"

#include <functional>

namespace coin {

/// A row of buttons of which one is chosen. It is one stop for Tab, and the arrows move the choice.
class Choices : public QWidget {
    Q_OBJECT

public:
    /// `makeCard`, if given, makes options that draw themselves and the mark of the chosen one.
    Choices(const Look& look, QWidget* parent,
            const std::function<Button*(int, QWidget*)>& makeCard = {});

    /// `name` says what is being chosen, for a screen reader.
    void setOptions(const QString& name, const QStringList& labels, int chosen);
    [[nodiscard]] qreal fittingWidth() const;
    [[nodiscard]] QRectF areaOf(int index) const { return buttons_.at(index)->geometry(); }

signals:
    void chosen(int index);

private:
    void layOut();
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

    const Look& look_;
    QList<Button*> buttons_;
    int count_ = 0;
    int chosen_ = 0;
    bool cards_;
};

} // namespace coin
