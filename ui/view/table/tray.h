#pragma once

#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/controls/view.h"

namespace coin {

/// The hand's running total and the ways; or the buttons for whatever comes next.
/// Ways too many to show at once come in pages.
class Tray : public View<Activity, Panel> {
    Q_OBJECT

public:
    Tray(Activity& activity, QWidget* parent);

private:
    static constexpr Count mostWays = 6;

    void noteChange(Change change) override;
    void readState() override;
    void resizeEvent(QResizeEvent* /*event*/) override { readState(); }
    void leaf(Count ways);
    /// The ways on the page in view.
    [[nodiscard]] std::vector<Offer> turnPage(int room);
    /// In one row where they fit, else in two. Gives their width.
    int arrange(const std::vector<Offer>& offers, int room);

    Label* title_ = new Label({.size = largeType, .bold = true}, this);
    Label* detail_ = new Label({.ink = Ink::Muted, .lines = 0}, this);
    Button* group_ = addButton({}, [this] { activity().send(intent::Group{!reveals().grouped}); });
    Button* earlier_ = addButton("‹", [this] { leaf(-perPage_); });
    QList<Button*> buttons_;
    Button* later_ = nullptr;
    Grid* grid_ = new Grid(smallGap, smallGap);
    Box* box_ = nullptr;
    Count wayInView_ = 0; ///< The index of a way on the page that is shown.
    Count perPage_ = mostWays;
};

} // namespace coin
