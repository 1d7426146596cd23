#include "ui/view/controls/rules_picker.h"

#include "ui/model/files/json_values.h"
#include "ui/model/players/player_record.h"
#include "ui/view/controls/choices.h"
#include "ui/view/controls/preset_card.h"
#include "ui/view/controls/stepper.h"

#include <QShowEvent>

namespace coin {

RulesPicker::RulesPicker(QWidget* parent, Style style) : QWidget(parent) {
    constexpr int presets = RulesChoice::ownCoins + 1;
    const qreal type = style == Style::Cards ? strongType : bodyType;
    Box* lines = stacked(style == Style::Cards ? usualGap : smallGap);
    setLayout(lines);
    if (style == Style::Cards) {
        QList<Button*> cards;
        for (int preset = 0; preset < presets; ++preset) {
            cards << cards_.emplaceBack(new PresetCard(preset, this));
        }
        presets_ = new Choices(cards, this);
        presets_->takeFocusOnClick();
        lines->addWidget(presets_, 1);
    } else {
        auto* line = new FormLine(tr("Coins"), this);
        presets_ = line->add(new Choices(presets, line));
        lines->addWidget(line);
    }
    setFocusProxy(presets_);
    connect(presets_, &Choices::chosen, this, &RulesPicker::choosePreset);

    numbersLine_ = new FormLine(tr("Your coins"), this);
    lines->addWidget(numbersLine_);
    for (const QString& name : {tr("Coin 1"), tr("Coin 2"), tr("Target")}) {
        const bool target = numbers_.size() == 2;
        Stepper* number =
            numbersLine_->add(new Stepper(1, maxValue, numbersLine_), target ? name : QString());
        number->setNames(name);
        numbers_ << number;
        connect(number, &Stepper::counted, this, [this] {
            const Coins values{numbers_[0]->count(), numbers_[1]->count()};
            choose({.values = values, .target = numbers_[2]->count(), .ending = choice_.ending},
                   true);
        });
        connect(number, &Stepper::refusalChanged, this, &RulesPicker::refusalChanged);
        connect(number, &Stepper::done, this, &RulesPicker::done);
    }

    auto* ending = new FormLine(tr("The last move"), this);
    endings_ = ending->add(new Choices(2, ending, type));
    lines->addWidget(ending);
    connect(endings_, &Choices::chosen, this, [this](int index) {
        choose({choice_.values, choice_.target, static_cast<Ending>(index)}, own_);
    });
    setAccessibleName(tr("Rules"));
}

void RulesPicker::choosePreset(int index) {
    if (own_ || choice_.preset() == RulesChoice::ownCoins) {
        typed_ = choice_;
    }
    if (index != RulesChoice::ownCoins) {
        choose(choice_.withPreset(index), false);
        return;
    }
    const RulesChoice numbers = typed_.value_or(choice_);
    choose({numbers.values, numbers.target, choice_.ending}, true);
}

void RulesPicker::choose(const RulesChoice& choice, bool own) {
    choice_ = choice;
    own_ = own;
    display(choice);
    emit chosen(choice);
}

void RulesPicker::showEvent(QShowEvent* event) {
    if (!event->spontaneous()) {
        own_ = false;
    }
    display(choice_);
}

void RulesPicker::showMedals(const PlayerRecord& player) {
    for (int preset = 0; preset < cards_.size(); ++preset) {
        // The last card stands for the coins that are typed under it.
        const RulesChoice coins = choice_.withPreset(preset);
        QList<Ending> medals;
        for (const Ending ending : {Ending::LastMoveWins, Ending::LastMoveLoses}) {
            const std::optional<Rules> rules = Rules::make(coins.values, coins.target, ending);
            if (rules && coins.preset() == preset &&
                player.runs.value(json::keyOf(*rules)).hasMedal()) {
                medals << ending;
            }
        }
        cards_[preset]->setMedals(medals);
    }
}

void RulesPicker::display(const RulesChoice& choice) {
    if (choice != choice_) {
        own_ = false;
    }
    choice_ = choice;
    const int preset = own_ ? RulesChoice::ownCoins : choice.preset();
    presets_->setOptions(tr("Coins"), RulesChoice::presetNames(), preset);
    const QList counts{choice.values.first, choice.values.second, choice.target};
    for (int index = 0; index < numbers_.size(); ++index) {
        numbers_[index]->display(counts[index]);
    }
    numbersLine_->setVisible(preset == RulesChoice::ownCoins);
    endings_->setOptions(tr("The last move"), {tr("Wins"), tr("Loses")},
                         static_cast<int>(choice.ending));
}

} // namespace coin
