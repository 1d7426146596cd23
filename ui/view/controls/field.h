#pragma once

#include "ui/view/draw/look.h"

#include <QLineEdit>

namespace coin {

/// A line of typed text in the look's colours and scale.
class Field : public QLineEdit {
    Q_OBJECT

public:
    Field(const Look& look, QWidget* parent);

    /// Takes on the look's current colours, and type of this size.
    void restyle(qreal typeSize, bool bold);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    const Look& look_;
};

} // namespace coin
