#include "ui/view/teacher/set_fields.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>
#include <QLineEdit>
#include <QSpinBox>

namespace coin {
namespace {

std::array<Rules, 3> namedRuleSets() {
    return {Rules::classic(), Rules::twoWays(), Rules::fourWays()};
}

} // namespace

SetFields::SetFields(QWidget* parent)
    : QWidget(parent), title_(new QLineEdit), task_(new QComboBox), preset_(new QComboBox),
      ending_(new QComboBox), first_(new QSpinBox), second_(new QSpinBox), target_(new QSpinBox) {
    task_->addItems(
        {tr("Choose who starts"), tr("Add the fewest coins to win"), tr("Beat the computer")});
    preset_->addItems({tr("Classic"), tr("Two ways"), tr("Four ways")});
    preset_->setPlaceholderText(tr("Other coins"));
    ending_->addItems({tr("Last move wins"), tr("Last move loses")});

    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    const auto place = [grid](const QString& name, QWidget* field, int row, int column, int span) {
        auto* label = new QLabel(name);
        label->setBuddy(field);
        grid->addWidget(label, row, column, 1, span);
        grid->addWidget(field, row + 1, column, 1, span);
    };
    place(tr("&Title"), title_, 0, 0, 3);
    place(tr("Tas&k as a puzzle"), task_, 0, 3, 2);
    place(tr("&Rules"), preset_, 2, 0, 1);
    place(tr("First coin"), first_, 2, 1, 1);
    place(tr("Second coin"), second_, 2, 2, 1);
    place(tr("Target"), target_, 2, 3, 1);
    place(tr("&Ending"), ending_, 2, 4, 1);

    for (QSpinBox* number : {first_, second_, target_}) {
        number->setRange(1, maxValue);
        connect(number, &QSpinBox::valueChanged, this, [this] {
            const auto named = namedRuleSets();
            const auto* const found =
                std::find(named.data(), named.data() + named.size(),
                          Rules::make({first_->value(), second_->value()}, target_->value()));
            const QSignalBlocker quiet(preset_);
            const auto index = static_cast<int>(found - named.data());
            preset_->setCurrentIndex(index < preset_->count() ? index : -1);
            emit edited();
        });
    }
    connect(preset_, &QComboBox::currentIndexChanged, this, [this](int index) {
        const Rules rules = namedRuleSets().at(static_cast<std::size_t>(index));
        showCoins(rules.values(), rules.target());
    });
    connect(title_, &QLineEdit::textChanged, this, &SetFields::edited);
    connect(task_, &QComboBox::currentIndexChanged, this, &SetFields::edited);
    connect(ending_, &QComboBox::currentIndexChanged, this, &SetFields::edited);
    showCoins(Rules::classic().values(), Rules::classic().target());
}

SetDraft SetFields::draft() const {
    return {title_->text(),
            {first_->value(), second_->value()},
            target_->value(),
            static_cast<Ending>(ending_->currentIndex()),
            static_cast<Task>(task_->currentIndex()),
            {}};
}

void SetFields::display(const SetDraft& draft) {
    const QSignalBlocker quiet(this);
    title_->setText(draft.title);
    task_->setCurrentIndex(static_cast<int>(draft.task));
    ending_->setCurrentIndex(static_cast<int>(draft.ending));
    showCoins(draft.values, draft.target);
}

void SetFields::setRules(const Rules& rules) {
    ending_->setCurrentIndex(static_cast<int>(rules.ending()));
    showCoins(rules.values(), rules.target());
}

void SetFields::showCoins(Coins values, Count target) {
    first_->setValue(static_cast<int>(values.first));
    second_->setValue(static_cast<int>(values.second));
    target_->setValue(static_cast<int>(target));
}

} // namespace coin
