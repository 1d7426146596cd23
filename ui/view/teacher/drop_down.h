#pragma once

#include <QComboBox>

namespace coin {

/// On Linux a screen reader says a list's label in place of its value, so the value is also given
/// as its description.
class DropDown : public QComboBox {
public:
    explicit DropDown(const QStringList& items) {
        connect(this, &QComboBox::currentTextChanged, this, &QWidget::setAccessibleDescription);
        addItems(items);
    }
};

} // namespace coin
