#pragma once

#include "ui/model/session/activity_with_set_up.h"
#include "ui/view/controls/choices.h"
#include "ui/view/controls/field.h"
#include "ui/view/controls/rules_picker.h"
#include "ui/view/controls/view.h"

namespace coin {

/// The one form for a game: New game, a challenge's set-up, and What if. The choices are checked as
/// they are made.
class NewGamePage : public View<ActivityWithSetUp> {
    Q_OBJECT

public:
    NewGamePage(ActivityWithSetUp& activity, QWidget* parent);

private:
    void readState() override;
    void keyPressEvent(QKeyEvent* event) override;

    void addSeat(Player player);
    void addPiles();
    /// For a signal: applies `change` to the choices, with the signal's value.
    template <typename Value, typename Edit>
    [[nodiscard]] auto edits(Edit change);
    template <typename Control>
    void followTyping(Control* control);
    [[nodiscard]] std::vector<std::optional<Level>> kinds() const;
    void showSeat(const SetUp& choice, Player player);
    void showWays(bool any);

    [[nodiscard]] bool everything() const {
        return activity().scope() == ActivityWithSetUp::Scope::Everything;
    }

    Game game_;    ///< What the choices last made.
    QString typo_; ///< What is wrong with the number that is being typed.
    Coins values_; ///< As typed, even where they make no game.
    Label* waysHeading_ = new Label({.ink = Ink::Muted}, this);
    Label* ways_ = new Label({.size = strongType, .bold = true}, this);
    Label* warning_ = new Label({.ink = Ink::Warning, .lines = 2}, this);
    // In the order of the Tab key.
    Form* contest_ = new Form(this);
    Choices* climbs_ = new Choices(2, contest_);
    RulesPicker* rules_ = new RulesPicker(this);
    Form* seats_ = new Form(this);
    PerPlayer<Field*> names_;
    PerPlayer<Choices*> kinds_;
    Form* form_ = nullptr;
    Choices* starters_ = nullptr;
    Choices* dealing_ = nullptr;
    QList<Stepper*> piles_;
    Button* go_ = nullptr;
};

} // namespace coin
