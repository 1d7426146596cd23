#include "ui/view/controls/rules_picker.h"

#include "ui/view/controls/choices.h"
#include "ui/view/controls/stepper.h"

#include <QShowEvent>

namespace coin {

RulesPicker::RulesPicker(QWidget* parent)
    : Form(parent), presets_(new Choices(RulesChoice::ownCoins + 1, this)) {
    setFocusProxy(presets_);
    connect(presets_, &Choices::chosen, this, [this](int index) {
        choose(choice_.withPreset(index), index == RulesChoice::ownCoins);
    });

    place(presets_, 0, 1, 3);
    for (int index = 0; index < 3; ++index) {
        Stepper* number = numbers_.emplaceBack(new Stepper(1, maxValue, this));
        place(number, 1 + index / 2, 1 + 2 * (index % 2));
        connect(number, &Stepper::counted, this, [this] {
            choose({{numbers_[0]->count(), numbers_[1]->count()},
                    numbers_[2]->count(),
                    choice_.ending},
                   true);
        });
        connect(number, &Stepper::refusalChanged, this, &RulesPicker::refusalChanged);
        connect(number, &Stepper::done, this, &RulesPicker::done);
    }
    endings_ = new Choices(2, this);
    place(endings_, 2, 3);
    connect(endings_, &Choices::chosen, this, [this](int index) {
        choose({choice_.values, choice_.target, static_cast<Ending>(index)}, own_);
    });
}

void RulesPicker::choose(const RulesChoice& choice, bool own) {
    choice_ = choice;
    own_ = own;
    display(choice);
    emit chosen(choice);
}

void RulesPicker::showEvent(QShowEvent* event) {
    own_ = own_ && event->spontaneous();
    display(choice_);
}

void RulesPicker::display(const RulesChoice& choice) {
    own_ = own_ && choice == choice_;
    choice_ = choice;
    presets_->setOptions(tr("Coins"), RulesChoice::presetNames(),
                         own_ ? RulesChoice::ownCoins : choice.preset());
    const QStringList names{tr("Coin 1"), tr("Coin 2"), tr("Target")};
    const QList counts{choice.values.first, choice.values.second, choice.target};
    for (int index = 0; index < numbers_.size(); ++index) {
        numbers_[index]->setNames(names[index]);
        numbers_[index]->display(counts[index]);
    }
    endings_->setOptions(tr("Last move"), {tr("Wins"), tr("Loses")},
                         static_cast<int>(choice.ending));
    setAccessibleName(tr("Rules"));
    showCaptions();
}

} // namespace coin
