#include "ui/view/teacher/drawings.h"

#include "engine/solver.h"
#include "ui/model/text/coin_marks.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"
#include "ui/view/draw/coin_layout.h"
#include "ui/view/why/map_plot.h"

namespace coin {
namespace {

constexpr int printSharpness = 3;
constexpr Count cellsInStrip = 28;
constexpr Coins printedMap{9, 21};

QImage handfulPicture(const Rules& rules, Coins coins, QSizeF size) {
    Look look = Look::white();
    look.unit = printSharpness;
    QImage picture((size * printSharpness).toSize(), QImage::Format_RGB32);
    picture.fill(Qt::white);
    Canvas canvas(&picture, look);
    QRectF lower = inset(picture.rect(), printSharpness, printSharpness);
    const QRectF upper = cut(lower, Qt::TopEdge, 0.36 * lower.height(), look.space(tinyGap));
    for (const Pile pile : bothPiles) {
        const qreal largest = upper.height() * (isGold(rules, pile) ? 1 : 0.8);
        Handful(pile == Pile::First ? upper : lower, coins[pile], largest, look)
            .draw(canvas, {rules, pile}, coins[pile]);
    }
    canvas.end();
    return picture;
}

} // namespace

void Drawings::game(PdfComposer& paper, const Match& match) {
    constexpr qreal gap = 8;
    const qreal width =
        (paper.width() + gap) / static_cast<qreal>(std::max<Count>(match.played() + 1, 4)) - gap;
    QRectF area = paper.strip(116).adjusted(0, 0, 0, -gap);
    for (Count turn = 0; turn <= match.played(); ++turn) {
        const bool left = turn == match.played();
        QRectF card = cut(area, Qt::LeftEdge, width, gap);
        paper.box(card);
        card = inset(card, 6, 4);
        paper.write(cut(card, Qt::TopEdge, 19),
                    left ? tr("Spare")
                         : fill(tr("Turn %1: %2"), turn + 1, standardName(match.moverAt(turn))),
                    {12, true});
        paper.picture(card, handfulPicture(match.rules(), left ? match.piles() : match.moveAt(turn),
                                           card.size()));
    }
}

void Drawings::pattern(PdfComposer& paper, const Rules& rules, bool answers) {
    if (rules.forced()) {
        if (fits(rules.round(), printedMap - Coins{1, 1})) {
            map(paper, rules, answers);
        }
        return;
    }
    // Every way must take from the strip's pile, and the strip must be seen to repeat.
    for (const Pile pile : {Pile::Second, Pile::First}) {
        if (rules.ways().lightest(pile)[pile] > 0 && 3 * rules.round()[pile] <= 2 * cellsInStrip) {
            strip(paper, rules, pile, answers);
            return;
        }
    }
}

void Drawings::strip(PdfComposer& paper, const Rules& rules, Pile pile, bool answers) {
    QStringList takes;
    for (const Coins way : rules.ways()) {
        takes << asText(way[pile]);
    }
    if (pile == Pile::Second) {
        std::ranges::reverse(takes); // From fewest to most.
    }
    const QString most = takes.takeLast();
    const QString method = Sentences::join(
        {fill(
             tr("Suppose that the %1 never run out. Then only the %2 matter, and a turn takes %3 or %4 of them."),
             Sentences::pileName(rules, other(pile)), Sentences::pileName(rules, pile),
             takes.join(tr(", ")), most),
         tr("Label each number, from 0 upwards: W if the player to move wins, L if they lose."),
         tr("It is W if some move leaves an L, and L if every move leaves a W."),
         rules.ending() == Ending::LastMoveWins ? tr("With no move, it is L.")
                                                : tr("With no move, it is W."),
         tr("How often does the row repeat?")});
    const QString key = Sentences::join(
        {tr("W means that the player to move wins, and L that they lose."),
         fill(tr("The row repeats every %1, which is what a way and its partner take together."),
              rules.round()[pile])});
    const QString text = answers ? key : method;
    constexpr qreal height = 50;
    paper.heading(tr("Work backwards"), paper.heightOf(text) + height);
    paper.paragraph(text);
    QRectF area = paper.strip(height);
    for (Count count = 0; count < cellsInStrip; ++count) {
        QRectF cell = cut(area, Qt::LeftEdge, paper.width() / cellsInStrip);
        paper.write(cut(cell, Qt::TopEdge, 18), asText(count), {12, false, Qt::AlignCenter});
        paper.box(cell);
        if (answers || count == 0) {
            const bool wins = moverWins(rules, count * oneOf(pile) + maxPile * oneOf(other(pile)));
            //: One letter each: the player to move wins, or loses.
            paper.write(cell, wins ? tr("W") : tr("L"), {14, !wins, Qt::AlignCenter});
        }
    }
}

void Drawings::map(PdfComposer& paper, const Rules& rules, bool answers) {
    const QSize size = answers ? QSize(400, 240) : QSize(620, 380);
    paper.heading(answers ? tr("The map, dark where the player to move loses")
                          : tr("Shade the piles at which the player to move loses"),
                  size.height());
    const QRectF area = paper.strip(size.height());
    paper.picture(
        inset(area, (area.width() - size.width()) / 2, 0),
        MapPlot::image(rules, {{}, printedMap}, answers, size * printSharpness, printSharpness));
}

} // namespace coin
