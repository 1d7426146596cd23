#pragma once

#include "ui/model/session/activity.h"

#include <QWidget>

namespace coin {

class MapPage;
class Background;

/// One activity's part of the window: its page on the felt, and the panel beside it.
class ActivityView : public QWidget {
    Q_OBJECT

public:
    ActivityView(Activity& activity, const std::function<QWidget*(Background&)>& makePage,
                 QWidget* parent);

    [[nodiscard]] Background& felt() const { return *felt_; }
    void setPresenting(bool presenting);

    [[nodiscard]] bool canShowMap() const { return activity_.atTable() && activity_.reveals().map; }
    [[nodiscard]] bool showsMap() const { return showsMap_; }
    /// Puts the large map in the place of the page and the panel, for as long as it can be shown.
    void showMap(bool shown);

private:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void arrange();
    void turnPage();

    Activity& activity_;
    Background* felt_;
    QWidget* page_ = nullptr;
    MapPage* map_ = nullptr;
    Background* panel_ = nullptr;
    bool showsMap_ = false;
    bool presenting_ = false;
};

} // namespace coin
