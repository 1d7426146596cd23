#include "ui/view/pages/new_game_page.h"

#include "engine/solver.h"
#include "ui/model/text/coin_marks.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/draw/coin_art.h"

#include <QKeyEvent>

namespace coin {
namespace {

/// One of the large choices: a preset's coins, name and character, or the player's own.
class CoinsCard : public Button {
public:
    CoinsCard(Coins values, QWidget* parent)
        : Button(parent), face(new QWidget(this)),
          title(new Label({strongType, Ink::Text, true, Qt::AlignCenter}, face)),
          blurb(new Label({bodyType, Ink::Muted, false, Qt::AlignCenter, 2}, face)) {
        auto* coins = new Figure(
            {},
            [values](Canvas& canvas, const QRectF& area) {
                drawCoinPair(canvas, inset(area, area.width() / 8, 0), values);
            },
            face);
        face->setLayout(column(tinyGap, {{coins, 1}, title, blurb}));
        face->setAttribute(Qt::WA_TransparentForMouseEvents);
        setLayout(column(smallGap, {face})->padded(usualGap, usualGap));
    }

    QWidget* face;
    Label* title;
    Label* blurb;

private:
    void paintLabel(Canvas& canvas, const QColor& /*ink*/) override {
        const qreal ring = hasFocus() ? canvas.look.space(tinyGap) + 1 : 0;
        if (isChecked()) {
            canvas.card(inset(rect(), ring, ring), Qt::transparent,
                        canvas.stroke(canvas.look.accent.alice, boldLine));
        }
    }
};

} // namespace

NewGamePage::NewGamePage(ActivityWithSetUp& activity, QWidget* parent)
    : View(activity, parent), title_(new Label({.size = largeType, .bold = true}, this)),
      remark_(new Label({}, this)), ways_(new Label({.bold = true}, this)) {
    // In the order of the Tab key.
    QLayout* coins = makeCoins();
    QLayout* players = makePlayers();
    QLayout* piles = makePiles();
    back_ = new Button(this, strongType);
    go_ = new Button(this, strongType);
    for (Label* label : {remark_, ways_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }
    Box* foot = row(usualGap, {{column(0, {remark_, ways_}), 6}, {back_, 1}, {go_, 1}});
    setLayout(column(usualGap, {title_, {coins, 1}, players, piles, foot})->asPage());
    connect(back_, &Button::clicked, this, sends(intent::Back{}));
    connect(go_, &Button::clicked, this, &NewGamePage::start);
    setFocusProxy(coins_);
}

Choices* NewGamePage::makeChoices(int most, const std::function<void(int)>& choose) {
    auto* choices = new Choices(most, this);
    connect(choices, &Choices::chosen, this, [this, choose](int index) {
        choose(index);
        refresh();
    });
    return choices;
}

Stepper* NewGamePage::makeStepper(Count& count, Count least, Count most, QWidget* parent) {
    auto* stepper = new Stepper(least, most, parent);
    connect(stepper, &Stepper::counted, this, [this, &count](Count typed) {
        count = typed;
        refresh();
    });
    connect(stepper, &Stepper::refusalChanged, this, [this] { refresh(); });
    connect(stepper, &Stepper::done, this,
            [this](bool entered) { entered ? start() : returnFocus(); });
    return stepper;
}

QLayout* NewGamePage::headed(QWidget* control) {
    auto* heading = new Label({.ink = Ink::Muted, .bold = true}, this);
    heading->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    headings_.emplace_back(heading, control);
    return column(tinyGap, {heading, {control, 1}});
}

QLayout* NewGamePage::makeCoins() {
    QList<Button*> cards;
    for (const Rules& preset : SetUp::presets()) {
        cards << new CoinsCard(preset.values(), this);
    }
    Button* own = cards.emplace_back(new CoinsCard({}, this));
    auto* fields = new Grid(smallGap, smallGap);
    const std::array counts{&choice_.ownValues.first, &choice_.ownValues.second,
                            &choice_.ownTarget};
    for (int line = 0; Count * count : counts) {
        const auto index = static_cast<std::size_t>(line);
        fields->addWidget(ownLabels_.at(index) = new Label({}, own), line, 0);
        fields->addWidget(ownRules_.at(index) = makeStepper(*count, 1, maxValue, own), line++, 1);
    }
    own->layout()->addItem(fields);
    coins_ = new Choices(cards, this);
    connect(coins_, &Choices::chosen, this, [this](int index) {
        choice_.coins = index;
        refresh();
    });
    return headed(coins_);
}

QLayout* NewGamePage::makePlayers() {
    players_ = new QWidget(this);
    Box* seats = column(smallGap);
    for (const Player player : bothPlayers) {
        badges_[player] = new Figure(
            {1.7, 1.7},
            [this, player](Canvas& canvas, const QRectF& area) {
                canvas.badge(squareIn(area), player, game_.name(player));
            },
            this);
        names_[player] = new Field(this);
        names_[player]->setPlaceholderText(standardName(player));
        connect(names_[player], &Field::textEdited, this, [this, player](const QString& name) {
            choice_.seats[player].name() = name;
            refresh();
        });
        kinds_[player] = makeChoices(4, [this, player](int index) {
            SetUp::SeatChoice& seat = choice_.seats[player];
            const std::optional<Level> kind = kinds().at(static_cast<std::size_t>(index));
            seat.human = !kind;
            seat.level = kind && kinds().size() > 2 ? *kind : seat.level;
            names_[player]->setText(seat.name());
        });
        QSizePolicy policy = kinds_[player]->sizePolicy();
        policy.setRetainSizeWhenHidden(true);
        kinds_[player]->setSizePolicy(policy);
        seats->addLayout(
            row(usualGap, {badges_[player], {names_[player], 1}, {kinds_[player], 2}}));
    }
    players_->setLayout(seats);
    endings_ = makeChoices(2, [this](int index) { choice_.ending = static_cast<Ending>(index); });
    return row(usualGap, {{headed(players_), 3}, {column(0, {headed(endings_), spareRoom}), 1}});
}

QLayout* NewGamePage::makePiles() {
    dealing_ = makeChoices(2, [this](int index) { choice_.dealt = index == 0; });
    piles_ = {makeStepper(choice_.piles.first, 0, maxTablePile, this),
              makeStepper(choice_.piles.second, 0, maxTablePile, this)};
    starters_ = makeChoices(2, [this](int index) { choice_.first = static_cast<Player>(index); });
    return row(usualGap, {headed(dealing_), headed(piles_[0]), headed(piles_[1]), headed(starters_),
                          spareRoom});
}

void NewGamePage::showEvent(QShowEvent* event) {
    // A spontaneous one brings the window back from the task bar, with the choices as they were.
    if (!event->spontaneous()) {
        game_ = game();
        choice_ = *activity().choice();
        for (const Player player : bothPlayers) {
            names_[player]->setText(choice_.seats[player].name());
        }
        readState();
    }
}

/// A challenge has only the perfect computer, as the classic coins have.
std::vector<std::optional<Level>> NewGamePage::kinds() const {
    return seatKinds(activity().setsUpEverything() ? game_.match.rules() : Rules::classic());
}

QString NewGamePage::check() {
    try {
        game_.match = Match(choice_.rules(), {});
        game_ = choice_.game();
    } catch (const BadInput& error) {
        return error.message();
    }
    for (const Stepper* stepper : findChildren<Stepper*>()) {
        if (!stepper->isHidden() && !stepper->refusal().isEmpty()) {
            return stepper->refusal();
        }
    }
    return {};
}

void NewGamePage::start() {
    if (check().isEmpty()) {
        activity().send(intent::Choose{choice_});
        activity().send(intent::Next{});
    }
}

void NewGamePage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_PageDown) &&
        !event->isAutoRepeat()) {
        start();
    } else if (key == Qt::Key_Escape || key == Qt::Key_PageUp) {
        activity().send(intent::Back{});
    }
}

