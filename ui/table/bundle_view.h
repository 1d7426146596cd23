#pragma once

#include "ui/paint/coin_layout.h"
#include "ui/paint/view.h"

namespace coin {

/// The coins grouped into turns, the turns paired into rounds, and the coins left apart.
/// With several ways no turn is certain, so a round is shown as a way and its mirror.
class BundleView : public View<> {
    Q_OBJECT

public:
    /// How much is labelled. A lesson reveals it a piece at a time.
    enum class Detail { Bare, Turns, Rounds };

    using View::View;

    /// Empty follows the prediction switch.
    void setDetail(std::optional<Detail> detail);
    /// Off while the coins are gliding in.
    void setCoinsShown(bool shown);
    /// The coins of the first `bundles` on show.
    [[nodiscard]] Spots spots(std::size_t bundles) const;

signals:
    void chosen(coin::Coins way);

private:
    enum class Kind { Turn, Gap, Rest };
    struct Bundle {
        Kind kind;
        Coins coins;
        Count index = 0; ///< For a turn, counted from now; for a gap, the turns left out.
        QRectF area{};
    };

    void readState() override;
    void paint(Canvas& canvas) override;
    void mousePressEvent(QMouseEvent* event) override;
    void arrange();
    void paintBundle(Canvas& canvas, const Bundle& bundle) const;
    void paintLabel(Canvas& canvas, const Bundle& bundle, const QRectF& next) const;
    [[nodiscard]] Detail detail() const;
    [[nodiscard]] Handful handful(const Bundle& bundle, Pile pile) const;
    [[nodiscard]] qreal headHeight() const { return look().row(bodyType) + px(14); }

    std::optional<Detail> detail_;
    bool coinsShown_ = true;
    Count turns_ = 0;
    std::vector<Bundle> bundles_;
};

} // namespace coin
