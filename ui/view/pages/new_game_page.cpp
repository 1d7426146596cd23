#include "ui/view/pages/new_game_page.h"

#include "engine/solver.h"
#include "ui/model/play/play.h"
#include "ui/model/text/failure.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/input.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/choices.h"
#include "ui/view/controls/number_field.h"
#include "ui/view/draw/coin_line.h"
#include "ui/view/pages/coins_card.h"
#include "ui/view/table/player_menu.h"

namespace coin {

NewGamePage::NewGamePage(ViewContext context, QWidget* parent)
    : View(context, parent), play_(dynamic_cast<Play&>(context.activity)),
      coins_(new Choices(
          look(), this,
          [this](int index, QWidget* row) { return new CoinsCard(look(), index, row); })),
      ownRules_{new NumberField(look(), 1, maxValue, this),
                new NumberField(look(), 1, maxValue, this),
                new NumberField(look(), 1, maxValue, this)} {
    const auto onChoice = [this](const std::function<void(int)>& choose) {
        auto* choices = new Choices(look(), this);
        connect(choices, &Choices::chosen, this, [this, choose](int index) {
            choose(index);
            check();
        });
        return choices;
    };
    connect(coins_, &Choices::chosen, this, &NewGamePage::chooseCoins);
    for (const Player player : bothPlayers) {
        names_[player] = new Field(look(), this);
        names_[player]->setPlaceholderText(standardName(player));
        kinds_[player] = onChoice([this, player](int index) {
            draft_.seats[player].computer =
                PlayerMenu::kinds(draft_.match.rules()).at(static_cast<std::size_t>(index));
        });
    }
    endings_ = onChoice([this](int index) { ending_ = static_cast<Ending>(index); });
    dealing_ = onChoice([this](int index) { dealt_ = index == 0; });
    piles_ = {new NumberField(look(), 0, maxTablePile, this),
              new NumberField(look(), 0, maxTablePile, this)};
    starters_ = onChoice([this](int index) { first_ = static_cast<Player>(index); });
    exit_ = new FullScreenExit(context.background, this);
    back_ = new Button(look(), this);
    go_ = new Button(look(), this);

    for (Field* field : findChildren<Field*>()) {
        connect(field, &Field::textEdited, this, &NewGamePage::check);
    }
    connect(back_, &Button::clicked, this, [this] { play_.goBack(); });
    connect(go_, &Button::clicked, this, &NewGamePage::start);
    setFocusProxy(coins_);
}

void NewGamePage::showEvent(QShowEvent* event) {
    if (event->spontaneous()) {
        return; // The window is back from the task bar, with the choices as they were.
    }
    draft_ = game();
    ending_ = rules().ending();
    first_ = Player::Alice;
    const auto presets = CoinsCard::presets(ending_);
    preset_ = static_cast<int>(std::ranges::find(presets, rules()) - presets.begin());
    for (const Pile pile : bothPiles) {
        ownRules_.at(static_cast<std::size_t>(pile))->setText(asText(rules().values()[pile]));
        piles_.at(static_cast<std::size_t>(pile))->setText(asText(match().start()[pile]));
    }
    ownRules_[2]->setText(asText(rules().target()));
    for (const Player player : bothPlayers) {
        names_[player]->setText(game().seats[player].name);
    }
    check();
}

void NewGamePage::chooseCoins(int index) {
    preset_ = index;
    check();
}

void NewGamePage::check() {
    const QString before = std::exchange(refusal_, {});
    const bool hadLevels = !draft_.match.rules().forced();
    try {
        const Rules rules = preset_ != CoinsCard::own
                                ? CoinsCard::presets(ending_).at(static_cast<std::size_t>(preset_))
                                : Input::rules({ownRules_[0]->value(), ownRules_[1]->value()},
                                               ownRules_[2]->value(), ending_);
        draft_.match = Match(rules, {}, first_);
        for (const Player player : bothPlayers) {
            // The first game with choices is against an opponent that a newcomer can beat.
            if (Seat& seat = draft_.seats[player]; seat.computer && !hadLevels && !rules.forced()) {
                seat.computer = Level::Easy;
            }
        }
        draft_.seats.alice.name = Input::name(names_.alice->text());
        draft_.seats.bob.name = Input::name(names_.bob->text());
        if (draft_.namesClash()) {
            throw BadInput(Sentences::nameTaken(draft_.name(Player::Bob)));
        }
        if (!dealt_) {
            draft_.match = Match(rules, {piles_[0]->value(), piles_[1]->value()}, first_);
        }
        choiceless_ = !dealt_ && !rules.forced() && !choiceMatters(rules, draft_.match.start());
    } catch (const BadInput& error) {
        refusal_ = error.message();
    }
    refresh();
    if (!refusal_.isEmpty() && refusal_ != before) {
        announce(this, refusal_);
    }
}

void NewGamePage::start() {
    if (refusal_.isEmpty()) {
        dealt_ ? play_.deal(draft_) : play_.start(draft_);
    }
}

void NewGamePage::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if ((key == Qt::Key_Return || key == Qt::Key_Enter) && !event->isAutoRepeat()) {
        start();
    } else if (key == Qt::Key_Escape) {
        play_.goBack();
    }
}