void NewGamePage::offerChoices() {
    const Rules& rules = game_.match.rules();
    const QStringList titles{tr("Classic"), tr("Two ways"), tr("Four ways"), tr("Your own")};
    const QStringList blurbs{
        fill(tr("One way to make %1.\nOdd or even decides."), Rules::classic().target()),
        tr("Real choices.\nStart here."), tr("More choices,\nmore traps."),
        tr("Any two coins\nand any target.")};
    const bool everything = activity().setsUpEverything();
    const bool own = choice_.coins == SetUp::ownCoins;
    coins_->setOptions(tr("Coins"), titles, choice_.coins);
    for (int index = 0; index < titles.size(); ++index) {
        auto* card = static_cast<CoinsCard*>(coins_->layout()->itemAt(index)->widget());
        card->title->display(titles[index]);
        card->blurb->display(blurbs[index]);
        card->blurb->setHidden(look().presenting);
        card->face->setHidden(own && index == SetUp::ownCoins);
    }
    const std::array captions{tr("Coin 1"), tr("Coin 2"), tr("Target")};
    const std::array names{tr("First coin"), tr("Second coin"), tr("Target")};
    const std::array counts{choice_.ownValues.first, choice_.ownValues.second, choice_.ownTarget};
    for (std::size_t index = 0; index < counts.size(); ++index) {
        ownLabels_.at(index)->display(captions.at(index));
        ownLabels_.at(index)->setVisible(own);
        ownRules_.at(index)->setNames(names.at(index));
        ownRules_.at(index)->display(counts.at(index));
        ownRules_.at(index)->setVisible(own);
    }
    QWidget* ownCard = ownRules_[0]->parentWidget();
    ownCard->setMinimumWidth(own ? ownCard->sizeHint().width() : 0);

    for (const Player player : bothPlayers) {
        const SetUp::SeatChoice& seat = choice_.seats[player];
        QStringList labels;
        for (const std::optional<Level> kind : kinds()) {
            labels << Sentences::level(everything ? rules : Rules::classic(), kind);
        }
        labels[0] = everything ? labels[0] : tr("A friend");
        const int level = labels.size() > 2 ? static_cast<int>(seat.level) : 0;
        kinds_[player]->setOptions(fill(tr("Who plays as %1"), game_.name(player)), labels,
                                   seat.human ? 0 : 1 + level);
        kinds_[player]->setVisible(everything || player == Player::Bob);
        badges_[player]->update();
    }
    players_->setAccessibleName(tr("Players"));
    names_.alice->setAccessibleName(tr("First player's name"));
    names_.bob->setAccessibleName(tr("Second player's name"));
    endings_->setOptions(tr("Last move"), {tr("Wins"), tr("Loses")},
                         static_cast<int>(choice_.ending));
    dealing_->setOptions(tr("Piles"), {tr("Deal for me"), tr("Choose")}, choice_.dealt ? 0 : 1);
    for (const Pile pile : bothPiles) {
        Stepper* stepper = piles_.at(static_cast<std::size_t>(pile));
        stepper->setAccessibleName(fill(tr("%1s"), rules.values()[pile]));
        stepper->setNames(fill(tr("Number of %1"), Sentences::pileName(rules, pile)));
        stepper->display(choice_.piles[pile]);
        stepper->setHidden(choice_.dealt);
    }
    dealing_->setVisible(everything);
    starters_->setVisible(everything);
    starters_->setOptions(tr("Who starts"), {game_.name(Player::Alice), game_.name(Player::Bob)},
                          static_cast<int>(choice_.first));
}

