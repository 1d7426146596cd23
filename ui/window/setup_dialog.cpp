#include "ui/window/setup_dialog.h"

#include "engine/deal.h"
#include "engine/solver.h"
#include "ui/paint/accessibility.h"
#include "ui/paint/button.h"
#include "ui/table/player_menu.h"
#include "ui/text/failure.h"
#include "ui/text/fill.h"
#include "ui/text/input.h"
#include "ui/text/sentences.h"

#include <QComboBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QRandomGenerator>

namespace coin {
namespace {

constexpr Count turnsToDeal = 4;
constexpr int custom = 3;

std::array<Rules, custom> presets(Ending ending) {
    return {Rules::classic(ending), Rules::twoWays(ending), Rules::fourWays(ending)};
}

} // namespace

SetupDialog::SetupDialog(const Game& current, QWidget* parent)
    : QDialog(parent), game_(current), form_(new QFormLayout(this)), preset_(new QComboBox),
      values_{new QLineEdit, new QLineEdit}, target_(new QLineEdit), ending_(new QComboBox),
      dealing_(new QComboBox), piles_{new QLineEdit, new QLineEdit},
      kinds_{new QComboBox, new QComboBox}, first_(new QComboBox), remark_(new QLabel),
      buttons_(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)),
      random_(QRandomGenerator::global()->generate64()) {
    setWindowTitle(tr("New game"));
    preset_->addItems({tr("Classic"), tr("Two ways"), tr("Four ways"), tr("Custom")});
    ending_->addItems({tr("Last move wins"), tr("Last move loses")});
    dealing_->addItems({tr("Chosen"), tr("Random")});
    remark_->setTextFormat(Qt::PlainText);
    remark_->setWordWrap(true);
    remark_->setAlignment(Qt::AlignTop);
    remark_->setMinimumSize(56 * fontMetrics().averageCharWidth(), 4 * fontMetrics().lineSpacing());

    form_->setSizeConstraint(QLayout::SetFixedSize);
    form_->addRow(tr("&Rules:"), preset_);
    form_->addRow(tr("First &coin:"), values_[0]);
    form_->addRow(tr("Second c&oin:"), values_[1]);
    form_->addRow(tr("&Target:"), target_);
    form_->addRow(tr("&Ending:"), ending_);
    form_->addRow(tr("&Piles:"), dealing_);
    form_->addRow(tr("&First pile:"), piles_[0]);
    form_->addRow(tr("&Second pile:"), piles_[1]);
    for (const Player player : bothPlayers) {
        auto* label = new QLabel(withoutMnemonics(fill(tr("%1:"), current.name(player))));
        label->setTextFormat(Qt::PlainText);
        label->setBuddy(kinds_[player]);
        form_->addRow(label, kinds_[player]);
        first_->addItem(current.name(player));
        connect(kinds_[player], &QComboBox::currentIndexChanged, this, [this, player](int index) {
            game_.seats[player].computer =
                PlayerMenu::kinds(game_.match.rules()).at(static_cast<std::size_t>(index));
        });
    }
    form_->addRow(tr("&Who starts:"), first_);
    form_->addRow(remark_);
    form_->addRow(buttons_);
    fillIn();

    connect(preset_, &QComboBox::currentIndexChanged, this, &SetupDialog::usePreset);
    for (QLineEdit* field : {values_[0], values_[1], target_, piles_[0], piles_[1]}) {
        connect(field, &QLineEdit::textEdited, this, &SetupDialog::check);
    }
    for (QComboBox* box : {ending_, dealing_, first_}) {
        connect(box, &QComboBox::currentIndexChanged, this, &SetupDialog::check);
    }
    connect(buttons_, &QDialogButtonBox::accepted, this, [this] {
        check(); // Deals for the players as finally chosen.
        accept();
    });
    connect(buttons_, &QDialogButtonBox::rejected, this, &QDialog::reject);
    check();
}

void SetupDialog::fillIn() {
    const Match& match = game_.match;
    const Rules& rules = match.rules();
    const auto known = presets(rules.ending());
    preset_->setCurrentIndex(static_cast<int>(std::ranges::find(known, rules) - known.begin()));
    ending_->setCurrentIndex(static_cast<int>(rules.ending()));
    dealing_->setCurrentIndex(1);
    first_->setCurrentIndex(static_cast<int>(Player::Alice));
    values_[0]->setText(asText(rules.values().first));
    values_[1]->setText(asText(rules.values().second));
    target_->setText(asText(rules.target()));
    piles_[0]->setText(asText(match.start().first));
    piles_[1]->setText(asText(match.start().second));
}

void SetupDialog::usePreset() {
    if (preset_->currentIndex() != custom) {
        const Rules rules =
            presets(Ending::LastMoveWins).at(static_cast<std::size_t>(preset_->currentIndex()));
        values_[0]->setText(asText(rules.values().first));
        values_[1]->setText(asText(rules.values().second));
        target_->setText(asText(rules.target()));
    }
    check();
}

bool SetupDialog::random() const {
    return dealing_->currentIndex() == 1;
}

Rules SetupDialog::readRules() const {
    const Coins values{Input::count(values_[0]->text(), 1, maxValue),
                       Input::count(values_[1]->text(), 1, maxValue)};
    return Input::rules(values, Input::count(target_->text(), 1, maxValue),
                        static_cast<Ending>(ending_->currentIndex()));
}

/// Where skill counts, a lone human gets piles that can be won.
Coins SetupDialog::dealFor(const Rules& rules) {
    constexpr int attempts = 30;
    const bool mustBeWinnable = !rules.forced() && game_.hasHuman();
    const auto first = static_cast<Player>(first_->currentIndex());
    for (int attempt = 1;; ++attempt) {
        const Coins piles = deal(rules, turnsToDeal, random_);
        if (!mustBeWinnable || game_.isHuman(Match(rules, piles, first).winner()) ||
            attempt == attempts || !choiceMatters(rules, piles)) {
            return piles;
        }
    }
}

void SetupDialog::offerKinds(const Rules& rules) {
    for (const Player player : bothPlayers) {
        QComboBox* box = kinds_[player];

        const QSignalBlocker quiet(box);
        box->clear();
        for (const std::optional<Level> kind : PlayerMenu::kinds(rules)) {
            box->addItem(PlayerMenu::kindName(rules, kind));
        }
        box->setCurrentText(PlayerMenu::kindName(rules, game_.seats[player].computer));
    }
}

void SetupDialog::check() {
    for (QLineEdit* field : {values_[0], values_[1], target_}) {
        form_->setRowVisible(field, preset_->currentIndex() == custom);
    }
    for (QLineEdit* field : piles_) {
        form_->setRowVisible(field, !random());
    }

    bool valid = false;
    QString remark;
    try {
        const Rules rules = readRules();
        const Coins piles = random() ? dealFor(rules)
                                     : Coins{Input::count(piles_[0]->text(), 0, maxTablePile),
                                             Input::count(piles_[1]->text(), 0, maxTablePile)};
        game_.match = Match(rules, piles, static_cast<Player>(first_->currentIndex()));
        remark = Sentences::ways(rules);
        if (!choiceMatters(rules, piles)) {
            remark += u' ' + Sentences::noChoice(rules);
        }
        valid = true;
    } catch (const BadInput& error) {
        remark = error.message();
    }
    offerKinds(game_.match.rules());
    buttons_->button(QDialogButtonBox::Ok)->setEnabled(valid);
    if (remark != remark_->text() && isVisible()) {
        announce(this, remark);
    }
    remark_->setText(remark);
}

} // namespace coin
