#pragma once

#include "ui/view/draw/look.h"

#include <QWidget>

namespace coin {

/// The felt, or the white table. It owns the look of all that is on it, and scales it to its size.
class Background : public QWidget {
    Q_OBJECT

public:
    explicit Background(QWidget* parent);

    [[nodiscard]] const Look& look() const { return look_; }
    void setLook(bool white, bool presenting);

private:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    [[nodiscard]] Look lookFor(bool presenting) const;
    /// Everything on the background then gets a StyleChange event.
    void restyle(const Look& look);

    bool white_ = false;
    Look look_;
};

/// The look of the background that `widget` is on. In a dialog, the look that suits the desktop's
/// colours.
[[nodiscard]] const Look& lookOf(const QWidget* widget);

} // namespace coin
