#pragma once

#include "ui/view/controls/view.h"

namespace coin {

class Button;
class MapView;

/// The outcome map, as large as the window.
class MapPage : public View<> {
    Q_OBJECT

public:
    MapPage(ViewContext context, QWidget* parent);

signals:
    void closed();

private:
    void readState() override;
    void paint(Canvas& canvas) override;
    void keyPressEvent(QKeyEvent* event) override;

    MapView* map_;
    Button* back_;
    Button* exit_;
    QRectF hintArea_;
};

} // namespace coin
