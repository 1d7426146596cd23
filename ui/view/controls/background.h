#pragma once

#include "ui/view/draw/look.h"

#include <QWidget>

namespace coin {

/// A background that owns the look of the views on it, and scales it to its own size.
/// Each child fills it; they are shown one at a time.
class Background : public QWidget {
    Q_OBJECT

public:
    enum class Kind { Felt, White, Panel };

    Background(Kind kind, QWidget* parent);

    [[nodiscard]] const Look& look() const { return look_; }
    void dress(Kind kind, bool presenting);

signals:
    void restyled();
    /// The player wants to leave the full screen.
    void exitRequested();

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void restyle(bool presenting);

    Kind kind_;
    Look look_;
};

} // namespace coin
