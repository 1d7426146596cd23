#include "ui/view/why/why_view.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/button.h"
#include "ui/view/draw/coin_art.h"
#include "ui/view/draw/coin_line.h"

namespace coin {

WhyView::WhyView(ViewContext context, qreal typeSize, QWidget* parent)
    : View(context, parent), typeSize_(typeSize),
      methods_{new Button(look(), this), new Button(look(), this)} {
    setFocusPolicy(Qt::TabFocus); // So that a screen reader can be made to read it.
    for (const Method method : {Method::Turns, Method::Rounds}) {
        Button* button = methods_.at(static_cast<std::size_t>(method));
        button->setCheckable(true);
        button->setTypeSize(smallType);
        connect(button, &Button::clicked, this,
                [this, method] { activity().settings().set(&Preferences::method, method); });
    }
}

void WhyView::readState() {
    const Method chosen = activity().preferences().method;
    QRectF head(0, 0, width(), headHeight());
    qreal needed = px(3);
    for (const Method method : {Method::Turns, Method::Rounds}) {
        Button* button = methods_.at(static_cast<std::size_t>(method));
        button->setLabel(Explanation::title(method),
                         method == chosen ? Button::Tone::Strong : Button::Tone::Quiet);
        button->setChecked(method == chosen);
        needed += button->fittingWidth();
    }
    for (const Method method : {Method::Rounds, Method::Turns}) {
        // With room for only one, it is the one that leads somewhere.
        Button* button = methods_.at(static_cast<std::size_t>(method));
        const bool shown = offersMethods() && (method != chosen || needed <= width());
        place(button, shown ? cut(head, Qt::RightEdge, button->fittingWidth(), px(3)) : QRectF(),
              shown);
    }
    titleWidth_ = head.width();
    text_ = WhyText(activity());
    describe(text_.title, text_.spoken);
}

std::array<qreal, 5> WhyView::heights(const WhyText& text, qreal width, qreal size) const {
    const int type = look().type(size);
    const qreal lines = static_cast<qreal>(text.coinLines.size()) * 1.1 * CoinLine::height(type);
    return {heightOf(text.lead, width, type),
            heightOf(text.sum, width - px(12), look().type(size * 1.2), true) + lines + 0.7 * type,
            text.rows.empty() ? 0 : static_cast<qreal>(text.rows.size() + 1) * look().row(size),
            heightOf(text.conclusion, width, type), 0.5 * type};
}

qreal WhyView::totalHeight(const WhyText& text, qreal width, qreal size) const {
    const auto parts = heights(text, width, size);
    return headHeight() + parts[0] + parts[1] + parts[2] + parts[3] + 4 * parts[4];
}

qreal WhyView::leastHeight(qreal width) const {
    return std::ceil(
        totalHeight(WhyText(activity()), std::floor(width), std::min(typeSize_, smallType)));
}

void WhyView::paint(Canvas& canvas) {
    // The parts shrink together, so that they keep their proportions.
    qreal size = typeSize_;
    while (totalHeight(text_, width(), size) > height() &&
           look().type(size * 1.2) > look().smallestType) {
        size = size > smallType ? std::max(size * 0.94, smallType) : size * 0.94;
    }
    const auto [lead, box, rows, conclusion, gap] = heights(text_, width(), size);

    QRectF area = bounds();
    const QRectF head = cut(area, Qt::TopEdge, headHeight(), gap);
    if (widthOf(text_.title, look().type(strongType), true) < titleWidth_) {
        canvas.text(head, text_.title, {strongType, look().text, true, flushLeft});
    }
    const Type sentences{size, look().text, false, Qt::AlignLeft | Qt::AlignTop};
    canvas.text(cut(area, Qt::TopEdge, lead, gap), text_.lead, sentences);
    paintBox(canvas, cut(area, Qt::TopEdge, box, gap), size);
    if (rows > 0) {
        paintRows(canvas, cut(area, Qt::TopEdge, rows, gap), size);
    }
    canvas.text(area, text_.conclusion, sentences);
}

void WhyView::paintBox(Canvas& canvas, QRectF area, qreal size) const {
    canvas.card(area, look().card);
    if (hasFocus()) {
        canvas.focusRing(area);
    }
    canvas.text(inset(area, px(6), 0), text_.sum, {size * 1.2, look().text, true});
    area = inset(area, px(3), 0.35 * look().type(size));
    const qreal pitch =
        area.height() / static_cast<qreal>(std::max<qsizetype>(text_.coinLines.size(), 1));
    for (const QString& line : text_.coinLines) {
        const bool pair = line.contains(u'&');
        CoinLine(rules(), line)
            .draw(canvas, cut(area, Qt::TopEdge, pitch), {size, look().text, !pair});
    }
}

void WhyView::paintRows(Canvas& canvas, QRectF area, qreal size) const {
    const int type = look().type(size);
    const Coins largest = text_.rows.front().coins;
    const qreal column =
        widthOf("– " + asText(std::max({largest.first, largest.second, Count{10}})), type) +
        0.5 * type;
    const auto paintRow = [&](const QString& label, const auto& cell, const QColor& colour,
                              bool bold) {
        QRectF row = cut(area, Qt::TopEdge, look().row(size));
        for (const Pile pile : {Pile::Second, Pile::First}) {
            canvas.text(cut(row, Qt::RightEdge, column), cell(pile),
                        {size, colour, bold, flushRight});
        }
        canvas.text(row, label,
                    {size, colour, bold && widthOf(label, type, true) <= row.width(), flushLeft});
    };
    for (const Pile pile : bothPiles) {
        const qreal side = std::floor(look().row(size));
        const qreal right = area.right() - (pile == Pile::First ? column : 0);
        drawCoin(canvas, {right - side, area.top(), side, side}, {rules(), pile});
    }
    cut(area, Qt::TopEdge, look().row(size));
    for (const Explanation::Row& row : text_.rows) {
        const bool last = &row == &text_.rows.back();
        const bool taken = !last && &row != &text_.rows.front();
        if (last && text_.rows.size() > 1) {
            canvas.fillRect(QRectF(area.left(), std::round(area.top()), area.width(), 1),
                            look().line);
        }
        // A dash: fonts that lack the minus sign would start a slow search.
        paintRow(
            row.label, [&](Pile pile) { return (taken ? "– " : "") + asText(row.coins[pile]); },
            look().text, last);
    }
}

} // namespace coin
