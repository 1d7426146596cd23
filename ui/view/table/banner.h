#pragma once

#include "ui/view/controls/view.h"

namespace coin {

/// The prompt's headline between the players: a task, whose turn it is, a prediction or the result.
class Banner : public View<> {
    Q_OBJECT

public:
    using View::View;

private:
    void readState() override;
    void paint(Canvas& canvas) override;
};

} // namespace coin
