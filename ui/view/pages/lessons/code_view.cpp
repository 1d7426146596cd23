#include "ui/view/pages/lessons/code_view.h"

#include "ui/view/controls/layouts.h"
#include "ui/view/draw/coin_layout.h"
#include "ui/view/pages/lessons/pile_fields.h"

#include <QClipboard>
#include <QFontMetricsF>
#include <QGuiApplication>
#include <QRegularExpression>
#include <QtMath>

#include <functional>

namespace coin {
namespace {

bool isLit(const QString& line, const Code& code) {
    return !code.lit.isEmpty() && line.contains(QRegularExpression(code.lit));
}

} // namespace

CodeView::CodeView(Lessons& lessons, QWidget* parent)
    : View(lessons, parent),
      piles_(new PileFields(lessons, maxTablePile, QBoxLayout::TopToBottom, this)),
      languages_(new Choices(static_cast<int>(codeLanguages.size()), this)),
      copy_(new Button(this)),
      listing_(new Figure({}, std::bind_front(&CodeView::paintListing, this), this)),
      coins_(new Figure({}, std::bind_front(&CodeView::paintCoins, this), this)),
      trace_(new Panel(this)), grid_(new Grid(smallGap, 0)) {
    trace_->setLayout(column(0, {grid_, spareRoom})->padded(usualGap, smallGap));
    trace_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    piles_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    setLayout(column(
        smallGap,
        {row(usualGap, {languages_, spareRoom, copy_}),
         {row(usualGap, {{listing_, 2}, {column(usualGap, {piles_, {coins_, 1}, trace_}), 1}}),
          1}}));
    connect(languages_, &Choices::chosen, this,
            [&lessons](std::size_t index) { lessons.send(intent::ChooseCode{index}); });
    connect(copy_, &Button::clicked, this, [this] {
        QGuiApplication::clipboard()->setText(
            wholeProgram(code_.program, codeLanguages.at(activity().codeLanguage())));
        activity().send(
            Notice{tr("A whole program with this function is copied. Paste it into your editor.")});
    });
}

void CodeView::readState() {
    code_ = activity().moment().code.value_or(code_);
    source_ = listingOf(code_.program, codeLanguages.at(activity().codeLanguage()));
    languages_->setOptions(tr("Programming language"), codeLanguageNames(),
                           static_cast<int>(activity().codeLanguage()));
    copy_->setLabel(tr("Copy"));
    piles_->setVisible(activity().allows(Right::EditPiles));
    coins_->setVisible(code_.coins.has_value());
    // As tall as its longest table on this page, so that the coins hold still.
    const Moments& moments = activity().moments();
    const Count rows = moments.last().code.value_or(code_).table.size();
    trace_->setMinimumHeight(qCeil(static_cast<qreal>(rows) * look().row(strongType)) +
                             2 * look().space(smallGap));

    QList<QWidget*> used;
    QStringList spoken;
    for (const QStringList& cells : std::as_const(code_.table)) {
        const bool first = used.isEmpty();
        for (const QString& cell : cells) {
            Label* label = used.size() < cells_.size() ? cells_[used.size()]
                                                       : cells_.emplaceBack(new Label({}, trace_));
            label->display(cell, {strongType, first ? Ink::Alice : Ink::Text,
                                  &cells == &code_.table.constLast(), Qt::AlignCenter});
            used << label;
        }
        spoken << cells.join(tr(", "));
    }
    grid_->arrange(used, static_cast<int>(code_.table.value(0).size()));

    for (const QString& line : source_.split(u'\n')) {
        spoken << (isLit(line, code_) ? line.trimmed() : QString());
    }
    listing_->setAccessibleName(source_);
    describe(tr("Program"), spoken.join(u'\n'));
    update();
}

void CodeView::paintListing(Canvas& canvas, const QRectF& area) const {
    static const QRegularExpression words(
        R"((\b(?:def|func|function|static|const|let|while|for|if|else|and|return)\b)|("\w*")|\w+|\S)");
    canvas.card(area, look().card);
    const QRectF inside = inset(area, look().space(usualGap), look().space(smallGap));
    const QStringList lines = source_.trimmed().split(u'\n');
    const auto longest = static_cast<qreal>(std::ranges::max(lines, {}, &QString::size).size());
    const qreal pitch =
        std::min(inside.height() / static_cast<qreal>(lines.size()), look().row(largeType));

    // Long lines are condensed rather than made too small for the back row.
    QFont font(QStringList{"DejaVu Sans Mono", "Consolas", "Menlo", "monospace"});
    font.setPixelSize(
        std::clamp(qFloor(0.75 * pitch), look().smallestType, look().type(strongType)));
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
            const Ink ink =
                word.hasCaptured(1) ? Ink::Bob : (word.hasCaptured(2) ? Ink::Alice : Ink::Text);
            canvas.setPen(look().colour(ink));
            canvas.drawText(QPointF(natural * static_cast<qreal>(word.capturedStart()), 0),
                            word.captured());
        }
        canvas.restore();
        strip.translate(0, pitch);
    }
}

void CodeView::paintCoins(Canvas& canvas, const QRectF& area) const {
    canvas.card(area, look().card);
    const Coins left = code_.coins.value_or(Coins{});
    QRectF lower = inset(area, look().space(smallGap), look().space(smallGap));
    const QRectF upper = cut(lower, Qt::TopEdge, 0.28 * lower.height(), look().space(smallGap));
    for (const Pile pile : bothPiles) {
        const Count count =
            (activity().page().editing == Editing::Never ? match().start() : left)[pile];
        const CoinGrid grid(pile == Pile::First ? upper : lower, count, look().space(largestCoin),
                            rules().ways().front()[pile]);
        for (Count index = 0; index < count; ++index) {
            index < left[pile] ? drawCoin(canvas, grid.spot(index), {rules(), pile})
                               : drawGap(canvas, grid.spot(index));
        }
    }
}

} // namespace coin
