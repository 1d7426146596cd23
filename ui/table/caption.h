#pragma once

#include "ui/paint/view.h"

namespace coin {

/// The line under the piles: a notice, a challenge's review, what the bundles show, or the rule.
class Caption : public View<> {
    Q_OBJECT

public:
    using View::View;

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    /// The search can cost more than a move, so it runs once for each set-up.
    bool hasChoice();

    std::optional<std::pair<Rules, Coins>> searched_;
    bool hasChoice_ = false;
    Type type_{};
};

} // namespace coin
