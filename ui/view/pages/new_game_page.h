#pragma once

#include "ui/model/session/activity_with_set_up.h"
#include "ui/view/controls/choices.h"
#include "ui/view/controls/field.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/stepper.h"
#include "ui/view/controls/view.h"

namespace coin {

/// New game: the coins, the players and, unless they are always dealt, the piles, checked as they
/// are chosen and typed.
class NewGamePage : public View<ActivityWithSetUp> {
    Q_OBJECT

public:
    NewGamePage(ActivityWithSetUp& activity, QWidget* parent);

private:
    void showEvent(QShowEvent* event) override;
    void readState() override;
    void keyPressEvent(QKeyEvent* event) override;

    [[nodiscard]] QLayout* makeCoins();
    [[nodiscard]] QLayout* makePlayers();
    [[nodiscard]] QLayout* makePiles();
    [[nodiscard]] Choices* makeChoices(int most, const std::function<void(int)>& choose);
    [[nodiscard]] Stepper* makeStepper(Count& count, Count least, Count most, QWidget* parent);
    /// `control` under a heading that repeats its accessible name.
    [[nodiscard]] QLayout* headed(QWidget* control);
    /// The first fault in the choices. Empty if there is none, and then `game_` is what they make.
    [[nodiscard]] QString check();
    [[nodiscard]] std::vector<std::optional<Level>> kinds() const;
    void offerChoices();
    void start();

    SetUp choice_;
    Game game_;
    Label* title_;
    std::vector<std::pair<Label*, QWidget*>> headings_;
    Choices* coins_ = nullptr;
    std::array<Label*, 3> ownLabels_{};
    std::array<Stepper*, 3> ownRules_{}; ///< The two coins and the target.
    QWidget* players_ = nullptr;
    PerPlayer<Figure*> badges_;
    PerPlayer<Field*> names_;
    PerPlayer<Choices*> kinds_;
    Choices* endings_ = nullptr;
    Choices* dealing_ = nullptr;
    std::array<Stepper*, 2> piles_{};
    Choices* starters_ = nullptr;
    Label* remark_;
    Label* ways_;
    Button* back_ = nullptr;
    Button* go_ = nullptr;
};

} // namespace coin
