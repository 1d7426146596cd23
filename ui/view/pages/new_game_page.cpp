#include "ui/view/pages/new_game_page.h"

#include "engine/solver.h"
#include "ui/model/text/coin_marks.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/draw/coin_art.h"

#include <QKeyEvent>

namespace coin {

template <typename Value, typename Edit>
auto NewGamePage::edits(Edit change) {
    return [this, change](const Value& value) {
        SetUp choice = *activity().choice();
        change(choice, value);
        activity().send(intent::Choose{choice});
    };
}

template <typename Control>
void NewGamePage::followTyping(Control* control) {
    connect(control, &Control::refusalChanged, this, [this](const QString& refusal) {
        typo_ = refusal;
        refresh();
    });
    connect(control, &Control::done, this,
            [this](bool entered) { entered ? activity().send(intent::Next{}) : returnFocus(); });
}

NewGamePage::NewGamePage(ActivityWithSetUp& activity, QWidget* parent) : View(activity, parent) {
    const QStringList titles{tr("New game"), tr("Challenge: coins and opponent"),
                             tr("Which game shall we show?")};
    setAccessibleName(titles[static_cast<int>(activity.scope())]);
    auto* title = new Label({.size = largeType, .bold = true}, this, accessibleName());
    const auto drawCoins = [this](Canvas& canvas, const QRectF& area) {
        drawCoinPair(canvas, inset(area, 0, area.height() / 8), values_);
    };
    auto* coins = new Figure({}, drawCoins, this);
    for (const Player player : bothPlayers) {
        addSeat(player);
    }
    addPiles();
    Button* back = addButton(tr("Back"), intent::Back{}, Button::Tone::Quiet, strongType);
    go_ = addButton(tr("Start"), intent::Next{}, Button::Tone::Alice, strongType);

    for (QWidget* part :
         std::initializer_list<QWidget*>{title, coins, waysHeading_, ways_, warning_}) {
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    Box* head = sideBySide(
        usualGap,
        {{coins, 3}, {stacked(0, {spareRoom, title, waysHeading_, ways_, spareRoom}), 13}});
    Box* foot = sideBySide(
        usualGap, {{warning_, 10},
                   {stacked(0, {spareRoom, sideBySide(usualGap, {{back, 1}, {go_, 1}})}), 6}});
    setLayout(stacked(usualGap, {{head, 2}, contest_, rules_, seats_, form_, {foot, 1}})->asPage());
    const bool position = activity.scope() == ActivityWithSetUp::Scope::Position;
    seats_->setHidden(position);
    form_->setVisible(position || everything());
    contest_->setHidden(position || everything());
    contest_->place(climbs_, 0, 1, 3);
    QSizePolicy steady = rules_->sizePolicy();
    steady.setRetainSizeWhenHidden(true);
    rules_->setSizePolicy(steady);
    dealing_->setVisible(everything());
    // What a class calls out most often is other piles.
    setFocusProxy(
        QList<QWidget*>{rules_, climbs_, piles_.first()}[static_cast<int>(activity.scope())]);

    connect(
        rules_, &RulesPicker::chosen, this,
        edits<RulesChoice>([](SetUp& choice, const RulesChoice& rules) { choice.rules = rules; }));
    connect(climbs_, &Choices::chosen, this, edits<int>([](SetUp& choice, int index) {
                choice.climbs = index == 0;
                choice.rules = RulesChoice::of(Rules::classic());
            }));
    followTyping(rules_);
}

void NewGamePage::addSeat(Player player) {
    const auto line = static_cast<int>(player);
    const auto badge = [this, player](Canvas& canvas, QRectF area) {
        canvas.badge(squareIn(cut(area, Qt::RightEdge, area.height())), player, game_.name(player));
    };
    seats_->place(new Figure({}, badge, seats_), line, 0, 1, false);
    seats_->place(names_[player] = new Field(seats_), line, 1, 1, false);
    seats_->place(kinds_[player] = new Choices(4, seats_), line, 2, 2, false);
    names_[player]->setPlaceholderText(standardName(player));

    connect(names_[player], &Field::textEdited, this,
            edits<QString>([player](SetUp& choice, const QString& name) {
                choice.seats[player].humanName = choice.seats[player].computerName = name;
            }));
    connect(kinds_[player], &Choices::chosen, this,
            edits<int>([this, player](SetUp& choice, int index) {
                SetUp::SeatChoice& seat = choice.seats[player];
                const std::optional<Level> kind = kinds().at(static_cast<std::size_t>(index));
                seat.human = !kind;
                seat.level = kind && kinds().size() > 2 ? *kind : seat.level;
            }));
}

void NewGamePage::addPiles() {
    form_ = new Form(this);
    form_->place(starters_ = new Choices(2, form_), 0, 1);
    form_->place(dealing_ = new Choices(2, form_), 0, 3);
    connect(starters_, &Choices::chosen, this, edits<int>([](SetUp& choice, int index) {
                choice.first = static_cast<Player>(index);
            }));
    connect(dealing_, &Choices::chosen, this,
            edits<int>([](SetUp& choice, int index) { choice.dealt = index == 0; }));
    for (const Pile pile : bothPiles) {
        Stepper* size = piles_.emplaceBack(new Stepper(0, maxTablePile, form_));
        form_->place(size, 1, 1 + 2 * static_cast<int>(pile));
        connect(size, &Stepper::counted, this,
                edits<Count>([pile](SetUp& choice, Count count) { choice.piles[pile] = count; }));
        followTyping(size);
    }
}

/// A challenge has only the perfect computer, as the classic coins have.
std::vector<std::optional<Level>> NewGamePage::kinds() const {
    return seatKinds(everything() ? game_.match.rules() : Rules::classic());
}

/// Of the window's keys only the clicker's two apply, since the arrows are for the controls.
void NewGamePage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !event->isAutoRepeat()) {
        activity().send(intent::Next{});
    } else if (key == Qt::Key_Escape) {
        activity().send(intent::Back{});
    }
    event->setAccepted(key != Qt::Key_PageDown && key != Qt::Key_PageUp);
}

