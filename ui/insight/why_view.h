#pragma once

#include "ui/paint/view.h"

namespace coin {

class Button;

/// The current position, worked by either method.
class WhyView : public View<> {
    Q_OBJECT

public:
    /// `typeSize` is the size of the sentences, in units.
    WhyView(ViewContext context, qreal typeSize, QWidget* parent);

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    [[nodiscard]] qreal headHeight() const { return look().row(strongType) + px(4); }

    qreal typeSize_;
    std::array<Button*, 2> methods_;
    QString steps_;
    QString sum_;
    QString conclusion_;
};

} // namespace coin
