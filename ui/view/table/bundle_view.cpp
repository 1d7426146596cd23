#include "ui/view/table/bundle_view.h"

#include "engine/solver.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

#include <QMouseEvent>
#include <QtMath>

namespace coin {

void BundleView::setCoinsShown(bool shown) {
    coinsShown_ = shown;
    update();
}

void BundleView::readState() {
    const std::optional<TurnCount> count = countTurns(rules(), match().piles());
    const Verdict verdict = solve(rules(), match().piles());
    const Plan plan = !count && detail() == Bundles::Rounds
                          ? planOf(match())
                          : Plan{false, {}, verdict.rounds, verdict.rest};
    turns_ = count ? count->turns : 2 * plan.rounds;

    // Whole rounds are left out of the middle; the last round and any odd turn stay in view.
    const Count room =
        qFloor(width() / std::max(1.1 * space(largestCoin), 5.4 * look().smallestType)) -
        (plan.opening ? 2 : 1);
    const Count tail = 2 + (detail() == Bundles::Bare ? 0 : turns_ % 2); // Its length is an answer.

    const Count head =
        turns_ <= std::max(room, tail + 2) ? turns_ : std::max<Count>((room - tail - 1) / 2 * 2, 2);
    const Coins way = rules().ways().front();
    const auto addTurns = [&](Count from, Count to) {
        for (Count turn = from; turn < to; ++turn) {
            bundles_.push_back({Kind::Turn, turn % 2 == 0 ? way : rules().mirror(way), turn});
        }
    };
    bundles_.clear();
    if (plan.opening) {
        bundles_.push_back({Kind::Opening, *plan.opening});
    }
    addTurns(0, head);
    if (head < turns_) {
        bundles_.push_back({Kind::Gap, {}, turns_ - head - tail});
        addTurns(turns_ - tail, turns_);
    }
    bundles_.push_back({Kind::Rest, count ? count->left : plan.rest});
    arrange();

    describe(tr("Coins grouped into turns"),
             detail() == Bundles::Rounds && reveals().working
                 ? Explanation::ofBundles(game(), Method::Rounds)
                 : Sentences::pilesInFull(rules(), match().piles()));
}

void BundleView::arrange() {
    const auto share = [](const Bundle& bundle) {
        return bundle.kind == Kind::Rest ? 1.35 : (bundle.kind == Kind::Gap ? 0.7 : 1.0);
    };
    const auto gapAfter = [&](const Bundle& bundle) {
        const bool startsPair =
            bundle.kind == Kind::Turn && bundle.index % 2 == 0 && bundle.index + 1 < turns_;
        return startsPair && detail() == Bundles::Rounds ? space(smallGap) : space(usualGap);
    };
    qreal shares = 0;
    qreal gaps = -space(usualGap);
    for (const Bundle& bundle : bundles_) {
        shares += share(bundle);
        gaps += gapAfter(bundle);
    }
    const qreal wide = std::min((width() - gaps) / shares, 1.8 * space(largestCoin));
    const qreal labels =
        space(usualGap) + look().row(bodyType) * (wide < 7 * look().type(bodyType) ? 2 : 1);
    const qreal tall = std::min(height() - labels, headHeight() + 1.7 * wide);
    QRectF area =
        inset(bounds(), (width() - gaps - wide * shares) / 2, (height() - labels - tall) / 2);
    area.setHeight(tall);
    for (Bundle& bundle : bundles_) {
        bundle.area = cut(area, Qt::LeftEdge, wide * share(bundle), gapAfter(bundle));
    }
}

Handful BundleView::handful(const Bundle& bundle, Pile pile) const {
    QRectF lower = inset(bundle.area, space(smallGap), space(smallGap));
    if (bundle.kind != Kind::Rest) {
        lower.setTop(bundle.area.top() + headHeight());
    }
    const QRectF upper = cut(lower, Qt::TopEdge, lower.height() * 0.42, space(tinyGap));
    const qreal largest = std::min(space(largestCoin), bundles_.front().area.height() * 0.34);
    return {pile == Pile::First ? upper : lower, bundle.coins[pile],
            std::max(largest * (CoinDesign(rules(), pile).gold ? 1 : silverShare),
                     1.5 * look().smallestType),
            look()};
}

Spots BundleView::spots(std::size_t bundles) const {
    Spots spots;
    for (std::size_t index = 0; index < std::min(bundles, bundles_.size()); ++index) {
        for (const Pile pile : bothPiles) {
            const Handful coins = handful(bundles_[index], pile);
            for (const QRectF& area : coins.spots()) {
                spots.push_back({pile, area});
            }
        }
    }
    return spots;
}

void BundleView::mousePressEvent(QMouseEvent* event) {
    returnFocus();
    const auto clicked = std::ranges::find_if(
        bundles_, [&](const Bundle& each) { return each.area.contains(event->position()); });
    if (event->button() == Qt::LeftButton && clicked != bundles_.end() &&
        rules().ways().contains(clicked->coins) && clicked->kind != Kind::Rest) {
        activity().send(intent::Take{clicked->coins});
    }
}

void BundleView::paint(Canvas& canvas) {
    for (std::size_t index = 0; index < bundles_.size(); ++index) {
        paintBundle(canvas, bundles_[index]);
        paintLabel(canvas, bundles_[index],
                   bundles_[std::min(index + 1, bundles_.size() - 1)].area);
    }
}

void BundleView::paintHead(Canvas& canvas, const Bundle& bundle) const {
    QRectF head(bundle.area.topLeft(), QSizeF(bundle.area.width(), headHeight() + space(tinyGap)));
    const bool answers = bundle.kind == Kind::Opening || bundle.index % 2 == 1;
    const QString role = answers ? tr("partner") : tr("any way");
    if (rules().forced() ? detail() == Bundles::Bare : detail() != Bundles::Rounds) {
        canvas.card(bundle.area, look().card, canvas.stroke(look().line, plainLine));
        canvas.text(head, rules().forced() ? "?" : role, {bodyType, look().muted, true});
        return;
    }
    const Count turn = match().played() + bundle.index;
    const Player planned = answers ? match().winner() : other(match().winner());
    const Player player = rules().forced() ? match().moverAt(turn) : planned;
    canvas.card(bundle.area, look().card, canvas.stroke(look().accent[player], boldLine));
    if (!rules().forced() && bundle.kind == Kind::Turn) {
        canvas.text(head, role, {bodyType, look().accent[player], true});
        return;
    }
    const QString number = QString::number(turn + 1);
    const qreal side = look().row(bodyType) + space(tinyGap);
    const qreal both = side + space(smallGap) + widthOf(number, look().type(bodyType), true);
    const bool numbered = rules().forced() && both + space(smallGap) <= head.width();
    head = inset(head, (head.width() - (numbered ? both : side)) / 2, 0);
    canvas.badge(squareAt(cut(head, Qt::LeftEdge, side, space(smallGap)).center(), side), player,
                 game().name(player));
    canvas.text(head, numbered ? number : QString(), {bodyType, look().text, true});
}

void BundleView::paintBundle(Canvas& canvas, const Bundle& bundle) const {
    if (bundle.kind == Kind::Gap) {
        canvas.text(bundle.area, "· · ·", {strongType, look().muted, true});
    } else if (bundle.kind == Kind::Rest) {
        canvas.card(bundle.area, Qt::transparent,
                    canvas.stroke(look().line, plainLine, Qt::DashLine));
        if (bundle.coins == Coins{}) {
            canvas.text(bundle.area, tr("none"), {bodyType, look().muted});
        }
    } else {
        paintHead(canvas, bundle);
    }
    for (const Pile pile : bothPiles) {
        if (coinsShown_) {
            handful(bundle, pile).draw(canvas, {rules(), pile}, bundle.coins[pile]);
        }
    }
}

void BundleView::paintLabel(Canvas& canvas, const Bundle& bundle, const QRectF& next) const {
    QRectF area(
        QPointF(bundle.area.left() - space(smallGap), bundle.area.bottom() + space(usualGap)),
        QPointF(bundle.area.right() + space(smallGap), height()));
    Type type{bodyType, look().muted, false, Qt::AlignHCenter | Qt::AlignTop};
    QString label;
    if (bundle.kind == Kind::Rest) {
        const QString loser = fill(tr("left for %1"), game().name(other(match().winner())));
        label = rules().forced() ? tr("never taken")
                                 : (detail() == Bundles::Rounds ? loser : tr("left over"));
    } else if (bundle.kind == Kind::Opening) {
        label = tr("first");
    } else if (bundle.kind == Kind::Gap) {
        label = detail() == Bundles::Bare ? QString() : fill(tr("%1 more"), bundle.index);
    } else if (detail() != Bundles::Rounds || bundle.index % 2 == 1) {
        return;
    } else if (bundle.index + 1 == turns_) {
        label = tr("one turn left");
        type.colour = look().accent[match().mover()];
        type.bold = true;
    } else {
        label = fill(tr("round %1"), bundle.index / 2 + 1);
        area.setRight(next.right() + space(smallGap));
        const QRectF bracket = area.adjusted(space(smallGap), -space(usualGap), -space(smallGap),
                                             -area.height() - space(tinyGap));
        canvas.setPen(canvas.stroke(look().muted, plainLine));
        canvas.drawPolyline(QPolygonF(
            {bracket.topLeft(), bracket.bottomLeft(), bracket.bottomRight(), bracket.topRight()}));
    }
    canvas.text(area & bounds(), label, type);
}

} // namespace coin
