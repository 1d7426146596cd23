#pragma once

#include "ui/view/controls/button.h"

namespace coin {

/// A kind of coins to choose: their picture, their name, and what is special about them.
class PresetCard : public Button {
    Q_OBJECT

public:
    /// `preset` counts as in `RulesChoice`.
    PresetCard(int preset, QWidget* parent);

    /// The endings for which these coins have earned the player a medal.
    void setMedals(const QList<Ending>& medals);

private:
    void paintEvent(QPaintEvent* event) override;
    void paintMedals(Canvas& canvas) const;

    QString words_;
    QList<Ending> medals_;
    Coins values_; ///< 0 for coins that are still to be typed.
};

} // namespace coin
