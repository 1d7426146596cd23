#include "ui/view/table/played_out_view.h"

#include "ui/view/controls/layouts.h"
#include "ui/view/table/note_view.h"

namespace coin {
namespace {

// In sizes of the type.
constexpr qreal choiceBadge = 1.4;
constexpr qreal choicePadding = 0.45;
constexpr qreal leastChoiceLine = 1.9;
constexpr qreal roomyChoiceLine = 3;

bool hasBadge(const PlayedOut::Card& card) {
    return card.kind != PlayedOut::Card::Kind::Rounds && card.kind != PlayedOut::Card::Kind::Forced;
}

} // namespace

PlayedOutView::PlayedOutView(Activity& activity, QWidget* parent) : PaintedView(activity, parent) {
    map_->setToolTip(tr("Show who wins from every pair of piles"));
    setLayout(stacked(0, {sideBySide(0, {spareRoom, map_}), spareRoom})->padded(smallGap, tinyGap));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    setFocusPolicy(Qt::TabFocus); // So that a screen reader can be made to read it.
}

const PlayedOut* PlayedOutView::picture() const {
    const std::optional<Note>& note = prompt().note;
    return note && note->choices ? &*note->choices : nullptr;
}

qreal PlayedOutView::titleHeight() const {
    return map_->sizeHint().height() + space(tinyGap);
}

int PlayedOutView::heightWith(qreal line) const {
    const auto lines = static_cast<qreal>(picture() == nullptr ? 0 : picture()->lines.size());
    return qCeil(titleHeight() + lines * line + space(smallGap));
}

int PlayedOutView::roomyHeight() const {
    return heightWith(roomyChoiceLine * look().type(strongType));
}

int PlayedOutView::leastHeight() const {
    return heightWith(leastChoiceLine * look().type(smallType));
}

QRectF PlayedOutView::linesArea() const {
    return bounds().adjusted(space(smallGap), titleHeight(), -space(smallGap), -space(smallGap));
}

qreal PlayedOutView::lineHeight() const {
    const qreal share =
        linesArea().height() / static_cast<qreal>(std::max<std::size_t>(lines_.size(), 1));
    return std::floor(std::min(share, roomyChoiceLine * look().type(largeType)));
}

void PlayedOutView::readState() {
    if (picture() == nullptr) {
        return;
    }
    map_->setVisible(activity().aid() == Aid::Why && activity().canShow(Aid::Map));
    describe(tr("Every choice"), spokenOf(prompt().note.value()));
}

void PlayedOutView::findFit() {
    const qreal room = linesArea().width();
    // Widths grow with the type, so one measuring tells which sizes are worth another.
    qreal mostPixels = lineHeight() / 2.5;
    for (const qreal size : {largeType, headingType, strongType, bodyType}) {
        if (look().type(size) > mostPixels) {
            continue;
        }
        fit_ = {Wording::Full, size};
        const qreal longest = measure();
        if (longest <= room) {
            return;
        }
        mostPixels = look().type(size) * room / longest;
    }
    for (const Wording wording :
         {Wording::Full, Wording::BriefEnds, Wording::NoLabels, Wording::ClosedUp,
          Wording::BriefReplies, Wording::Brief, Wording::Folded}) {
        if (wording == Wording::Folded) {
            std::ranges::transform(lines_, lines_.begin(), &PlayedOut::Line::folded);
        }
        fit_ = {wording, smallType};
        if (measure() <= room) {
            return;
        }
    }
}

QString PlayedOutView::wordsOf(const PlayedOut::Line& line, std::size_t index) const {
    const PlayedOut::Card& card = line.cards.at(index);
    Wording lastInFull =
        card.kind == PlayedOut::Card::Kind::Turn ? Wording::ClosedUp : Wording::Full;
    if (index == 0) {
        lastInFull = Wording::BriefReplies;
    }
    QString words = fit_.wording <= lastInFull ? card.words : card.brief;
    if (fit_.wording >= Wording::ClosedUp && card.kind == PlayedOut::Card::Kind::Turn) {
        words.replace(" × ", "×").replace(" + ", "+");
    }
    return words;
}

qreal PlayedOutView::widthOfCard(const PlayedOut::Line& line, std::size_t index) const {
    const int pixels = look().type(fit_.size);
    const bool badge = hasBadge(line.cards.at(index));
    const qreal frame = 2 * choicePadding + (badge ? choiceBadge + choicePadding : 0);
    return std::ceil(widthOf(wordsOf(line, index), pixels, badge) + frame * pixels) + 1;
}

qreal PlayedOutView::measure() {
    const int pixels = look().type(fit_.size);
    labelWidth_ = 0;
    choiceWidth_ = 0;
    qreal rest = 0;
    for (const PlayedOut::Line& line : lines_) {
        if (fit_.wording < Wording::NoLabels) {
            labelWidth_ = std::max(labelWidth_, widthOf(line.label, pixels, true) + 0.7 * pixels);
        }
        choiceWidth_ = std::max(choiceWidth_, widthOfCard(line, 0));
        qreal length = 0;
        for (std::size_t index = 1; index < line.cards.size(); ++index) {
            length += space(smallGap) + widthOfCard(line, index);
        }
        rest = std::max(rest, length);
    }
    return 2 * pixels + labelWidth_ + choiceWidth_ + rest + space(smallGap);
}

void PlayedOutView::paint(Canvas& canvas) {
    if (picture() == nullptr) {
        return;
    }
    // Only now is the size settled, and laying words out for a passing one would be wasted.
    lines_ = picture()->lines;
    findFit();
    canvas.card(bounds(), look().well);
    if (hasFocus()) {
        canvas.focusRing(bounds());
    }
    const qreal right = map_->isHidden() ? width() : map_->x();
    canvas.text({space(largeGap), 0, right - space(largeGap + smallGap), titleHeight()},
                picture()->title, {strongType, look().text, true, flushLeft});
    const qreal spare = linesArea().height() - lineHeight() * static_cast<qreal>(lines_.size());
    QRectF area = inset(linesArea(), 0, std::floor(spare / 2));
    for (const PlayedOut::Line& line : lines_) {
        paintLine(canvas, cut(area, Qt::TopEdge, lineHeight()), line);
    }
}

/// A tick or a cross, and not only the colour, tells a win from a loss.
void PlayedOutView::paintLine(Canvas& canvas, QRectF area, const PlayedOut::Line& line) const {
    const int pixels = look().type(fit_.size);
    if (line.wins || line.chosen) {
        canvas.card(inset(area, 0, 1), Qt::transparent,
                    canvas.stroke(line.wins ? look().success : look().muted, plainLine));
    }
    canvas.mark(squareAt(cut(area, Qt::LeftEdge, 2 * pixels).center(), 0.8 * pixels), line.wins,
                line.wins ? look().success : look().warning);
    if (labelWidth_ > 0) {
        const QColor unmarked = line.chosen ? look().text : look().muted;
        canvas.text(cut(area, Qt::LeftEdge, labelWidth_), line.label,
                    {fit_.size, line.wins ? look().success : unmarked, line.wins || line.chosen,
                     flushLeft});
    }
    area = inset(
        area, 0,
        std::floor(std::clamp<qreal>((area.height() - 1.7 * pixels) / 2, 1, 0.13 * area.height())));
    for (std::size_t index = 0; index < line.cards.size(); ++index) {
        const qreal wide = index == 0 ? choiceWidth_ : widthOfCard(line, index);
        paintCard(canvas, cut(area, Qt::LeftEdge, wide, space(smallGap)), line.cards[index],
                  wordsOf(line, index));
    }
}

void PlayedOutView::paintCard(Canvas& canvas, QRectF area, const PlayedOut::Card& card,
                              const QString& words) const {
    const int pixels = look().type(fit_.size);
    if (!hasBadge(card)) {
        canvas.card(area, Qt::transparent, canvas.stroke(look().line, fineLine, Qt::DashLine));
        canvas.text(area, words, {fit_.size, look().muted});
        return;
    }
    QPen outline = canvas.stroke(look().accent[card.player], plainLine);
    if (card.kind == PlayedOut::Card::Kind::Stuck) {
        const bool wins = rules().ending() == Ending::LastMoveLoses;
        outline = canvas.stroke(wins ? look().accent[card.player] : look().warning, plainLine,
                                Qt::DashLine);
    }
    canvas.card(area, look().card, outline);
    area = inset(area, choicePadding * pixels, 0);
    const QRectF badge = cut(area, Qt::LeftEdge, choiceBadge * pixels, choicePadding * pixels);
    canvas.badge(squareAt(badge.center(), badge.width()), card.player, game().name(card.player));
    canvas.text(area, words, {fit_.size, look().text, true, flushLeft});
}

} // namespace coin
