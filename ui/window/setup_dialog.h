#pragma once

#include "ui/game.h"

#include <QDialog>

class QComboBox;
class QDialogButtonBox;
class QFormLayout;
class QLabel;
class QLineEdit;

namespace coin {

/// New game: the rules, the piles and the players, checked as they are typed.
class SetupDialog : public QDialog {
    Q_OBJECT

public:
    SetupDialog(const Game& current, QWidget* parent);

    /// The last valid set-up, with its piles dealt if they are to be random.
    [[nodiscard]] const Game& game() const { return game_; }

private:
    void fillIn();
    void usePreset();
    void check();
    [[nodiscard]] Coins dealFor(const Rules& rules);
    void offerKinds(const Rules& rules);
    [[nodiscard]] Rules readRules() const;
    [[nodiscard]] bool random() const;

    Game game_;
    QFormLayout* form_;
    QComboBox* preset_;
    std::array<QLineEdit*, 2> values_;
    QLineEdit* target_;
    QComboBox* ending_;
    QComboBox* dealing_;
    std::array<QLineEdit*, 2> piles_;
    PerPlayer<QComboBox*> kinds_;
    QComboBox* first_;
    QLabel* remark_;
    QDialogButtonBox* buttons_;
    Random random_;
};

} // namespace coin
