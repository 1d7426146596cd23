#pragma once

#include "ui/paint/view.h"

namespace coin {

/// The prediction or the result; with answers hidden, whose turn it is.
class Banner : public View<> {
    Q_OBJECT

public:
    using View::View;

    struct Text {
        QString headline;
        QString detail;
        std::optional<Player> winner;
    };
    [[nodiscard]] static Text textFor(const Session& session);

private:
    void readState() override;
    void paint(Canvas& canvas) override;

    Text text_;
};

} // namespace coin
