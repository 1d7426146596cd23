#pragma once

#include "ui/model/session/set_up_form.h"
#include "ui/view/controls/choices.h"
#include "ui/view/controls/rules_picker.h"
#include "ui/view/controls/view.h"

namespace coin {

class Tray;

/// The one form for a game: New game, and What if. The choices are checked as they are made.
class NewGamePage : public View<> {
    Q_OBJECT

public:
    /// A position to demonstrate has no players and no deal.
    enum class Purpose { Play, Demonstrate };

    NewGamePage(Activity& activity, SetUpForm& form, Purpose purpose, QWidget* parent);

private:
    void readState() override;
    void keyPressEvent(QKeyEvent* event) override;

    /// Makes a slot, which calls `change` with the choices and the signal's value, and keeps the
    /// result.
    template <typename Value, typename Edit>
    [[nodiscard]] auto edits(Edit change);
    template <typename Control>
    void followTyping(Control* control);
    void addPiles();
    void showOpponents(const SetUp& choice);
    void showPiles(const SetUp& choice);

    SetUpForm& form_;
    const bool forPlay_;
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
