#pragma once

#include "ui/view/controls/label.h"
#include "ui/view/controls/view.h"

namespace coin {

/// The prompt's headline between the players: a task, whose turn it is, a prediction or the result.
class Banner : public View<> {
    Q_OBJECT

public:
    Banner(Activity& activity, QWidget* parent);

private:
    void readState() override;
    void paintEvent(QPaintEvent* event) override;

    Label* headline_;
    Label* detail_;
    std::optional<Player> won_;
};

} // namespace coin
