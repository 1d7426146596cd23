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

/// New game: the coins, the players and, unless they are always dealt, the piles, checked as they
/// are chosen and typed.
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

    Game game_;    ///< What the choices last made.
    QString typo_; ///< What is wrong with the number that is being typed.
    Coins values_; ///< As typed, even where they make no game.
    Label* title_;
    Figure* coins_;
    Label* waysHeading_;
    Label* ways_;
    Label* warning_;
    // In the order of the Tab key.
    RulesPicker* rules_;
    Form* form_;
    PerPlayer<Field*> names_;
    PerPlayer<Choices*> kinds_;
    Choices* starters_ = nullptr;
    Choices* dealing_ = nullptr;
    QList<Stepper*> piles_;
    Button* back_ = nullptr;
    Button* go_ = nullptr;
};

} // namespace coin