void NewGamePage::offerChoices() {
    const Rules& rules = draft_.match.rules();
    coins_->setOptions(tr("Coins"), CoinsCard::titles(), preset_);
    for (const Player player : bothPlayers) {
        QStringList levels;
        for (const std::optional<Level> kind : PlayerMenu::kinds(rules)) {
            levels << Sentences::level(rules, kind);
        }
        kinds_[player]->setOptions(fill(tr("Who plays as %1"), draft_.name(player)), levels,
                                   static_cast<int>(levels.indexOf(
                                       Sentences::level(rules, draft_.seats[player].computer))));
    }
    names_.alice->setAccessibleName(tr("First player's name"));
    names_.bob->setAccessibleName(tr("Second player's name"));
    endings_->setOptions(tr("Last move"), {tr("Wins"), tr("Loses")}, static_cast<int>(ending_));
    dealing_->setOptions(tr("Piles"), {tr("Deal for me"), tr("Choose")}, dealt_ ? 0 : 1);
    starters_->setOptions(tr("Who starts"), {draft_.name(Player::Alice), draft_.name(Player::Bob)},
                          static_cast<int>(first_));
    back_->setLabel(tr("Back"));
    go_->setLabel(tr("Start"), Button::Tone::Alice);
    go_->setEnabled(refusal_.isEmpty());
    for (Field* field : findChildren<Field*>()) {
        field->restyle(bodyType, false);
    }
}

void NewGamePage::readState() {
    offerChoices();
    headings_.clear();
    const qreal row = std::max(px(48), 1.7 * look().smallestType);
    const qreal heading = look().row(bodyType) + px(4);
    QRectF area = inset(bounds(), std::max(px(20), (width() - px(1080)) / 2), px(14));
    titleArea_ = cut(area, Qt::TopEdge, look().row(largeType), px(6));
    placeFoot(cut(area, Qt::BottomEdge, std::max(1.15 * row, 2 * look().row(bodyType)), px(16)));
    placePiles(cut(area, Qt::BottomEdge, heading + row, px(14)));
    placePlayers(cut(area, Qt::BottomEdge, heading + 2 * row + px(10), px(14)));
    area = headed(area, coins_->accessibleName());
    place(coins_, area);
    placeOwnCoins(coins_->areaOf(CoinsCard::own).translated(area.topLeft()));
    describe(tr("New game"), refusal_.isEmpty() ? Sentences::ways(draft_.match.rules()) : refusal_);
}

QRectF NewGamePage::headed(QRectF area, const QString& heading) {
    headings_.push_back({cut(area, Qt::TopEdge, look().row(bodyType), px(4)), heading});
    return area;
}

void NewGamePage::placeOwnCoins(const QRectF& card) {
    const QStringList names{tr("First coin"), tr("Second coin"), tr("Target")};
    for (int index = 0; NumberField * field : ownRules_) {
        field->setName(names[index]);
        place(field, CoinsCard::ownRow(card, index++, look()).second, preset_ == CoinsCard::own);
    }
}

