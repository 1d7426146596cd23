#pragma once

#include "ui/view/controls/field.h"

namespace coin {

class Button;

/// A typed number between a minus and a plus, for a player with no keyboard. A step counts as an
/// edit of the text.
class NumberField : public Field {
    Q_OBJECT

public:
    NumberField(const Look& look, Count least, Count most, QWidget* parent);

    /// Throws BadInput.
    [[nodiscard]] Count value() const;
    void setName(const QString& name);

private:
    void resizeEvent(QResizeEvent* event) override;
    void step(Count by);

    Count least_;
    Count most_;
    Button* less_;
    Button* more_;
};

} // namespace coin
