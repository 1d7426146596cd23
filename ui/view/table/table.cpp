#include "ui/view/table/table.h"

#include "ui/view/controls/keys.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"

namespace coin {

/// The prompt's headline between the players: a task, whose turn it is, a prediction or the result.
class Banner : public View<> {
    Q_OBJECT

public:
    Banner(Activity& activity, QWidget* parent);

private:
    void readState() override;
    void paintEvent(QPaintEvent* event) override;

    Label* headline_ = new Label({largeType, Ink::Text, true, Qt::AlignCenter}, this);
    Label* detail_ = new Label({.align = Qt::AlignCenter, .lines = 0}, this);
    std::optional<Player> won_;
};

Banner::Banner(Activity& activity, QWidget* parent) : View(activity, parent) {
    setLayout(stacked(0, {spareRoom, headline_, detail_, spareRoom})->padded(usualGap, 0));
    for (Label* label : {headline_, detail_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    }
}

void Banner::readState() {
    setMinimumHeight(qCeil(look().lineHeight(largeType) +
                           (look().presenting ? 0 : 2) * look().lineHeight(smallType)));
    const Prompt::Banner& text = prompt().banner;
    const std::optional<Player> won = text.decided ? text.winner : std::nullopt;
    if (std::exchange(won_, won) != won) {
        update();
    }
    const Ink loud = text.winner ? inkOf(*text.winner) : Ink::Text;
    headline_->display(text.headline, won ? Ink::OnColour : loud);
    detail_->display(look().presenting ? QString() : text.detail, won ? Ink::OnColour : Ink::Muted);
    describe(text.headline, text.detail);
}

void Banner::paintEvent(QPaintEvent* /*event*/) {
    if (won_) {
        Canvas(this, look()).card(rect(), look().badge[*won_]);
    }
}

/// The line under the row: a notice, or else the prompt's caption.
void Table::showCaption() {
    const int room = width() - 2 * layout()->contentsMargins().left();
    const Notice& notice = activity().notice();
    const QString text = notice.text.isEmpty() ? prompt().caption : notice.text;
    const bool stressed = !notice.text.isEmpty() || prompt().stressesCaption;
    const qreal line = look().lineHeight(bodyType);
    // Bold letters are wider, and the words matter more than their weight.
    const bool bold = stressed && widthOf(text, look().type(bodyType), true) <= room;
    const Ink ink = stressed ? Ink::Text : Ink::Muted;
    caption_->display(text, {bodyType, notice.warns && !notice.text.isEmpty() ? Ink::Warning : ink,
                             bold, Qt::AlignCenter});
    caption_->setFixedHeight(
        qCeil(std::clamp(heightOf(text, room, look().type(bodyType), bold), line, 3 * line)));
}

/// Takes the clicks at the place where the pointer rests, until it moves on.
class Shield : public QWidget {
public:
    explicit Shield(QWidget* parent) : QWidget(parent) { hide(); }

private:
    void mousePressEvent(QMouseEvent* /*event*/) override {}
    void leaveEvent(QEvent* /*event*/) override { hide(); }
};

Table::Table(Activity& activity, QWidget* parent)
    : View(activity, parent), banner_(new Banner(activity, this)), shield_(new Shield(this)) {
    caption_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    Box* whole = stacked(
        usualGap,
        {head_, {stacked(smallGap, {reason_, progress_, {board_, 1}, caption_, tray_}), 1}});
    // In a lesson the table is only a part of the page.
    setLayout(activity.atTable() ? whole->padded(largeGap, usualGap) : whole);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusProxy(board_);
}

void Table::readState() {
    for (QWidget* part : std::initializer_list<QWidget*>{cards_.alice, banner_, cards_.bob}) {
        part->setHidden(prompt().banner.headline.isEmpty());
    }
    // In type for the back row, the banner's reason needs the whole width, and takes the rule's
    // line.
    const Prompt::Banner& banner = prompt().banner;
    const bool plainRule =
        !prompt().stressesCaption && activity().notice().text.isEmpty() && !match().over();
    progress_->setHidden(prompt().progress.words.isEmpty());
    head_->setStretch(1, look().presenting ? 10 : 14);
    reason_->display(look().presenting && (banner.winner || banner.decided) ? banner.detail
                                                                            : QString());
    caption_->setHidden(prompt().caption.isEmpty() || (look().presenting && plainRule));
    showCaption();
    tray_->setHidden(prompt().tray.title.isEmpty());
    describe(
        tr("Table"),
        tr("Left and Right choose a pile, Up picks up a coin, Down puts one back, and Space takes a turn."));
}

/// A game's end brings the row and other buttons to where the last move was clicked. One click too
/// many must not replace the result.
void Table::noteChange(Change change) {
    if (!std::exchange(movesByItself_, game().computerToMove() || activity().playsItself())) {
        pointerAtChoice_ = mapFromGlobal(QCursor::pos());
    }
    if (change == Change::Position && match().played() == 0 && !movesByItself_) {
        pointerAtStart_ = pointerAtChoice_;
    }
    // A pointer that has not moved all game has clicked no move.
    const bool clicked = pointerAtChoice_ != pointerAtStart_ &&
                         pointerAtChoice_.y() > board_->y() + 2 * look().lineHeight(largeType);
    shield_->setGeometry(squareAt(pointerAtChoice_, look().space(largeGap)).toRect());
    shield_->setVisible(change == Change::Move && match().over() && clicked);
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
