#pragma once

#include "ui/model/session/activity_with_set_up.h"
#include "ui/view/controls/choices.h"
#include "ui/view/controls/rules_picker.h"
#include "ui/view/controls/view.h"

namespace coin {

class Tray;

/// The one form for a game: New game, and What if. The choices are checked as they are made.
class NewGamePage : public View<ActivityWithSetUp> {
    Q_OBJECT

public:
    NewGamePage(ActivityWithSetUp& activity, QWidget* parent);

private:
    void readState() override;
    void keyPressEvent(QKeyEvent* event) override;

    /// Makes a slot, which calls `change` with the choices and the signal's value, and sends the
    /// result.
    template <typename Value, typename Edit>
    [[nodiscard]] auto edits(Edit change);
    template <typename Control>
    void followTyping(Control* control);
    void addPiles();
    void showOpponents(const SetUp& choice);
    void showPiles(const SetUp& choice);

    /// If not, it chooses a position to demonstrate, which has no players and no deal.
    const bool forPlay_ = activity().screen() == Screen::NewGame;
    // In the order of the Tab key.
    RulesPicker* rules_ = new RulesPicker(this, RulesPicker::Style::Cards);
    FormLine* opponentLine_ = new FormLine(tr("Against"), this);
    Choices* opponents_ = opponentLine_->add(new Choices(4, opponentLine_, strongType));
    FormLine* dealingLine_ = new FormLine(tr("Piles"), this);
    Choices* dealing_ = dealingLine_->add(new Choices(2, dealingLine_, strongType));
    FormLine* pilesLine_ = new FormLine(tr("How many"), this);
    QList<Stepper*> piles_;
    QList<Label*> coins_;
    FormLine* starterLine_ = new FormLine(tr("Who starts"), this);
    Choices* starters_ = nullptr;
    Tray* tray_ = nullptr;
};

} // namespace coin
