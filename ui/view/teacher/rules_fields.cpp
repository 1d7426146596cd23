#include "ui/view/teacher/rules_fields.h"

#include "ui/view/teacher/drop_down.h"

#include <QGridLayout>
#include <QLabel>
#include <QSpinBox>

namespace coin {
namespace {

QList<DraftRules> namedRules(Ending ending) {
    return {DraftRules::of(Rules::classic(ending)), DraftRules::of(Rules::twoWays(ending)),
            DraftRules::of(Rules::fourWays(ending))};
}

} // namespace

RulesFields::RulesFields()
    : name_(new DropDown({tr("Classic"), tr("Two ways"), tr("Four ways"), tr("Other coins")})),
      first_(new QSpinBox), second_(new QSpinBox), target_(new QSpinBox),
      ending_(new DropDown({tr("Last move wins"), tr("Last move loses")})) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    auto add = [grid, column = 0](const QString& name, QWidget* field) mutable {
        auto* label = new QLabel(name);
        label->setBuddy(field);
        grid->addWidget(label, 0, column);
        grid->addWidget(field, 1, column++);
    };
    add(tr("&Rules"), name_);
    add(tr("First coin"), first_);
    add(tr("Second coin"), second_);
    add(tr("Target"), target_);
    add(tr("&Ending"), ending_);

    for (QSpinBox* number : {first_, second_, target_}) {
        number->setRange(1, maxValue);
        connect(number, &QSpinBox::valueChanged, this, &RulesFields::edited);
    }
    connect(ending_, &QComboBox::currentIndexChanged, this, &RulesFields::edited);
    connect(name_, &QComboBox::activated, this, [this](int index) {
        if (const QList<DraftRules> named = namedRules(rules().ending); index < named.size()) {
            display(named[index]);
            emit edited();
        }
    });
    connect(this, &RulesFields::edited, this, [this] { display(rules()); });
}

DraftRules RulesFields::rules() const {
    return {{first_->value(), second_->value()},
            target_->value(),
            static_cast<Ending>(ending_->currentIndex())};
}

void RulesFields::display(const DraftRules& rules) {
    const QSignalBlocker quiet(this);
    // Setting the same number again would move the cursor.
    if (rules != this->rules()) {
        first_->setValue(static_cast<int>(rules.values.first));
        second_->setValue(static_cast<int>(rules.values.second));
        target_->setValue(static_cast<int>(rules.target));
        ending_->setCurrentIndex(static_cast<int>(rules.ending));
    }
    name_->setCurrentIndex(static_cast<int>((namedRules(rules.ending) << rules).indexOf(rules)));
}

} // namespace coin