void NewGamePage::placePlayers(QRectF area) {
    const qreal quarter = (area.width() + px(14)) / 4 - px(14);
    QRectF last =
        headed(cut(area, Qt::RightEdge, std::max(quarter, endings_->fittingWidth()), px(14)),
               endings_->accessibleName());
    area = headed(area, tr("Players"));
    const qreal tall = (area.height() - px(10)) / 2;
    place(endings_, cut(last, Qt::TopEdge, tall));
    for (const Player player : bothPlayers) {
        QRectF line = cut(area, Qt::TopEdge, tall, px(10));
        place(kinds_[player],
              cut(line, Qt::RightEdge,
                  std::max(line.width() - quarter - px(14), kinds_[player]->fittingWidth()),
                  px(14)));
        badges_[player] =
            squareAt(cut(line, Qt::LeftEdge, 0.86 * tall, px(10)).center(), 0.86 * tall);
        place(names_[player], line);
    }
}

void NewGamePage::placePiles(QRectF area) {
    const qreal quarter = (area.width() + px(14)) / 4 - px(14);
    place(dealing_,
          headed(cut(area, Qt::LeftEdge, std::max(quarter, dealing_->fittingWidth()), px(14)),
                 dealing_->accessibleName()));
    for (const Pile pile : bothPiles) {
        NumberField* field = piles_.at(static_cast<std::size_t>(pile));
        const Rules& rules = draft_.match.rules();
        field->setName(fill(tr("Number of %1"), Sentences::pileName(rules, pile)));
        place(field,
              dealt_ ? QRectF()
                     : headed(cut(area, Qt::LeftEdge, 0.72 * quarter, px(14)),
                              fill(tr("%1s"), rules.values()[pile])),
              !dealt_);
    }
    area.setWidth(std::min(area.width(), std::max(quarter, starters_->fittingWidth())));
    place(starters_, headed(area, starters_->accessibleName()));
}

void NewGamePage::placeFoot(QRectF area) {
    place(go_, cut(area, Qt::RightEdge, std::max(go_->fittingWidth(), px(170)), px(14)));
    place(back_, cut(area, Qt::RightEdge, std::max(back_->fittingWidth(), px(110)), px(14)));
    remarkArea_ = area;
    place(exit_,
          cut(titleArea_, Qt::RightEdge, exit_->fittingWidth() + px(8)).adjusted(0, 0, 0, px(6)),
          look().presenting);
}

void NewGamePage::paint(Canvas& canvas) {
    canvas.text(titleArea_, tr("New game"), {largeType, look().text, true, flushLeft});
    for (const Heading& heading : headings_) {
        canvas.text(heading.area, heading.text, {bodyType, look().muted, true, flushLeft});
    }
    for (const Player player : bothPlayers) {
        canvas.badge(badges_[player], player, draft_.name(player));
    }
    if (!refusal_.isEmpty() || choiceless_) {
        canvas.text(remarkArea_,
                    refusal_.isEmpty() ? Sentences::noChoice(draft_.match.rules()) : refusal_,
                    {bodyType, look().warning, false, flushLeft});
    } else {
        paintWays(canvas);
    }
}

void NewGamePage::paintWays(Canvas& canvas) const {
    const Rules& rules = draft_.match.rules();
    const Ways& ways = rules.ways();
    QStringList listed{CoinLine::way(ways.front())};
    const auto line = [](const Rules& coins, const QStringList& all) {
        return CoinLine(coins, all.join(tr("  or  ")));
    };
    while (listed.size() < ways.size() &&
           line(rules, listed + QStringList{CoinLine::way(ways[listed.size()])})
                   .width(look().type(bodyType), true) <= remarkArea_.width()) {
        listed << CoinLine::way(ways[listed.size()]);
    }
    QRectF area = remarkArea_;
    canvas.text(cut(area, Qt::TopEdge, 0.42 * area.height()),
                Sentences::waysHeading(rules, listed.size() == ways.size()),
                {bodyType, look().muted, false, flushLeft});
    line(rules, listed).draw(canvas, area, {bodyType, look().text, true, flushLeft});
}

} // namespace coin
