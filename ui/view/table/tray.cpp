#include "ui/view/table/tray.h"

#include "ui/model/text/explanation.h"
#include "ui/model/text/fill.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/controls/keys.h"

#include <QKeyEvent>

namespace coin {

Tray::Tray(Activity& activity, TableStyle style, QWidget* parent)
    : View(activity, parent), style_(style) {
    // All at once, so that they keep their place in the order of the Tab key.
    while (buttons_.size() <= mostWays) {
        auto* button = new Button(this);
        button->hide();
        connect(button, &Button::accepted, &activity, &Activity::send);
        button->installEventFilter(this);
        buttons_ << button;
    }
    later_ = addButton("›", [this] { leaf(perPage_); });
    for (Button* pager : {earlier_, later_}) {
        pager->setAccessibleName(pager == later_ ? tr("Later ways") : tr("Earlier ways"));
        pager->setAutoRepeat(true);
        GestureGuard::countEachClick(pager);
    }
    for (Label* label : {title_, detail_}) {
        label->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
    }
    group_->setCheckable(true);
    group_->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    group_->setToolTip(tr("Sort the coins into one bundle for each turn"));
    addOutline();
    box_ = sideBySide(
        usualGap,
        {{sideBySide(usualGap, {target_, {stacked(0, {spareRoom, title_, detail_, spareRoom}), 1}}),
          1},
         sideBySide(smallGap, {group_, earlier_, grid_, later_})});
    setLayout(box_->padded(largeGap, smallGap));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Minimum);
}

bool Tray::press(const QKeyEvent& event) {
    const int key = usualKey(event);
    const bool digit = key >= Qt::Key_1 && key <= Qt::Key_9;
    if (!digit && !isEnter(key)) {
        return false;
    }
    std::optional<Offer> offer;
    if (digit) {
        offer = prompt().offerOfKey(activity(), key - Qt::Key_0);
    } else if (const std::optional<std::size_t> main = prompt().tray.main) {
        offer = prompt().tray.buttons.at(*main);
    }
    // A held key makes one decision.
    if (offer && offer->enabled && !event.isAutoRepeat()) {
        Q_ASSERT_X(offer->intent, "Tray", "an offer that is enabled has an intent");
        activity().send(offer->intent.value());
    }
    return true;
}

bool Tray::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    const bool comes = type == QEvent::Enter || type == QEvent::FocusIn;
    if (comes || type == QEvent::Leave || type == QEvent::FocusOut) {
        const bool isFocus = type == QEvent::FocusIn || type == QEvent::FocusOut;
        (isFocus ? focused_ : hovered_) = comes ? buttons_.indexOf(watched) : -1;
        followsFocus_ = isFocus == comes;
        tellPointedWay();
    }
    return false;
}

void Tray::tellPointedWay() {
    const auto wayOf = [this](qsizetype index) { return ways_.value(index); };
    const std::optional<Coins> latest = wayOf(followsFocus_ ? focused_ : hovered_);
    emit pointedAt(latest ? latest : wayOf(followsFocus_ ? hovered_ : focused_));
}

void Tray::leaf(Count ways) {
    wayInView_ += ways;
    refresh();
}

/// Turns the page to a way that can be taken, or to the one that a hint names.
void Tray::noteChange(Change change) {
    // A button that is held down must not answer a question that has come meanwhile.
    if (change == Change::Position) {
        for (Button* button : std::as_const(buttons_)) {
            button->setDown(false);
        }
    }
    const Ways& ways = rules().ways();
    const Ways fitting = activity().session().waysForHand();
    const std::optional<Coins> opening = planOf(match()).opening;
    if (opening && reveals().winningWay && hand() == Coins{}) {
        wayInView_ = ways.indexOf(*opening);
    } else if (!fitting.empty()) {
        wayInView_ =
            std::clamp(wayInView_, ways.indexOf(fitting.front()), ways.indexOf(fitting.back()));
    }
}

