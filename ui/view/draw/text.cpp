#include "ui/view/draw/canvas.h"

#include "ui/model/text/coin_marks.h"
#include "ui/view/draw/coin_art.h"
#include "ui/view/draw/pixmap_cache.h"

#include <QHash>
#include <QPaintEngine>
#include <QStaticText>

#include <cmath>
#include <map>

namespace coin {
namespace {

struct Wording {
    QString text;
    int pixelSize;
    bool bold;
    int width;
    uint align;
    int wrap;

    friend bool operator==(const Wording&, const Wording&) = default;
    friend std::size_t qHash(const Wording& key, std::size_t seed = 0) {
        return qHashMulti(seed, key.text, key.pixelSize, key.width);
    }
};

/// Finding a font and laying text out cost more than drawing it, and a view asks the same at every
/// repaint.
struct Typeset {
    QFont usual;
    std::map<std::pair<int, bool>, QFont> fonts;
    QHash<Wording, QStaticText> texts;
};

Typeset& typeset() {
    static Typeset kept;
    return kept;
}

/// A negative `width` keeps it on one line. It lasts until the next call.
const QStaticText& laidOut(const QString& text, const QFont& font, int width = -1,
                           const QTextOption& option = {}) {
    QStaticText& laid = typeset().texts[{text, font.pixelSize(), font.bold(), width,
                                         option.alignment().toInt(), option.wrapMode()}];
    if (laid.textFormat() != Qt::PlainText) {
        laid.setTextFormat(Qt::PlainText);
        laid.setText(QString(text).replace(u'\n', QChar::LineSeparator));
        laid.setTextOption(option);
        laid.setTextWidth(width);
        laid.prepare({}, font);
    }
    return laid;
}

QSizeF sizeOf(const QString& text, const QFont& font, qreal width,
              QTextOption::WrapMode wrap = QTextOption::WordWrap) {
    const QSizeF line = laidOut(text, font).size();
    if (line.width() <= width) {
        return line;
    }
    QTextOption option;
    option.setWrapMode(wrap);
    return laidOut(text, font, qFloor(width), option).size();
}

bool holdsCoins(const QString& text) {
    return text.contains(coinEndMark);
}

bool isCoin(const QString& run) {
    return run.startsWith(goldMark) || run.startsWith(silverMark);
}

qreal coinSide(int pixelSize) {
    return std::floor(1.6 * pixelSize);
}

/// Runs of words, and between them each coin by itself.
QStringList runsOf(QString text) {
    for (const QChar mark : {goldMark, silverMark}) {
        text.replace(mark, QString(QChar(coinEndMark)) + mark);
    }
    return text.split(coinEndMark, Qt::SkipEmptyParts);
}

qreal widthOfRun(const QString& run, int pixelSize, bool bold) {
    if (isCoin(run)) {
        return coinSide(pixelSize);
    }
    // Qt gives no width to a space at the end.
    const bool endsInSpace = run.endsWith(u' ');
    const QString words = endsInSpace ? run.chopped(1) : run;
    const qreal space = endsInSpace ? 0.3 * pixelSize : 0;
    return std::ceil(laidOut(words, fontOf(pixelSize, bold)).size().width() + space);
}

/// How much of the spare room goes in front of text with that alignment.
qreal indentOf(qreal slack, Qt::Alignment align, Qt::AlignmentFlag start, Qt::AlignmentFlag end) {
    if (align.testFlag(start)) {
        return 0;
    }
    return align.testFlag(end) ? slack : slack / 2;
}

int nextSmaller(int pixels, const Look& look) {
    return std::max(look.smallestType, pixels * 92 / 100);
}

/// Closes up the signs where room is short. False if even that does not fit.
bool drawWithCoins(Canvas& canvas, QSizeF room, QString text, const Type& type) {
    int pixels = canvas.look.type(type.size);
    while (pixels > canvas.look.smallestType && widthOf(text, pixels, type.bold) > room.width()) {
        pixels = nextSmaller(pixels, canvas.look);
    }
    if (widthOf(text, pixels, type.bold) > room.width()) {
        text.replace(" × ", "×").replace(" + ", "+");
    }
    const qreal slack = room.width() - widthOf(text, pixels, type.bold);
    if (slack < -1) {
        return false;
    }
    canvas.setFont(fontOf(pixels, type.bold));
    qreal left = indentOf(slack, type.align, Qt::AlignLeft, Qt::AlignRight);
    for (const QString& run : runsOf(text)) {
        const qreal wide = widthOfRun(run, pixels, type.bold);
        if (isCoin(run)) {
            drawCoin(canvas, {left, (room.height() - wide) / 2, wide, wide},
                     {run.mid(1).toLongLong(), run.startsWith(goldMark)});
        } else {
            const QStaticText& words = laidOut(run, canvas.font());
            canvas.drawStaticText(qRound(left), qRound((room.height() - words.size().height()) / 2),
                                  words);
        }
        left += wide;
    }
    return true;
}

/// Qt fills very large letters from their outlines at every repaint, which at 4K would be a third
/// of the work. Raising its limit with QT_MAX_CACHED_GLYPH_SIZE only makes those letters vanish.
bool isWorthAPicture(const Canvas& canvas, const Type& type) {
    constexpr int largestThatQtCaches = 64;
    const bool isSlow = canvas.paintEngine()->type() == QPaintEngine::Raster &&
                        canvas.font().pixelSize() * canvas.pixelRatio() > largestThatQtCaches;
    // Presented at 4K all text is that large, and so many pictures would crowd out the coins'.
    return isSlow && type.size >= headingType;
}

void drawOneLine(Canvas& canvas, QPoint at, const QStaticText& line, const Type& type) {
    if (!isWorthAPicture(canvas, type)) {
        canvas.drawStaticText(at, line);
        return;
    }
    const QFont font = canvas.font();
    // Accents and tails can reach beyond the line's box.
    const int margin = font.pixelSize() / 4;
    const PictureKey key{PictureKey::Kind::Heading,
                         {qint64(qHash(line.text())), qint64(qHash(font)), type.colour.rgba()}};
    const QSizeF size = line.size() + 2 * QSizeF(margin, margin);
    const QPixmap picture = cached(key, size, canvas.pixelRatio(), [&](QPainter& painter) {
        painter.setFont(font);
        painter.setPen(type.colour);
        painter.drawStaticText(margin, margin, line);
    });
    stamp(canvas, at - QPoint(margin, margin), picture);
}

void drawWords(Canvas& canvas, QSizeF room, const QString& text, const Type& type) {
    QFont font = fontOf(canvas.look.type(type.size), type.bold);
    QTextOption option(type.align & Qt::AlignHorizontal_Mask);
    QString shown = text;
    QSizeF size = sizeOf(shown, font, room.width());
    const auto oneLine = [&] { return size.height() < 1.75 * laidOut("x", font).size().height(); };
    // One line always has room: its box is taller than its letters, in some fonts by far.
    const auto overflows = [&] {
        return (size.height() > room.height() + 0.15 * font.pixelSize() && !oneLine()) ||
               size.width() > room.width() + 1;
    };
    // First smaller type, then breaks inside words, and only then fewer letters.
    qsizetype kept = text.size();
    while (kept > 1 && overflows()) {
        if (font.pixelSize() > canvas.look.smallestType) {
            font = fontOf(nextSmaller(font.pixelSize(), canvas.look), type.bold);
        } else if (option.wrapMode() == QTextOption::WordWrap) {
            option.setWrapMode(QTextOption::WrapAnywhere);
        } else {
            kept -= text[kept - 1].isLowSurrogate() ? 2 : 1;
            shown = text.first(kept) + u'…';
        }
        size = sizeOf(shown, font, room.width(), option.wrapMode());
    }
    const QSizeF slack = room - size;
    const int left = qRound(indentOf(slack.width(), type.align, Qt::AlignLeft, Qt::AlignRight));
    const int top = qRound(indentOf(slack.height(), type.align, Qt::AlignTop, Qt::AlignBottom));
    canvas.setFont(font);
    if (oneLine()) {
        drawOneLine(canvas, {left, top}, laidOut(shown, font), type);
    } else {
        canvas.drawStaticText(0, top, laidOut(shown, font, qFloor(room.width()), option));
    }
}

} // namespace

QFont fontOf(int pixelSize, bool bold) {
    constexpr qsizetype mostKept = 500;
    if (typeset().texts.size() > mostKept || typeset().usual != QFont()) {
        typeset() = {};
    }
    const auto [entry, fresh] = typeset().fonts.try_emplace({pixelSize, bold});
    QFont& font = entry->second;
    if (fresh) {
        font.setPixelSize(std::max(pixelSize, 1));
        font.setBold(bold);
    }
    return font;
}

qreal widthOf(const QString& text, int pixelSize, bool bold) {
    qreal total = 1;
    for (const QString& run : holdsCoins(text) ? runsOf(text) : QStringList(text)) {
        total += widthOfRun(run, pixelSize, bold);
    }
    return total;
}

qreal heightOf(const QString& text, qreal width, int pixelSize, bool bold) {
    if (holdsCoins(text)) {
        return coinSide(pixelSize) + 2;
    }
    return text.isEmpty() ? 0 : sizeOf(text, fontOf(pixelSize, bold), width).height();
}

void Canvas::text(const QRectF& area, const QString& text, const Type& type) {
    if (text.isEmpty() || !shows(area)) {
        return;
    }
    const QPoint corner = area.topLeft().toPoint();
    translate(corner);
    setPen(type.colour);
    if (!holdsCoins(text) || !drawWithCoins(*this, area.size(), text, type)) {
        drawWords(*this, area.size(), withoutMarks(text), type);
    }
    translate(-corner);
}

} // namespace coin
