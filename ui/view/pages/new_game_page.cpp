#include "ui/view/pages/new_game_page.h"

#include "ui/model/text/coin_marks.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/table/tray.h"

#include <QKeyEvent>

namespace coin {
namespace {

/// Rules that have these coins, for naming and drawing them even while the target makes no game.
Rules withCoinsOf(const RulesChoice& choice) {
    return Rules::make(choice.values, choice.target, choice.ending)
        .value_or(Rules::make(choice.values, choice.values.first).value());
}

} // namespace

template <typename Value, typename Edit>
auto NewGamePage::edits(Edit change) {
    return [this, change](const Value& value) {
        Q_ASSERT_X(form_.isOpen(), "NewGamePage", "its controls work only while it is open");
        SetUp choice = form_.choices();
        change(choice, value);
        form_.choose(choice);
    };
}

template <typename Control>
void NewGamePage::followTyping(Control* control) {
    connect(control, &Control::refusalChanged, this,
            [this](const QString& refusal) { activity().send(Notice::ofTyping(refusal)); });
    connect(control, &Control::done, this, [this](bool entered) {
        if (entered) {
            activity().send(intent::Next{});
        } else {
            returnFocus();
        }
    });
}

NewGamePage::NewGamePage(Activity& activity, SetUpForm& form, Purpose purpose, QWidget* parent)
    : View(activity, parent), form_(form), forPlay_(purpose == Purpose::Play) {
    setAccessibleName(forPlay_ ? tr("New game") : tr("Which game shall we show?"));
    auto* title = new Label({.size = largeType, .bold = true}, this, accessibleName());
    addPiles();
    starters_ = starterLine_->add(new Choices(2, starterLine_, strongType));
    tray_ = new Tray(activity, {.holdsStill = false}, this);
    opponentLine_->setVisible(forPlay_);
    dealingLine_->setVisible(forPlay_);
    setLayout(stacked(usualGap, {title,
                                 {rules_, 1000},
                                 opponentLine_,
                                 dealingLine_,
                                 pilesLine_,
                                 starterLine_,
                                 spareRoom,
                                 tray_})
                  ->asPage());
    // What a class calls out most often is other piles.
    setFocusProxy(forPlay_ ? static_cast<QWidget*>(rules_) : piles_.first());

    connect(
        rules_, &RulesPicker::chosen, this,
        edits<RulesChoice>([](SetUp& choice, const RulesChoice& rules) { choice.rules = rules; }));
    followTyping(rules_);
    connect(opponents_, &Choices::chosen, this, edits<int>([](SetUp& choice, int index) {
                choice.againstFriend = index == 0;
                // With one way the levels are all one button, which leaves the level as it was.
                if (index > 0 && !withCoinsOf(choice.rules).forced()) {
                    choice.level = static_cast<Level>(index - 1);
                }
            }));
    connect(dealing_, &Choices::chosen, this,
            edits<int>([](SetUp& choice, int index) { choice.dealt = index == 0; }));
    connect(starters_, &Choices::chosen, this, edits<int>([](SetUp& choice, int index) {
                choice.first = static_cast<Player>(index);
            }));
}

void NewGamePage::addPiles() {
    for (const Pile pile : bothPiles) {
        auto* holder = new QWidget(pilesLine_);
        Label* coin = coins_.emplaceBack(new Label({.size = headingType, .bold = true}, holder));
        Stepper* size = piles_.emplaceBack(new Stepper(0, maxTablePile, holder));
        holder->setLayout(sideBySide(smallGap, {coin, {size, 1}}));
        pilesLine_->add(holder);
        connect(size, &Stepper::counted, this,
                edits<Count>([pile](SetUp& choice, Count count) { choice.piles[pile] = count; }));
        followTyping(size);
    }
}

/// Of the window's keys only the clicker's two apply, since the arrows are for the controls.
void NewGamePage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (key == Qt::Key_Escape) {
        activity().send(intent::Back{});
    } else {
        tray_->press(*event);
    }
    event->setAccepted(key != Qt::Key_PageDown && key != Qt::Key_PageUp);
}

void NewGamePage::showOpponents(const SetUp& choice) {
    const Rules rules = withCoinsOf(choice.rules);
    QStringList labels;
    for (const std::optional<Level> kind : seatKinds(rules)) {
        labels << (kind ? Sentences::level(rules, kind) : tr("A friend"));
    }
    const int level = rules.forced() ? 0 : static_cast<int>(choice.level);
    opponents_->setOptions(tr("Against"), labels, choice.againstFriend ? 0 : 1 + level);
}

void NewGamePage::showPiles(const SetUp& choice) {
    const Rules rules = withCoinsOf(choice.rules);
    dealing_->setOptions(tr("Piles"), {tr("Deal for me"), tr("Choose")}, choice.dealt ? 0 : 1);
    for (const Pile pile : bothPiles) {
        const auto index = static_cast<int>(pile);
        coins_[index]->display(markedCoin(rules, pile));
        piles_[index]->setNames(fill(tr("Number of %1"), Sentences::pileName(rules, pile)));
        piles_[index]->display(choice.piles[pile]);
    }
    Game named{.seats = {}};
    if (forPlay_) {
        named.seats = activity().players().seated(choice.seats());
    }
    starters_->setOptions(tr("Who starts"), {named.name(Player::Alice), named.name(Player::Bob)},
                          static_cast<int>(choice.first));
    pilesLine_->setHidden(choice.dealt);
    starterLine_->setHidden(choice.dealt);
}

void NewGamePage::readState() {
    if (!form_.isOpen()) {
        return;
    }
    const SetUp choice = form_.choices();
    rules_->display(choice.rules);
    if (forPlay_) {
        rules_->showMedals(activity().players().record());
    }
    // The cards shrink to make room for more lines, and never grow tall and thin.
    rules_->setMaximumHeight(look().space(choice.dealt ? 330 : 300));
    showOpponents(choice);
    showPiles(choice);
    const QString refusal = choice.refusal();
    if (!refusal.isEmpty() && refusal != accessibleDescription()) {
        announce(this, refusal);
    }
    describe(accessibleName(),
             refusal.isEmpty() ? Sentences::ways(withCoinsOf(choice.rules)) : refusal);
}

} // namespace coin
