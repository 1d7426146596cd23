#include "ui/view/table/table.h"

#include "ui/model/text/coin_marks.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/button.h"
#include "ui/view/controls/keys.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/controls/view.h"
#include "ui/view/draw/icons.h"
#include "ui/view/table/flights.h"
#include "ui/view/table/pile_row.h"
#include "ui/view/table/player_card.h"
#include "ui/view/table/rounds_panel.h"
#include "ui/view/table/tray.h"
#include "ui/view/table/turn_strip.h"

namespace coin {

/// The prompt's headline between the players: a task, whose turn it is, a prediction or the result.
class Banner : public View<> {
    Q_OBJECT

public:
    Banner(Activity& activity, QWidget* parent);

private:
    void readState() override;
    void paintEvent(QPaintEvent* event) override;

    Label* headline_;
    Label* detail_;
    std::optional<Player> won_;
};

Banner::Banner(Activity& activity, QWidget* parent)
    : View(activity, parent),
      headline_(new Label({largeType, Ink::Text, true, Qt::AlignCenter}, this)),
      detail_(new Label({.align = Qt::AlignCenter, .lines = 0}, this)) {
    setLayout(column(0, {spareRoom, headline_, detail_, spareRoom})->padded(usualGap, 0));
    for (Label* label : {headline_, detail_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    }
}

void Banner::readState() {
    setMinimumHeight(qCeil(look().row(largeType) + 2 * look().row(smallType)));
    const Prompt::Banner& text = prompt().banner;
    const std::optional<Player> won = text.decided ? text.winner : std::nullopt;
    if (std::exchange(won_, won) != won) {
        update();
    }
    const Ink loud = text.winner ? inkOf(*text.winner) : Ink::Text;
    headline_->display(text.headline, won ? Ink::OnColour : loud);
    detail_->display(text.detail, won ? Ink::OnColour : Ink::Muted);
    describe(text.headline, text.detail);
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    if (won_) {
        Canvas(this, look()).card(rect(), look().badge[*won_]);
    }
}

/// The lines under the piles: the last move, and a notice or else the prompt's caption. Its height
/// stays the same, so that the piles hold still.
class Caption : public View<> {
    Q_OBJECT

public:
    Caption(Activity& activity, QWidget* parent);

    [[nodiscard]] QSize sizeHint() const override;
    [[nodiscard]] QSize minimumSizeHint() const override { return sizeHint(); }

private:
    void readState() override;
    void resizeEvent(QResizeEvent* /*event*/) override { readState(); }

    Label* move_;
    Label* text_;
};

Caption::Caption(Activity& activity, QWidget* parent)
    : View(activity, parent), move_(new Label({.bold = true, .align = Qt::AlignCenter}, this)),
      text_(new Label({}, this)) {
    setLayout(column(0, {move_, {text_, 1}}));
}

QSize Caption::sizeHint() const {
    return {0, qCeil(2 * look().row(bodyType)) + (rules().forced() ? 0 : look().space(smallGap))};
}

void Caption::readState() {
    const Notice& notice = activity().notice();
    const QString text = notice.text.isEmpty() ? prompt().caption : notice.text;
    const bool stressed = !notice.text.isEmpty() || prompt().stressesCaption;
    const auto fitsIn = [&](int lines, bool bold) {
        return heightOf(text, width(), look().type(bodyType), bold) <= lines * look().row(bodyType);
    };
    const Count turn = match().played() - 1;
    const bool moved = !rules().forced() && turn >= 0;
    // Bold letters are wider, and the words and the last move matter more than weight.
    const Ink ink = stressed ? Ink::Text : Ink::Muted;
    text_->display(text, {bodyType, notice.warns && !notice.text.isEmpty() ? Ink::Warning : ink,
                          stressed && fitsIn(moved ? 1 : 2, true), Qt::AlignCenter});
    if (moved) {
        move_->display(fill(tr("%1 took %2"), game().name(match().moverAt(turn)),
                            markedWay(rules(), match().moveAt(turn))),
                       inkOf(match().moverAt(turn)));
    }
    move_->setVisible(moved && (fitsIn(1, false) || !stressed));
    text_->setVisible(!moved || fitsIn(1, false) || stressed);
    describe(text, moved ? Sentences::move(game(), turn) : QString());
    updateGeometry();
}

Table::Table(Activity& activity, QWidget* parent)
    : View(activity, parent), piles_(new PileRow(activity, this)),
      rounds_(new RoundsPanel(activity, this)), caption_(new Caption(activity, this)),
      tray_(new Tray(activity, this)), strip_(new TurnStrip(activity, this)),
      aside_(new Button(this)), cards_{new PlayerCard(activity, Player::Alice, this),
                                       new PlayerCard(activity, Player::Bob, this)},
      banner_(new Banner(activity, this)), flights_(new Flights(activity, this)),
      footnote_(new QWidget(this)), footnoteText_(new Label({.ink = Ink::Muted}, footnote_)) {
    const auto star = [](Canvas& canvas, const QRectF& area) {
        drawIcon(canvas, Icon::Star, squareIn(area), canvas.look.accent.alice);
    };
    footnote_->setLayout(row(smallGap, {new Figure({1, 1}, star, footnote_), {footnoteText_, 1}}));

    Box* whole = column(
        usualGap,
        {row(usualGap, {{cards_.alice, 7}, {banner_, 10}, {cards_.bob, 7}}),
         {column(smallGap, {{row(usualGap, {{piles_, 7}, {rounds_, 2}}), 1}, caption_, tray_}), 1},
         row(usualGap, {{strip_, 1}, {footnote_, 1}, aside_})});
    // A table with its turns is a page by itself; any other is a part of one.
    setLayout(activity.atTable() ? whole->padded(largeGap, usualGap) : whole);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(piles_);
    connect(aside_, &Button::accepted, &activity, &Activity::send);
}

void Table::readState() {
    for (QWidget* part : std::initializer_list<QWidget*>{cards_.alice, banner_, cards_.bob}) {
        part->setHidden(prompt().banner.headline.isEmpty());
    }
    // Presented coins need the room more than the plain rule does, and bundles show the turns
    // themselves.
    const bool plainRule =
        !prompt().stressesCaption && activity().notice().text.isEmpty() && rules().forced();
    const bool bundlesAlone =
        look().presenting && activity().atTable() && reveals().bundles != Bundles::None;
    rounds_->setVisible(activity().allows(Right::SetAside) || !prompt().roundLines.isEmpty());
    caption_->setHidden(prompt().caption.isEmpty() ||
                        (look().presenting && activity().atTable() && plainRule));
    tray_->setHidden(prompt().tray.title.isEmpty() || (bundlesAlone && prompt().tray.showsHand));
    strip_->setVisible(prompt().showsTurns && prompt().footnote.isEmpty() && !bundlesAlone);
    footnoteText_->display(prompt().footnote);
    footnote_->setHidden(prompt().footnote.isEmpty());
    footnote_->setMinimumHeight(look().presenting ? 0 : strip_->sizeHint().height());
    aside_->setOffer(prompt().aside.value_or(Offer{}));
    aside_->setVisible(prompt().aside.has_value());
    lastHand_ = hand();
    describe(
        tr("Table"),
        tr("Left and Right choose a pile, Up picks up a coin, Down puts one back, and Space takes a turn."));
}

void Table::noteChange(Change change) {
    if (change == Change::Move) {
        flyMove();
    } else if (change == Change::Position) {
        flights_->land();
    }
}

void Table::flyMove() {
    const PlayerCard* card = cards_[other(match().mover())];
    const QRectF target = card->isVisible() ? card->badgeArea().translated(card->pos())
                                            : squareAt({width() / 2.0, 0}, look().space(largeGap));
    std::vector<Flights::Flight> flights;
    Coins held;
    for (Spot spot : piles_->spotsOfLastMove()) {
        const Handful inTray = tray_->handful(spot.pile, lastHand_);
        const Count index = held[spot.pile]++;
        spot.area = index < std::min<Count>(lastHand_[spot.pile], std::ssize(inTray.spots()))
                        ? inTray.spots()[static_cast<std::size_t>(index)].translated(tray_->pos())
                        : spot.area.translated(piles_->pos());
        flights.push_back({spot, target});
    }
    flights_->launch(std::move(flights));
}

bool Table::press(const QKeyEvent& event) {
    const int key = usualKey(event);
    const bool digit = key >= Qt::Key_1 && key <= Qt::Key_9;
    const bool enter = key == Qt::Key_Return || key == Qt::Key_Enter;
    if (key == Qt::Key_Escape && hand() != Coins{}) {
        activity().send(intent::PutBack{hand()});
    } else if ((!digit && !enter && key != Qt::Key_Space) || prompt().tray.title.isEmpty()) {
        return false;
    } else if (event.isAutoRepeat()) {
        return true; // A held key makes one decision.
    } else if (digit) {
        if (const std::optional<Offer> offer = prompt().offerOfKey(activity(), key - Qt::Key_0);
            offer && offer->enabled) {
            activity().send(*offer->intent);
        }
    } else if (enter) {
        if (const std::optional<std::size_t> main = prompt().tray.main) {
            activity().send(*prompt().tray.buttons.at(*main).intent);
        }
    } else if (game().computerToMove()) {
        activity().send(intent::Step{});
    } else {
        activity().send(intent::TakeOnlyWay{});
    }
    return true;
}

} // namespace coin

#include "table.moc"
