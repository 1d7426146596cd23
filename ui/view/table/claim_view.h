#pragma once

#include "ui/view/controls/view.h"

namespace coin {

/// Who claims what, in words.
[[nodiscard]] QString spokenOf(const Prompt::Claim& claim, const Game& game);

/// A friend's decision in a duel, as a speech bubble beside their badge.
class ClaimView : public PaintedView<> {
    Q_OBJECT

public:
    ClaimView(Activity& activity, QWidget* parent);

private:
    void readState() override;
    void paint(Canvas& canvas) override;
};

} // namespace coin
