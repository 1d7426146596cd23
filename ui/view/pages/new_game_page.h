#pragma once

#include "ui/model/session/activity_with_set_up.h"
#include "ui/view/controls/view.h"

namespace coin {

class Button;
class Choices;
class Field;
class Figure;
class Form;
class Label;
class RulesPicker;
class Stepper;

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
    Label* title_;
    Figure* coins_;
    Label* waysHeading_;
    Label* ways_;
    Label* warning_;
    // In the order of the Tab key.
    Form* contest_;
    Choices* climbs_;
    RulesPicker* rules_;
    Form* seats_;
    PerPlayer<Field*> names_;
    PerPlayer<Choices*> kinds_;
    Form* form_ = nullptr;
    Choices* starters_ = nullptr;
    Choices* dealing_ = nullptr;
    QList<Stepper*> piles_;
    Button* back_ = nullptr;
    Button* go_ = nullptr;
};

} // namespace coin
