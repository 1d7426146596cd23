#pragma once

#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/controls/view.h"
#include "ui/view/table/table_style.h"

namespace coin {

/// What to do now: words on the left, and the ways or other buttons on the right.
/// Ways too many to show at once come in pages.
class Tray : public View<Activity, Panel> {
    Q_OBJECT

public:
    Tray(Activity& activity, TableStyle style, QWidget* parent);

    /// Enter presses the main button, and a digit the one with that number. False for other keys.
    bool press(const QKeyEvent& event);

signals:
    /// The way that is under the pointer or has the focus, or none.
    void pointedAt(std::optional<coin::Coins> way);

private:
    static constexpr Count mostWays = 6;

    void noteChange(Change change) override;
    void readState() override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void tellPointedWay();
    void paintTarget(Canvas& canvas, const QRectF& area) const;
    void leaf(Count ways);
    /// The ways on the page in view.
    [[nodiscard]] std::vector<Offer> turnPage(int room);
    /// In one row where they fit, else in two. Gives their width.
    int arrange(const std::vector<Offer>& offers, int room);

    const TableStyle style_;
    Figure* target_ = new Figure({}, std::bind_front(&Tray::paintTarget, this), this);
    Label* title_ = new Label({.size = headingType, .bold = true, .lines = 0}, this);
    Label* detail_ = new Label({.ink = Ink::Muted, .lines = 0}, this);
    Button* group_ = addButton({}, [this] { activity().send(intent::Group{!reveals().grouped}); });
    Button* earlier_ = addButton("‹", [this] { leaf(-perPage_); });
    QList<Button*> buttons_;
    Button* later_ = nullptr;
    // Indices of buttons, or -1. Whichever of the two was moved last counts.
    qsizetype hovered_ = -1;
    qsizetype focused_ = -1;
    bool followsFocus_ = false;
    QList<std::optional<Coins>> ways_; ///< For each button on show, the way that it takes.
    Grid* grid_ = new Grid(smallGap, smallGap);
    Box* box_ = nullptr;
    Count wayInView_ = 0; ///< The index of a way on the page that is shown.
    Count perPage_ = mostWays;
};

} // namespace coin
