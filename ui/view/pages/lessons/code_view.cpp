#include "ui/view/pages/lessons/code_view.h"

#include "ui/model/text/fill.h"
#include "ui/view/draw/coin_layout.h"

#include <QClipboard>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QtMath>

#include <functional>
#include <numeric>

namespace coin {
namespace {

Ink inkOfWord(const QString& word) {
    static const QStringList keywords{"def",   "func", "function", "static", "const", "let",
                                      "while", "for",  "if",       "else",   "and",   "return"};
    if (keywords.contains(word)) {
        return Ink::Bob;
    }
    return word.startsWith(u'"') ? Ink::Alice : Ink::Text;
}

bool isLit(const QString& line, const Code& code) {
    return !code.lit.isEmpty() && line.contains(QRegularExpression(code.lit));
}

} // namespace

CodeView::CodeView(Lessons& lessons, QWidget* parent) : View(lessons, parent) {
    piles_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    Box* values = stacked(usualGap, {piles_, {coins_, 1}, trace_, nextLanguage_});
    Box* program = sideBySide(usualGap, {{listing_, 5}, {values, 2}});
    setLayout(
        stacked(smallGap, {sideBySide(usualGap, {languages_, spareRoom, copy_}), {program, 1}}));
    connect(languages_, &Choices::chosen, this,
            [&lessons](std::size_t index) { lessons.chooseCode(index); });
}

void CodeView::copy() {
    QGuiApplication::clipboard()->setText(
        wholeProgram(code_.program, codeLanguages.at(activity().task().language)));
    activity().send(
        Notice{tr("A whole program with this function is copied. Paste it into your editor.")});
}

void CodeView::readState() {
    code_ = activity().moment().code.value_or(code_);
    source_ = listingOf(code_.program, codeLanguages.at(activity().task().language));
    languages_->setOptions(tr("Programming language"), codeLanguageNames(),
                           static_cast<int>(activity().task().language));
    piles_->setVisible(activity().allows(Right::EditPiles));
    // Presented, the code and its variables have the page, and one quiet button changes the
    // language.
    const bool presenting = look().presenting;
    const QString language = codeLanguages.at(activity().task().language).name;
    languages_->setHidden(presenting);
    copy_->setHidden(presenting);
    nextLanguage_->setLabel(language + " ›", Button::Tone::Flat);
    nextLanguage_->setAccessibleName(fill(tr("Programming language: %1"), language));
    nextLanguage_->setVisible(presenting);
    coins_->setVisible(code_.coins && !presenting);
    trace_->setSizePolicy(QSizePolicy::Preferred,
                          presenting ? QSizePolicy::Expanding : QSizePolicy::Preferred);
    // As tall as its longest table on this page, so that the coins hold still.
    const Moments& moments = activity().moments();
    const Count rows = moments.last().code.value_or(code_).table.size();
    trace_->setMinimumHeight(qCeil(static_cast<qreal>(rows) * look().lineHeight(strongType)) +
                             2 * look().space(smallGap));

    QStringList spoken;
    for (const QStringList& cells : std::as_const(code_.table)) {
        spoken << cells.join(tr(", "));
    }
    for (const QString& line : source_.split(u'\n')) {
        if (isLit(line, code_)) {
            spoken << line.trimmed();
        }
    }
    listing_->setAccessibleName(source_);
    describe(tr("Program"), spoken.join(u'\n'));
    update();
}

void CodeView::paintListing(Canvas& canvas, const QRectF& area) const {
    // A string, a word or one other character.
    static const QRegularExpression words(R"("\w*"|\w+|\S)");
    canvas.card(area, look().card);
    const QRectF inside = inset(area, look().space(usualGap), look().space(smallGap));
    const QStringList lines = source_.trimmed().split(u'\n');
    const auto longest = static_cast<qreal>(std::ranges::max(lines, {}, &QString::size).size());
    const qreal pitch =
        std::min(inside.height() / static_cast<qreal>(lines.size()), look().lineHeight(largeType));

    // Long lines are condensed rather than made too small for the back row.
    QFont font(QStringList{"DejaVu Sans Mono", "Consolas", "Menlo", "monospace"});
    constexpr qreal widthOfLetter = 0.6;
    const qreal fitting = std::min(0.75 * pitch, inside.width() / longest / widthOfLetter);
    font.setPixelSize(std::clamp(qFloor(fitting), look().smallestType, look().type(headingType)));
    const qreal natural = QFontMetricsF(font).horizontalAdvance(u'0');
    const qreal squeeze = std::min(inside.width() / (longest * natural), 1.0);
    canvas.setFont(font);
    QRectF strip(inside.left(), inside.center().y() - pitch * static_cast<qreal>(lines.size()) / 2,
                 inside.width(), pitch);
    for (const QString& line : lines) {
        if (isLit(line, code_)) {
            canvas.fillRect(inset(strip, -look().space(smallGap), 0).toAlignedRect(), look().well);
            canvas.fillRect(
                QRectF(area.left(), strip.top(), look().space(smallGap), pitch).toAlignedRect(),
                look().badge.alice);
        }
        canvas.save();
        canvas.translate(strip.left(), strip.center().y() + font.pixelSize() / 3.0);
        canvas.scale(squeeze, 1);
        for (const QRegularExpressionMatch& word : words.globalMatch(line)) {
            canvas.setPen(look().colour(inkOfWord(word.captured())));
            canvas.drawText(QPointF(natural * static_cast<qreal>(word.capturedStart()), 0),
                            word.captured());
        }
        canvas.restore();
        strip.translate(0, pitch);
    }
}

void CodeView::paintTrace(Canvas& canvas, const QRectF& area) const {
    canvas.card(area, look().card);
    QRectF rest = inset(area, look().space(usualGap), look().space(smallGap));
    // Each column gets what its widest cell needs, and an equal share of the rest.
    QList<qreal> widths(code_.table.value(0).size());
    for (const QStringList& cells : code_.table) {
        for (qsizetype column = 0; column < cells.size(); ++column) {
            widths[column] =
                std::max(widths[column], widthOf(cells[column], look().smallestType, true));
        }
    }
    const qreal share = (rest.width() - std::reduce(widths.begin(), widths.end())) /
                        static_cast<qreal>(widths.size());
    for (const QStringList& cells : code_.table) {
        QRectF line = cut(rest, Qt::TopEdge, look().lineHeight(strongType));
        const QColor ink = &cells == &code_.table.first() ? look().accent.alice : look().text;
        for (qsizetype column = 0; column < cells.size(); ++column) {
            canvas.text(cut(line, Qt::LeftEdge, widths[column] + share), cells[column],
                        {strongType, ink, &cells == &code_.table.last()});
        }
    }
}

void CodeView::paintCoins(Canvas& canvas, const QRectF& area) const {
    canvas.card(area, look().card);
    const Coins left = code_.coins.value_or(Coins{});
    // A page with fixed piles also shows the gaps of the coins that have gone.
    const Coins places = activity().page().editing == Editing::Never ? match().start() : left;
    QRectF lower = inset(area, look().space(smallGap), look().space(smallGap));
    const QRectF upper = cut(lower, Qt::TopEdge, 0.28 * lower.height(), look().space(smallGap));
    for (const Pile pile : bothPiles) {
        const Count count = places[pile];
        const CoinGrid grid(pile == Pile::First ? upper : lower, count, look().space(largestCoin),
                            Block{rules().ways().front()[pile]});
        for (Count index = 0; index < count; ++index) {
            if (index < left[pile]) {
                drawCoin(canvas, grid.spot(index), {rules(), pile});
            } else {
                drawGap(canvas, grid.spot(index), look().line);
            }
        }
    }
}

} // namespace coin