void Tray::readState() {
    const Prompt::Tray& tray = prompt().tray;
    title_->display(tray.title);

    const QString target = asText(rules().target());
    const int targetWidth =
        qCeil(widthOf(target, look().type(hugeType), true)) + look().space(largeGap);
    target_->setFixedSize(targetWidth,
                          qCeil(look().type(smallType) + 1.25 * look().type(hugeType)));
    target_->setVisible(tray.showsTarget);
    describeWidget(target_, fill(tr("Target: %1"), target));
    target_->update();

    const int wordsWidth = 16 * look().type(bodyType) + (tray.showsTarget ? targetWidth : 0);
    const int inside = width() - 2 * look().space(largeGap);
    group_->setLabel(tr("Group"), reveals().grouped ? Button::Tone::Strong : Button::Tone::Quiet);
    group_->setChecked(reveals().grouped);
    group_->setVisible(activity().allows(Right::Group) && !tray.hidesGroup);
    const int room = inside - wordsWidth - look().space(usualGap) -
                     (group_->isHidden() ? 0 : group_->sizeHint().width());
    std::vector<Offer> offers = turnPage(room);
    offers.insert(offers.end(), tray.buttons.begin(), tray.buttons.end());
    const int spare = room - arrange(offers, room) - look().space(usualGap);

    // Buttons that would leave the words no room go under them.
    const bool stacked = spare < -wordsWidth / 4;
    box_->setDirection(stacked ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    const Notice& notice = activity().notice();
    if (!notice.text.isEmpty() && style_.notice) {
        detail_->display(notice.text, notice.warns ? Ink::Warning : Ink::Text);
    } else if (!prompt().hint.isEmpty()) {
        detail_->display(prompt().hint, Ink::Text);
    } else {
        detail_->display(tray.detail, Ink::Muted);
    }
    describe(tray.title, detail_->text());
    // The piles hold still, whether the buttons take one row or two. Presented, they need the room.
    const bool manyWays = style_.holdsStill && rules().ways().size() > 2;
    const int rows = manyWays && !look().presenting ? 2 : 1;
    setMinimumHeight(qCeil(std::max(look().lineHeight(largeType) + look().lineHeight(bodyType),
                                    rows * 1.1 * later_->sizeHint().height())) +
                     2 * look().space(smallGap));
}

/// It fills up as coins are picked up.
void Tray::paintTarget(Canvas& canvas, const QRectF& area) const {
    canvas.card(area, look().well);
    const qreal share =
        static_cast<qreal>(rules().worth(hand())) / static_cast<qreal>(rules().target());
    QRectF inside = inset(area, look().space(smallGap), look().space(tinyGap));
    QRectF gauge = cut(inside, Qt::BottomEdge, look().space(tinyGap));
    canvas.fillRect(cut(gauge, Qt::LeftEdge, share * gauge.width()),
                    look().accent[match().mover()]);
    canvas.text(cut(inside, Qt::TopEdge, 1.1 * look().type(smallType)), tr("take"),
                {smallType, look().muted});
    canvas.text(inside, asText(rules().target()), {hugeType, look().text, true});
}

std::vector<Offer> Tray::turnPage(int room) {
    constexpr Count neverPaged = 4;
    const Count ways = prompt().tray.showsWays ? rules().ways().size() : 0;
    perPage_ = neverPaged;
    if (ways > neverPaged) {
        const qreal wide =
            widthOf(Prompt::offerOfWay(activity(), ways / 2).label, look().type(bodyType), true) +
            4 * look().type(bodyType);
        const int pagers = 2 * later_->sizeHint().width();
        perPage_ = 2 * std::clamp<Count>(qFloor((room - pagers) / wide), 1, mostWays / 2);
    }
    wayInView_ = std::clamp<Count>(wayInView_, 0, std::max<Count>(ways - 1, 0));
    const Count first = wayInView_ - wayInView_ % perPage_;
    earlier_->setEnabled(first > 0);
    later_->setEnabled(first + perPage_ < ways);
    earlier_->setVisible(ways > perPage_);
    later_->setVisible(ways > perPage_);

    std::vector<Offer> offers;
    for (Count index = first; index < std::min(first + perPage_, ways); ++index) {
        offers.push_back(Prompt::offerOfWay(activity(), index));
    }
    return offers;
}

int Tray::arrange(const std::vector<Offer>& offers, int room) {
    const auto count = static_cast<int>(offers.size()) + (prompt().tray.keepsPlace ? 1 : 0);
    Q_ASSERT(std::ssize(offers) <= buttons_.size());
    const bool large = count <= 2 && !look().presenting;
    QList<QWidget*> shown;
    ways_.clear();
    int wide = (count > 2 ? 7 : 10) * look().space(bodyType);
    for (const Offer& offer : offers) {
        Button* button = buttons_[shown.size()];
        button->setTypeSize(large ? strongType : bodyType);
        button->setOffer(offer);
        button->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Preferred);
        button->setMaximumHeight(qCeil(2.3 * look().lineHeight(strongType)));
        wide = std::max(wide, button->sizeHint().width());
        shown << button;
        const auto* take = offer.intent ? std::get_if<intent::Take>(&*offer.intent) : nullptr;
        ways_.push_back(take != nullptr && offer.enabled ? std::optional(take->way) : std::nullopt);
    }
    tellPointedWay();
    const int pitch = wide + look().space(smallGap);
    const bool fitsInOneRow = count < 2 || count * pitch <= room;
    const int columns = fitsInOneRow ? count : (count + 1) / 2;
    grid_->arrange(shown, columns);
    for (int index = 0; index < grid_->columnCount(); ++index) {
        grid_->setColumnMinimumWidth(
            index, index < columns ? std::min(wide, room / columns - look().space(smallGap)) : 0);
    }
    return columns * pitch + (later_->isHidden() ? 0 : 2 * later_->sizeHint().width());
}

} // namespace coin
