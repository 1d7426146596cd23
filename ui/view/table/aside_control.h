#pragma once

#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/controls/view.h"

namespace coin {

/// One button, which sets rounds aside until no more may go, and then puts them back.
class AsideControl : public View<> {
    Q_OBJECT

public:
    AsideControl(Activity& activity, QWidget* parent);

    /// Empty unless it has stopped one round early.
    [[nodiscard]] static QString whyItStops(const Activity& activity);

private:
    void readState() override;

    Button* button_ = new Button(this);
    Label* reason_ =
        new Label({.size = smallType, .align = Qt::AlignHCenter | Qt::AlignTop, .lines = 0}, this);
    Box* box_ = stacked(smallGap, {spareRoom, button_, {reason_, 2}});
};

} // namespace coin
