#pragma once

#include "ui/view/controls/view.h"
#include "ui/view/why/why_text.h"

namespace coin {

class Button;

/// The position worked out or, while that is hidden, the ways and the turns so far.
class WhyView : public View<> {
    Q_OBJECT

public:
    /// `typeSize` is the size of the sentences, in units.
    WhyView(ViewContext context, qreal typeSize, QWidget* parent);

    /// At this width, in the smallest type.
    [[nodiscard]] qreal leastHeight(qreal width) const;

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    [[nodiscard]] bool offersMethods() const { return rules().forced() && reveals().working; }
    [[nodiscard]] qreal headHeight() const { return look().row(strongType) + px(4); }
    /// The heights of the parts of `text`, and of the gap between two.
    [[nodiscard]] std::array<qreal, 5> heights(const WhyText& text, qreal width, qreal size) const;
    [[nodiscard]] qreal totalHeight(const WhyText& text, qreal width, qreal size) const;
    void paintBox(Canvas& canvas, QRectF area, qreal size) const;
    void paintRows(Canvas& canvas, QRectF area, qreal size) const;

    qreal typeSize_;
    std::array<Button*, 2> methods_;
    WhyText text_;
    qreal titleWidth_ = 0;
};

} // namespace coin
