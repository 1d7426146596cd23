#pragma once

#include "ui/model/session/rules_choice.h"
#include "ui/view/controls/form.h"

namespace coin {

class Choices;
class PresetCard;
class Stepper;
struct PlayerRecord;

/// The one control for rules: a preset, or any coins and target, and the ending.
class RulesPicker : public QWidget {
    Q_OBJECT

public:
    /// Cards are for a page, and lines for a dialog.
    enum class Style { Cards, Lines };

    explicit RulesPicker(QWidget* parent, Style style = Style::Lines);

    [[nodiscard]] const RulesChoice& choice() const { return choice_; }
    void display(const RulesChoice& choice);
    /// On the cards.
    void showMedals(const PlayerRecord& player);

signals:
    void chosen(const coin::RulesChoice& choice);
    /// What is wrong with a number that is being typed. Empty once nothing is.
    void refusalChanged(const QString& refusal);
    /// The typing has ended, by Enter or else by Esc.
    void done(bool entered);

private:
    void choosePreset(int index);
    void choose(const RulesChoice& choice, bool own);
    void showEvent(QShowEvent* event) override;

    RulesChoice choice_ = RulesChoice::of(Rules::classic());
    bool own_ = false; ///< "Your own" is chosen, even if its numbers happen to be a preset's.

    /// The numbers of "Your own" wait here while a preset is chosen.
    std::optional<RulesChoice> typed_;
    QList<PresetCard*> cards_;
    Choices* presets_ = nullptr;
    FormLine* numbersLine_ = nullptr;
    QList<Stepper*> numbers_; ///< The two coins and the target.
    Choices* endings_ = nullptr;
};

} // namespace coin
