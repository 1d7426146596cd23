#pragma once

#include "ui/view/controls/label.h"
#include "ui/view/controls/view.h"

namespace coin {

/// The lines under the piles: the last move, and a notice or else the prompt's caption. Its height
/// stays the same, so that the piles hold still.
class Caption : public View<> {
    Q_OBJECT

public:
    Caption(Activity& activity, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void readState() override;
    void resizeEvent(QResizeEvent* /*event*/) override { readState(); }

    Label* move_;
    Label* text_;
};

} // namespace coin
