#pragma once

#include "ui/model/session/rules_choice.h"
#include "ui/view/controls/form.h"

namespace coin {

class Choices;
class Stepper;

/// The one control for rules: a preset, or any coins and target, and the ending.
class RulesPicker : public Form {
    Q_OBJECT

public:
    explicit RulesPicker(QWidget* parent);

    [[nodiscard]] const RulesChoice& choice() const { return choice_; }
    void display(const RulesChoice& choice);

signals:
    void chosen(const coin::RulesChoice& choice);
    /// What is wrong with a number that is being typed. Empty once nothing is.
    void refusalChanged(const QString& refusal);
    /// The typing has ended, by Enter or else by Esc.
    void done(bool entered);

private:
    void choose(const RulesChoice& choice, bool own);
    void showEvent(QShowEvent* event) override;

    RulesChoice choice_ = RulesChoice::of(Rules::classic());
    bool own_ = false; ///< The player is at their own numbers, even where those are a preset's.
    Choices* presets_;
    QList<Stepper*> numbers_; ///< The two coins and the target.
    Choices* endings_ = nullptr;
};

} // namespace coin
