#pragma once

#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/controls/view.h"

namespace coin {

/// A player's badge, name, state and score. Pressing it opens the chooser or, in Play, a menu.
class PlayerCard : public View<Activity, Button> {
    Q_OBJECT

public:
    PlayerCard(Activity& activity, Player player, QWidget* parent);

private:
    void readState() override;
    void paintEvent(QPaintEvent* event) override;
    void paintBadge(Canvas& canvas, const QRectF& area) const;
    void paintArrow(Canvas& canvas, const QRectF& area) const;
    void paintLives(Canvas& canvas, QRectF area) const;
    void open();
    /// Gives what a screen reader says of it.
    QStringList showScore();
    /// The width that the parts on show leave for the name and the status.
    [[nodiscard]] int roomForWords() const;
    [[nodiscard]] QString fittedName() const;

    Player player_;
    bool lit_ = false;
    Box* box_ = nullptr;
    Figure* badge_ = new Figure({1.7, 1.7}, std::bind_front(&PlayerCard::paintBadge, this), this);
    Label* name_ = new Label({.size = strongType, .bold = true}, this);
    Figure* arrow_ = new Figure({1, 1}, std::bind_front(&PlayerCard::paintArrow, this), this);
    Label* status_ = new Label({.size = smallType}, this);
    Figure* lives_ = new Figure({2.8, 1.2}, std::bind_front(&PlayerCard::paintLives, this), this);
    Label* score_ = new Label({largeType, Ink::Muted, true, flushRight}, this);
    Label* underScore_ = new Label({.size = smallType}, this);
};

} // namespace coin
