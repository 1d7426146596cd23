#include "ui/view/table/bundle_line.h"

#include "ui/model/text/fill.h"

#include <cmath>

namespace coin {
namespace {

using CardKind = Bundle::Kind;

/// A card's height as a share of its width, where there is room.
constexpr qreal cardShape = 1.72;

qreal gapAfter(const Bundle& bundle, const BundleGroup& group, const Look& look) {
    if (&bundle == &group.bundles.back()) {
        return look.space(largeGap);
    }
    return group.addsUp ? look.lineHeight(bodyType) : look.space(smallGap);
}

/// What a card has below its badge.
QRectF bodyOf(const QRectF& card, bool hasHead, const Look& look) {
    QRectF body = inset(card, look.space(smallGap), look.space(smallGap));
    if (hasHead) {
        cut(body, Qt::TopEdge, look.lineHeight(bodyType), look.space(tinyGap));
    }
    return body;
}

/// Green is too pale for the white table, so a win is told by its tick.
QColor colourOf(const Bundle& bundle, const Look& look) {
    if (bundle.sign == Bundle::Sign::Loses) {
        return look.warning;
    }
    if (bundle.sign == Bundle::Sign::Wins) {
        return look.text;
    }
    return bundle.player ? look.accent[*bundle.player] : look.line;
}

void paintGround(Canvas& canvas, const Bundle& bundle, const QRectF& area) {
    const Look& look = canvas.look;
    const QColor colour = colourOf(bundle, look);
    switch (bundle.kind) {
    case CardKind::Hand: canvas.card(area, look.well, canvas.stroke(colour, boldLine)); break;
    case CardKind::Played: canvas.card(area, look.card, canvas.stroke(colour, plainLine)); break;
    case CardKind::ToCome:
    case CardKind::Aside:
    case CardKind::Stuck:
        canvas.card(area, bundle.places == Coins{} ? Qt::transparent : look.card,
                    canvas.stroke(colour, plainLine, Qt::DashLine));
        break;
    case CardKind::Spare:
    case CardKind::Gap: break;
    }
}

void paintWords(Canvas& canvas, const Bundle& bundle, const QRectF& area) {
    const Look& look = canvas.look;
    const QRectF inside = inset(area, look.space(tinyGap), 0);
    if (bundle.kind == CardKind::Gap) {
        canvas.text(area, bundle.words, {bodyType, look.muted});
    } else if (bundle.kind == CardKind::Hand) {
        canvas.text(inside, bundle.words, {largeType, look.muted, true});
    } else {
        canvas.text(inside, bundle.words, {bodyType, look.text, true});
    }
}

QString numberOf(const Bundle& bundle) {
    return asText(bundle.turn + 1) + (bundle.sign == Bundle::Sign::Slip ? "!" : "");
}

/// The turn's number, or the sign that takes its place.
void paintSign(Canvas& canvas, const Bundle& bundle, const QRectF& area, const Type& type) {
    const QRectF square =
        squareAt(area.center(), std::min(area.height(), canvas.look.lineHeight(bodyType)));
    switch (bundle.sign) {
    case Bundle::Sign::None: canvas.text(area, numberOf(bundle), type); break;
    case Bundle::Sign::Slip:
        canvas.card(area, canvas.look.bad);
        canvas.text(area, numberOf(bundle), {bodyType, canvas.look.ink, true});
        break;
    case Bundle::Sign::Loses:
    case Bundle::Sign::Wins:
        canvas.mark(inset(square, square.width() / 6, square.width() / 6),
                    bundle.sign == Bundle::Sign::Wins, colourOf(bundle, canvas.look));
        break;
    }
}

void paintHead(Canvas& canvas, const Bundle& bundle, const QRectF& area, const QString& name) {
    const Look& look = canvas.look;
    Q_ASSERT_X(bundle.player, "paintHead", "only a player's card has a head");
    const Player player = bundle.player.value();
    const qreal side = look.lineHeight(bodyType);
    if ((bundle.kind == CardKind::ToCome || bundle.kind == CardKind::Stuck) &&
        bundle.places == Coins{}) {
        QRectF middle = inset(area, 0, (area.height() - 2.6 * side) / 2);
        canvas.badge(squareIn(cut(middle, Qt::TopEdge, 1.5 * side)), player, name, true);
        paintSign(canvas, bundle, middle, {bodyType, look.muted});
        return;
    }
    const bool hasMark = bundle.sign == Bundle::Sign::Loses || bundle.sign == Bundle::Sign::Wins;
    const qreal number = widthOf(numberOf(bundle), look.type(bodyType), true) +
                         (bundle.sign == Bundle::Sign::Slip ? look.space(smallGap) : 0);
    const qreal after = hasMark ? side : number;
    // A number that is too long is left out, since the round's label says enough. A slip's stays.
    const bool numberFits = bundle.turn >= 0 && side + after + look.space(usualGap) <= area.width();
    const bool shown = bundle.sign != Bundle::Sign::None || numberFits;
    const qreal used = side + (shown ? after + look.space(smallGap) : 0);

    QRectF head(area.left(), area.top() + look.space(smallGap), area.width(), side);
    head = inset(head, (area.width() - used) / 2, 0);
    canvas.badge(cut(head, Qt::LeftEdge, side, look.space(smallGap)), player, name);
    if (shown) {
        paintSign(canvas, bundle, head, {bodyType, look.text, true});
    }
}

} // namespace

qreal BundleLine::widthFor(qreal height, const Rules& rules) {
    // A way among several has more coins.
    return height / cardShape * (rules.forced() ? 1 : 1.25);
}

qreal BundleLine::lengthOf(const std::vector<BundleGroup>& groups, qreal cardWidth,
                           const Look& look) {
    qreal length = groups.empty() ? 0 : -look.space(largeGap);
    for (const BundleGroup& group : groups) {
        for (const Bundle& bundle : group.bundles) {
            length +=
                cardWidth * static_cast<qreal>(bundle.width()) + gapAfter(bundle, group, look);
        }
    }
    return length;
}

BundleLine::BundleLine(const std::vector<BundleGroup>& groups, const Rules& rules,
                       const Fitting& fitting, const Look& look)
    : right_(fitting.room.right()) {
    const QRectF& room = fitting.room;
    const qreal gaps = lengthOf(groups, 0, look);
    const qreal widths = lengthOf(groups, 1, look) - gaps;
    // Where the line is too long, the gaps shrink before the cards do.
    const qreal tightness = lengthOf(groups, fitting.widest, look) > room.width() + 1 ? 0.6 : 1;
    const qreal wide = std::floor(
        std::min(fitting.widest, (room.width() - tightness * gaps) / std::max(widths, 1.0)));
    const qreal tall =
        std::floor(std::min(room.height() - fitting.labelHeight,
                            std::max(1.15 * cardShape * wide, 5.5 * look.lineHeight(bodyType))));
    const qreal indent =
        fitting.fromLeft ? 0 : (room.width() - widths * wide - tightness * gaps) / 2;
    QRectF area(std::floor(room.left() + indent),
                std::floor(room.top() + (room.height() - fitting.labelHeight - tall) / 2),
                room.width(), tall);
    coins_.emplace(rules, bodyOf({0, 0, wide, tall}, true, look).size(), look);

    for (const BundleGroup& group : groups) {
        QRectF under;
        for (const Bundle& bundle : group.bundles) {
            const qreal gap = std::floor(tightness * gapAfter(bundle, group, look));
            const QRectF card =
                cut(area, Qt::LeftEdge, wide * static_cast<qreal>(bundle.width()), gap);
            // In a row the coins lie level, whether or not a card names its player.
            const bool inRow = bundle.turn != Bundle::noTurn;
            const bool hasHead = bundle.player || inRow;
            cards_.push_back({bundle, group.label, card,
                              coins_->layOut(bundle.places, bodyOf(card, hasHead, look))});
            if (group.addsUp && &bundle != &group.bundles.back()) {
                pluses_.push_back(squareAt({card.right() + gap / 2, card.center().y()},
                                           2 * look.lineHeight(bodyType)));
            }
            under |= card;
        }
        addBracket(group,
                   {under.left(), under.bottom() + look.space(tinyGap), under.width(),
                    fitting.labelHeight - look.space(tinyGap)},
                   look);
    }
}

void BundleLine::addBracket(const BundleGroup& group, const QRectF& area, const Look& look) {
    if (group.label.isEmpty() || area.height() <= 0) {
        return;
    }
    const bool bold = group.tone != BundleGroup::Tone::Plain;
    const bool fits =
        widthOf(group.label, look.type(bodyType), bold) <= area.width() + look.space(usualGap);
    brackets_.push_back({.area = area,
                         .label = fits || group.brief.isEmpty() ? group.label : group.brief,
                         .colour = bold ? colourOf(group.bundles.front(), look) : look.muted,
                         .bold = bold});
}

void BundleLine::paint(Canvas& canvas, const Game& game,
                       const std::function<Coins(const Bundle&)>& present) const {
    const Look& look = canvas.look;
    for (const auto& [bundle, label, area, heaps] : cards_) {
        if (!canvas.shows(area)) {
            continue;
        }
        paintGround(canvas, bundle, area);
        paintWords(canvas, bundle, area);
        if (bundle.player) {
            paintHead(canvas, bundle, area, game.name(*bundle.player));
        }
        coins_.value().draw(canvas, bundle, heaps, present(bundle),
                            bundle.kind == CardKind::Stuck ? colourOf(bundle, look) : look.line);
    }
    for (const QRectF& plus : pluses_) {
        canvas.text(plus, "+", {strongType, look.muted, true});
    }
    paintBrackets(canvas);
}

void BundleLine::paintBrackets(Canvas& canvas) const {
    const Look& look = canvas.look;
    for (auto [area, label, colour, bold] : brackets_) {
        const qreal reach =
            std::max((widthOf(label, look.type(bodyType), bold) - area.width()) / 2, 0.0);
        if (!canvas.shows(inset(area, -reach, 0))) {
            continue;
        }
        const QRect ends = cut(area, Qt::TopEdge, look.space(smallGap)).toRect();
        const int line = std::max(look.space(plainLine), 1);
        canvas.fillRect(ends.left(), ends.top(), line, ends.height(), colour);
        canvas.fillRect(ends.right() + 1 - line, ends.top(), line, ends.height(), colour);
        canvas.fillRect(ends.left(), ends.bottom(), ends.width(), line, colour);
        // A label that is wider than its cards reaches beyond them, but not beyond the line.
        area = inset(area, -reach, 0);
        const qreal pastLeft = std::max(-area.left(), 0.0);
        const qreal pastRight = std::max(area.right() - right_, 0.0);
        area.translate(pastLeft - pastRight, 0);
        canvas.text(area, label, {bodyType, colour, bold});
    }
}

} // namespace coin
