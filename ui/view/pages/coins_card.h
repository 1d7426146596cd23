#pragma once

#include "ui/view/controls/button.h"

namespace coin {

/// One of New game's large choices: a preset's coins, name and character, or the player's own.
class CoinsCard : public Button {
    Q_OBJECT

public:
    static constexpr int own = 3;

    CoinsCard(const Look& look, int index, QWidget* parent);

    [[nodiscard]] static std::array<Rules, own> presets(Ending ending);
    [[nodiscard]] static QStringList titles();
    /// Where the player's own card has the label and the field of each coin and of the target.
    [[nodiscard]] static std::pair<QRectF, QRectF> ownRow(const QRectF& card, int row,
                                                          const Look& look);

private:
    void paintLabel(Canvas& canvas, const QColor& ink) override;
    [[nodiscard]] static QStringList blurbs();

    int index_;
};

} // namespace coin
