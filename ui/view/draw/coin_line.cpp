#include "ui/view/draw/coin_line.h"

#include "ui/model/text/fill.h"
#include "ui/view/draw/coin_art.h"

namespace coin {
namespace {

// Noncharacters, which no text from a user or a translator holds.
constexpr char16_t firstCoinMark = 0xFDD0;
constexpr char16_t secondCoinMark = 0xFDD1;

bool isCoinMark(QChar character) {
    return character == firstCoinMark || character == secondCoinMark;
}

/// Runs of text, and between them each coin's mark by itself.
QStringList runsOf(const QString& text) {
    QStringList runs;
    for (const QChar character : text) {
        if (runs.isEmpty() || isCoinMark(character) || isCoinMark(runs.last().back())) {
            runs << QString();
        }
        runs.last() += character;
    }
    return runs;
}

qreal widthOfRun(const QString& run, int pixelSize, bool bold) {
    return isCoinMark(run.front()) ? CoinLine::height(pixelSize) : widthOf(run, pixelSize, bold);
}

} // namespace

QString CoinLine::way(Coins coins) {
    QStringList terms;
    for (const Pile pile : bothPiles) {
        if (coins[pile] > 0) {
            terms << fill("%1 × %2", coins[pile],
                          QString(QChar(pile == Pile::First ? firstCoinMark : secondCoinMark)));
        }
    }
    return terms.join(" + ");
}

qreal CoinLine::height(int pixelSize) {
    return std::floor(1.6 * pixelSize);
}

qreal CoinLine::width(int pixelSize, bool bold) const {
    qreal total = 0;
    for (const QString& run : runsOf(text_)) {
        total += widthOfRun(run, pixelSize, bold);
    }
    return total;
}

void CoinLine::draw(Canvas& canvas, const QRectF& area, const Type& type) const {
    int pixels = canvas.look.type(type.size);
    while (pixels > canvas.look.smallestType && width(pixels, type.bold) > area.width()) {
        pixels = std::max(canvas.look.smallestType, pixels * 92 / 100);
    }
    CoinLine line = *this;
    if (line.width(pixels, type.bold) > area.width()) {
        line.text_.replace(" × ", "×").replace(" + ", "+");
    }
    const qreal slack = area.width() - line.width(pixels, type.bold);
    if (slack < -1) {
        canvas.text(area, plain(), type);
        return;
    }
    QRectF rest = area.adjusted(type.align.testFlag(Qt::AlignLeft) ? 0 : slack / 2, 0, 0, 0);
    canvas.setFont(fontOf(pixels, type.bold));
    canvas.setPen(type.colour);
    for (const QString& run : runsOf(line.text_)) {
        const QRectF place = cut(rest, Qt::LeftEdge, widthOfRun(run, pixels, type.bold));
        if (isCoinMark(run.front())) {
            drawCoin(canvas, squareAt(place.center(), place.width()),
                     {rules_, run.front() == firstCoinMark ? Pile::First : Pile::Second});
        } else {
            canvas.drawText(place, Qt::AlignVCenter | Qt::TextDontClip, run);
        }
    }
}

QString CoinLine::plain() const {
    return QString(text_)
        .replace(firstCoinMark, asText(rules_.values().first))
        .replace(secondCoinMark, asText(rules_.values().second));
}

} // namespace coin
