#pragma once

#include "ui/view/controls/view.h"
#include "ui/view/draw/coin_layout.h"

namespace coin {

/// The coins grouped into turns, the turns paired into rounds, and the coins left apart.
/// With several ways it shows the plan: the opening, then each round as any way and its partner.
class BundleView : public PaintedView<> {
    Q_OBJECT

public:
    using PaintedView::PaintedView;

    /// Off while the coins are gliding in.
    void setCoinsShown(bool shown);
    /// The coins of the first `bundles` on show.
    [[nodiscard]] Spots spots(std::size_t bundles) const;

private:
    enum class Kind { Opening, Turn, Gap, Rest };
    struct Bundle {
        Kind kind;
        Coins coins;
        Count index =
            0; ///< For a turn, counted from the first round; for a gap, the turns left out.
        QRectF area{};
    };

    void readState() override;
    void paint(Canvas& canvas) override;
    void mousePressEvent(QMouseEvent* event) override;
    void arrange();
    void paintBundle(Canvas& canvas, const Bundle& bundle) const;
    void paintLabel(Canvas& canvas, const Bundle& bundle, const QRectF& next) const;
    void paintHead(Canvas& canvas, const Bundle& bundle) const;
    [[nodiscard]] Bundles detail() const { return reveals().bundles; }
    [[nodiscard]] Handful handful(const Bundle& bundle, Pile pile) const;
    [[nodiscard]] qreal headHeight() const { return look().row(bodyType) + space(usualGap); }

    bool coinsShown_ = true;
    Count turns_ = 0;
    std::vector<Bundle> bundles_;
};

} // namespace coin
