#include "ui/view/table/turn_row_view.h"

#include "ui/model/text/coin_marks.h"
#include "ui/model/text/fill.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/draw/coin_art.h"

#include <QKeyEvent>

#include <cmath>

namespace coin {

namespace {

/// A bundle's height as a share of its width, where there is room.
constexpr qreal bundleShape = 1.72;

} // namespace

TurnRowView::TurnRowView(Activity& activity, QWidget* parent) : PaintedView(activity, parent) {
    setObjectName(listName);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusPolicy(Qt::TabFocus);
}

/// A lesson needs the room, while it has no labels to show.
qreal TurnRowView::labelHeight() const {
    const bool labelled =
        activity().atTable() || reveals().rounds || reveals().aside > 0 || !prompt().showsCoins;
    return labelled ? look().lineHeight(bodyType) + space(usualGap) : 0;
}

void TurnRowView::readState() {
    // A way among several has more coins, and so a wider bundle.
    const qreal narrowest = std::max(3.8 * look().smallestType, 0.7 * space(largestCoin));
    const qreal suited = (height() - labelHeight()) / bundleShape * (rules().forced() ? 1 : 1.2);
    const TurnRow row(activity(), qFloor(width() / (narrowest + space(smallGap + tinyGap))));
    arrange(row, std::max(narrowest, std::min(suited, 1.8 * space(largestCoin))));
    describe(tr("Turns"),
             fill(tr("%1 turn(s) played.", nullptr, plural(match().played())), match().played()));
}

void TurnRowView::arrange(const TurnRow& row, qreal widest) {
    // The ending's words want the room of two bundles, and make do with one.
    qreal widths = row.ending.isEmpty() ? 0 : 1.5;
    qreal gaps = row.ending.isEmpty() ? -space(largeGap) : 0;
    for (const TurnRow::Group& group : row.groups) {
        for (const Bundle& bundle : group.bundles) {
            widths += static_cast<qreal>(bundle.width());
            gaps += space(&bundle == &group.bundles.back() ? largeGap : smallGap);
        }
    }
    const qreal tightness = widths * widest + gaps > width() ? 0.6 : 1;
    const qreal wide = std::floor(
        std::min(widest, (width() - tightness * gaps - space(usualGap)) / std::max(widths, 1.0)));
    const qreal tall =
        std::floor(std::min(height() - labelHeight(), std::max(1.15 * bundleShape * wide,
                                                               5.5 * look().lineHeight(bodyType))));
    // A row that grows starts at the left, so that its bundles stay where they landed.
    const qreal left =
        row.grows ? space(smallGap) : (width() - widths * wide - tightness * gaps) / 2;
    QRectF area(left, (height() - labelHeight() - tall) / 2, width() - left, tall);

    placed_.clear();
    brackets_.clear();
    for (const TurnRow::Group& group : row.groups) {
        QRectF under;
        for (const Bundle& bundle : group.bundles) {
            placed_.push_back(
                {bundle,
                 cut(area, Qt::LeftEdge, wide * static_cast<qreal>(bundle.width()),
                     tightness * space(&bundle == &group.bundles.back() ? largeGap : smallGap))});
            listItem(placed_.back(), group.label);
            under |= placed_.back().area;
        }
        const std::optional<Player> player = group.bundles.front().player;
        const bool fits = widthOf(group.label, look().type(bodyType), group.odd) <=
                          under.width() + space(usualGap);
        brackets_.push_back({{under.left(), under.bottom() + space(tinyGap), under.width(),
                              labelHeight() - space(tinyGap)},
                             fits || group.brief.isEmpty() ? group.label : group.brief,
                             group.odd && player ? look().accent[*player] : look().muted,
                             group.odd});
    }
    for (QWidget* spare : items_.sliced(std::ssize(placed_))) {
        spare->hide();
    }
    ending_ = row.ending;
    endingArea_ = cut(area, Qt::LeftEdge, std::min(area.width(), 2 * wide));
}

/// An unpainted widget stands for each bundle, since that is what a screen reader can visit.
void TurnRowView::listItem(const Placed& placed, const QString& label) {
    if (items_.size() < std::ssize(placed_)) {
        items_.emplaceBack(new QWidget(this))->setAttribute(Qt::WA_TransparentForMouseEvents);
    }
    QWidget* item = items_[std::ssize(placed_) - 1];
    item->setAccessibleName(placed.bundle.spoken);
    item->setAccessibleDescription(label);
    item->setGeometry(placed.area.toRect());
    item->show();
}

Handful TurnRowView::handful(const Bundle& bundle, const QRectF& area, Pile pile) const {
    const auto size = [&](Pile of) { return isGold(rules(), of) ? 1 : silverShare; };
    const auto need = [&](Pile of) {
        return std::sqrt(static_cast<qreal>(std::min<Count>(bundle.places[of], 9))) * size(of);
    };
    QRectF lower = inset(area, space(smallGap), space(smallGap));
    if (bundle.turn >= 0) {
        lower.setTop(area.top() + markHeight() + space(tinyGap));
    }
    const qreal share = need(Pile::First) / std::max(need(Pile::First) + need(Pile::Second), 0.1);
    const bool alone = bundle.places[other(pile)] == 0 && bundle.kind != Bundle::Kind::Hand;
    const QRectF upper = alone
                             ? lower
                             : cut(lower, Qt::TopEdge,
                                   lower.height() * std::clamp(share, 0.36, 0.56), space(tinyGap));
    const qreal largest = 0.56 * area.width() / static_cast<qreal>(bundle.width());
    return {pile == Pile::First ? upper : lower, bundle.places[pile],
            std::max(largest * size(pile), 1.5 * look().smallestType), look()};
}

TurnRowView::Held TurnRowView::held() const {
    Held all;
    for (const Placed& each : placed_) {
        all[each.bundle.turn] = each.bundle.coins;
    }
    return all;
}

Spots TurnRowView::arrivals(Held before) const {
    Spots spots;
    for (const auto& [bundle, area] : placed_) {
        for (const Pile pile : bothPiles) {
            const Handful coins = handful(bundle, area, pile);
            for (Count index = before[bundle.turn][pile];
                 index < std::min<Count>(bundle.coins[pile], std::ssize(coins.spots())); ++index) {
                spots.push_back({pile, coins.spots()[static_cast<std::size_t>(index)]});
            }
        }
    }
    return spots;
}

void TurnRowView::await(std::optional<Held> before) {
    const Held shown = std::exchange(landed_, std::move(before)).value_or(Held());
    for (const auto& [bundle, area] : placed_) {
        if (!shown.contains(bundle.turn) || shown.at(bundle.turn) != bundle.coins) {
            update(bundle.places == Coins{} ? QRect() : area.toAlignedRect());
        }
    }
}

void TurnRowView::mousePressEvent(QMouseEvent* event) {
    returnFocus();
    const auto clicked = std::ranges::find_if(
        placed_, [&](const Placed& each) { return each.area.contains(event->position()); });
    if (clicked == placed_.end() || event->button() != Qt::LeftButton) {
        return;
    }
    const Bundle bundle = clicked->bundle;
    if (bundle.kind == Bundle::Kind::Hand && bundle.coins != Coins{}) {
        activity().send(hand() == Coins{} ? Intent(intent::Take{bundle.coins})
                                          : intent::PutBack{hand()});
    } else if (bundle.kind != Bundle::Kind::Hand && bundle.turn >= 0 &&
               bundle.turn <= match().recorded()) {
        activity().send(intent::GoToTurn{bundle.turn});
    }
}

void TurnRowView::keyPressEvent(QKeyEvent* event) {
    const std::map<int, Count> turns{{Qt::Key_Left, match().played() - 1},
                                     {Qt::Key_Right, match().played() + 1},
                                     {Qt::Key_Home, 0},
                                     {Qt::Key_End, match().recorded()}};
    event->setAccepted(turns.contains(event->key()) && activity().allows(Right::GoToTurn));
    if (event->isAccepted()) {
        activity().send(intent::GoToTurn{turns.at(event->key())});
    }
}

void TurnRowView::paint(Canvas& canvas) {
    for (const auto& [bundle, area] : placed_) {
        if (canvas.shows(area)) {
            paintBundle(canvas, bundle, area);
        }
    }
    for (auto [area, label, colour, bold] : brackets_) {
        if (label.isEmpty() || !canvas.shows(area)) {
            continue;
        }
        const QRect ends = cut(area, Qt::TopEdge, space(smallGap)).toRect();
        const int line = std::max(look().space(plainLine), 1);
        canvas.fillRect(ends.left(), ends.top(), line, ends.height(), colour);
        canvas.fillRect(ends.right() + 1 - line, ends.top(), line, ends.height(), colour);
        canvas.fillRect(ends.left(), ends.bottom(), ends.width(), line, colour);
        // A label that is wider than its bundle reaches beyond it, but not beyond the row.
        const qreal reach =
            std::max((widthOf(label, look().type(bodyType), bold) - area.width()) / 2, 0.0);
        area = inset(area, -reach, 0);
        canvas.text(area.translated(std::max(-area.left(), 0.0), 0), label,
                    {bodyType, colour, bold});
    }
    canvas.text(endingArea_, ending_, {bodyType, look().muted, false, flushLeft});
    if (hasFocus()) {
        canvas.focusRing(bounds());
    }
}

void TurnRowView::paintBundle(Canvas& canvas, const Bundle& bundle, const QRectF& area) const {
    using Kind = Bundle::Kind;
    const QColor colour = bundle.player ? look().accent[*bundle.player] : look().line;
    if (bundle.kind == Kind::Hand) {
        canvas.card(area, look().well, canvas.stroke(colour, boldLine));
    } else if (bundle.kind == Kind::Played) {
        canvas.card(area, look().card, canvas.stroke(colour, plainLine));
    } else if (bundle.kind == Kind::ToCome || bundle.kind == Kind::Round) {
        canvas.card(area, bundle.coins == Coins{} ? Qt::transparent : look().card,
                    canvas.stroke(colour, plainLine, Qt::DashLine));
    }
    canvas.text(area, bundle.words,
                {bundle.kind == Kind::Hand ? largeType : bodyType, look().muted,
                 bundle.kind == Kind::Hand});
    if (bundle.player) {
        paintMark(canvas, bundle, area);
    }
    const Coins landed =
        landed_ && landed_->contains(bundle.turn) ? landed_->at(bundle.turn) : Coins{};
    for (const Pile pile : bothPiles) {
        handful(bundle, area, pile)
            .draw(canvas, {rules(), pile}, landed_ ? landed[pile] : bundle.coins[pile]);
    }
}

void TurnRowView::paintMark(Canvas& canvas, const Bundle& bundle, const QRectF& area) const {
    const QString name = game().name(*bundle.player);
    const QString number = asText(bundle.turn + 1);
    const qreal side = look().lineHeight(bodyType);
    if (bundle.kind == Bundle::Kind::ToCome && bundle.coins == Coins{}) {
        QRectF middle = inset(area, 0, (area.height() - 2.6 * side) / 2);
        canvas.badge(squareIn(cut(middle, Qt::TopEdge, 1.5 * side)), *bundle.player, name, true);
        canvas.text(middle, number, {bodyType, look().muted});
        return;
    }
    // The cross takes the number's place, and a number that is too long is left to its round.
    const qreal after = bundle.mistake ? side : widthOf(number, look().type(bodyType), true);
    const bool fits = side + after + space(usualGap) <= area.width();
    QRectF head(area.left(), area.top() + space(smallGap), area.width(), side);
    head = inset(head, (area.width() - side - (fits ? after + space(smallGap) : 0)) / 2, 0);
    canvas.badge(cut(head, Qt::LeftEdge, side, space(smallGap)), *bundle.player, name);
    if (bundle.mistake) {
        canvas.mark(squareIn(head), false, look().warning);
    } else if (fits) {
        canvas.text(head, number, {bodyType, look().text, true});
    }
}

} // namespace coin