void NewGamePage::showSeat(const SetUp& choice, Player player) {
    const SetUp::SeatChoice& seat = choice.seats[player];
    QStringList labels;
    for (const std::optional<Level> kind : kinds()) {
        labels << Sentences::level(everything() ? game_.match.rules() : Rules::classic(), kind);
    }
    labels[0] = everything() ? labels[0] : tr("A friend");
    const int level = labels.size() > 2 ? static_cast<int>(seat.level) : 0;
    kinds_[player]->setOptions(fill(tr("Who plays as %1"), game_.name(player)), labels,
                               seat.human ? 0 : 1 + level);
    kinds_[player]->setVisible(everything() || player == Player::Bob);
    names_[player]->setAccessibleName(player == Player::Alice ? tr("First player's name")
                                                              : tr("Second player's name"));
    names_[player]->display(seat.name());
}

void NewGamePage::showWays(bool any) {
    const Rules& rules = game_.match.rules();
    const qreal room = 0.75 * std::min(width(), look().space(widestPage));
    QStringList ways;
    for (const Coins way : rules.ways()) {
        const QStringList more = ways + QStringList{markedWay(rules, way)};
        if (!ways.isEmpty() &&
            widthOf(more.join(tr("  or  ")), look().type(bodyType), true) > room) {
            break;
        }
        ways = more;
    }
    waysHeading_->display(any ? Sentences::waysHeading(rules, ways.size() == rules.ways().size())
                              : QString());
    ways_->display(any ? ways.join(tr("  or  ")) : QString());
}

void NewGamePage::readState() {
    if (!activity().choice()) {
        return;
    }
    const SetUp& choice = *activity().choice();
    const QString refusal = typo_.isEmpty() ? choice.refusal() : typo_;
    const std::optional<Rules> made =
        Rules::make(choice.rules.values, choice.rules.target, choice.rules.ending);
    game_ = refusal.isEmpty() ? choice.game()
                              : Game{Match(made.value_or(game_.match.rules()), {}), game_.seats};
    values_ = choice.rules.values;
    const Rules& rules = game_.match.rules();

    showWays(made && !choice.climbs);
    if (choice.climbs) {
        waysHeading_->display(choice.seats.bob.human
                                  ? tr("You each decide once a stage. Fewer misses wins.")
                                  : tr("Ten stages. The third miss ends the climb."));
    }
    climbs_->setOptions(tr("Contest"), {tr("The climb"), tr("One kind of coins")},
                        choice.climbs ? 0 : 1);
    contest_->showCaptions();
    rules_->setHidden(choice.climbs);
    rules_->display(choice.rules);
    for (const Player player : bothPlayers) {
        showSeat(choice, player);
    }
    starters_->setOptions(tr("Who starts"), {game_.name(Player::Alice), game_.name(Player::Bob)},
                          static_cast<int>(choice.first));
    dealing_->setOptions(tr("Piles"), {tr("Deal for me"), tr("Choose")}, choice.dealt ? 0 : 1);
    for (const Pile pile : bothPiles) {
        Stepper* size = piles_[static_cast<int>(pile)];
        size->setNames(fill(tr("Number of %1"), Sentences::pileName(rules, pile)));
        size->setAccessibleName(fill(tr("%1s"), rules.values()[pile]));
        size->display(choice.piles[pile]);
        size->setHidden(choice.dealt);
    }
    form_->showCaptions();

    go_->setEnabled(refusal.isEmpty());
    if (!refusal.isEmpty() && refusal != warning_->text()) {
        announce(this, refusal);
    }
    const bool choiceless =
        !choice.dealt && !rules.forced() && !choiceMatters(rules, game_.match.start());
    warning_->display(refusal.isEmpty() && choiceless ? Sentences::noChoice(rules) : refusal);
    describe(accessibleName(),
             refusal.isEmpty() && !choice.climbs ? Sentences::ways(rules) : refusal);
    update();
}

} // namespace coin