void NewGamePage::readState() {
    const QString refusal = check();
    const Rules& rules = game_.match.rules();
    offerChoices();
    title_->display(activity().setsUpEverything() ? tr("New game")
                                                  : tr("Challenge: coins and opponent"));
    for (const auto& [heading, control] : headings_) {
        heading->display(control->accessibleName());
        heading->setHidden(control->isHidden());
    }
    back_->setLabel(tr("Back"));
    go_->setLabel(tr("Start"), Button::Tone::Alice);
    go_->setEnabled(refusal.isEmpty());

    const bool choiceless =
        !choice_.dealt && !rules.forced() && !choiceMatters(rules, game_.match.start());
    const QString warning = refusal.isEmpty() && choiceless ? Sentences::noChoice(rules) : refusal;
    if (!refusal.isEmpty() && refusal != remark_->text()) {
        announce(this, refusal);
    }
    QStringList ways;
    const qreal room = 0.6 * std::min(width(), look().space(widestPage));
    for (const Coins way : rules.ways()) {
        const QStringList more = ways + QStringList{markedWay(rules, way)};
        if (!ways.isEmpty() &&
            widthOf(more.join(tr("  or  ")), look().type(bodyType), true) > room) {
            break;
        }
        ways = more;
    }
    remark_->display(
        warning.isEmpty() ? Sentences::waysHeading(rules, ways.size() == rules.ways().size())
                          : warning,
        {.ink = warning.isEmpty() ? Ink::Muted : Ink::Warning, .lines = warning.isEmpty() ? 1 : 2});
    ways_->display(ways.join(tr("  or  ")));
    ways_->setVisible(warning.isEmpty());
    describe(title_->text(), refusal.isEmpty() ? Sentences::ways(rules) : refusal);
}

} // namespace coin
