#include "ui/view/window/activity_view.h"

#include "ui/view/table/table.h"
#include "ui/view/why/map_page.h"
#include "ui/view/why/side_panel.h"
#include "ui/view/window/narrator.h"

namespace coin {

ActivityView::ActivityView(Activity& activity, const std::function<QWidget*(Background&)>& makePage,
                           QWidget* parent)
    : QWidget(parent), activity_(activity), felt_(new Background(Background::Kind::Felt, this)) {
    // Before any view is, so that each finds its own size already right.
    connect(&activity, &Activity::changed, this, &ActivityView::arrange);
    narrate(activity, this);
    page_ = makePage(*felt_);
    felt_->setFocusProxy(page_);
    setFocusProxy(felt_);
}

void ActivityView::setPresenting(bool presenting) {
    presenting_ = presenting;
    arrange();
}

void ActivityView::showMap(bool shown) {
    if (map_ == nullptr) {
        map_ = new MapPage({activity_, *felt_}, felt_);
        map_->setGeometry(felt_->rect());
        connect(map_, &MapPage::closed, this, [this] { showMap(false); });
    }
    showsMap_ = shown;
    // As a change, so that the menus follow too.
    activity_.tell({});
}

void ActivityView::turnPage() {
    QWidget* wanted = showsMap_ ? map_ : page_;
    if (QWidget* before = felt_->focusProxy(); before != wanted) {
        felt_->setFocusProxy(wanted);
        wanted->show();
        wanted->setFocus();
        before->hide();
    }
}

void ActivityView::arrange() {
    showsMap_ = showsMap_ && canShowMap();
    // In a narrower window the panel would leave the table too little.
    constexpr int narrowestWithPanel = 720;
    constexpr int narrowestPanel = 240;
    const Preferences& preferences = activity_.preferences();
    const bool panel = preferences.panel && activity_.atTable() && !presenting_ && !showsMap_ &&
                       width() >= narrowestWithPanel;
    const int split = panel ? std::min(width() * 73 / 100, width() - narrowestPanel) : width();
    felt_->dress(preferences.whiteTable ? Background::Kind::White : Background::Kind::Felt,
                 presenting_);
    felt_->setGeometry(0, 0, split, height());
    turnPage();
    if (panel && panel_ == nullptr) {
        panel_ = new Background(Background::Kind::Panel, this);
        new SidePanel({activity_, *panel_}, panel_);
    }
    if (panel) {
        panel_->setGeometry(split, 0, width() - split, height());
    }
    if (panel_ != nullptr) {
        panel_->setVisible(panel);
    }
}

void ActivityView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

/// Qt would also stop at each container with a focus proxy, and so jump back to that proxy.
bool ActivityView::focusNextPrevChild(bool next) {
    const auto step = [next](const QWidget* from) {
        return next ? from->nextInFocusChain() : from->previousInFocusChain();
    };
    const QWidget* start = focusWidget() != nullptr ? focusWidget() : this;
    for (QWidget* each = step(start); each != start; each = step(each)) {
        if (isAncestorOf(each) && each->isVisible() && each->isEnabled() &&
            each->focusProxy() == nullptr && (each->focusPolicy() & Qt::TabFocus) != 0) {
            window()->setAttribute(Qt::WA_KeyboardFocusChange);
            each->setFocus(next ? Qt::TabFocusReason : Qt::BacktabFocusReason);
            break;
        }
    }
    return true;
}

/// The playing keys work wherever the focus is, unless that control has a use for them.
void ActivityView::keyPressEvent(QKeyEvent* event) {
    const QList<Table*> tables = findChildren<Table*>();
    event->setAccepted(std::ranges::any_of(
        tables, [&](Table* table) { return table->isVisible() && table->press(*event); }));
}

} // namespace coin
