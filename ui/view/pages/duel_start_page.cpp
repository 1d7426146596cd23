#include "ui/view/pages/duel_start_page.h"

#include "ui/model/text/fill.h"
#include "ui/view/controls/accessibility.h"
#include "ui/view/draw/coin_art.h"

#include <QKeyEvent>

namespace coin {
namespace {

/// A numbered coin above the words. Where the card is low, the words get all of it.
void paintStep(Canvas& canvas, QRectF area, Count number, const QString& title,
               const QString& text) {
    const Look& look = canvas.look;
    constexpr qreal tallest = 240;
    area = inset(area, 0, std::max(area.height() - look.space(tallest), 0.0) / 2);
    canvas.card(area, look.card);
    area = inset(area, look.space(usualGap), look.space(smallGap));
    const qreal titleHeight = std::max(look.lineHeight(strongType),
                                       heightOf(title, area.width(), look.type(strongType), true));
    const qreal textHeight = std::max(2.5 * look.lineHeight(bodyType),
                                      heightOf(text, area.width(), look.type(bodyType)));
    const qreal spare = area.height() - titleHeight - textHeight - look.space(usualGap);
    const qreal coin = std::min<qreal>(spare, look.space(largestCoin));
    if (coin >= 1.5 * look.legibleCoin()) {
        cut(area, Qt::TopEdge, (spare - coin) / 2 + look.space(smallGap));
        drawCoin(canvas, squareIn(cut(area, Qt::TopEdge, coin, look.space(smallGap))),
                 {number, true});
    }
    canvas.text(cut(area, Qt::TopEdge, titleHeight), title, {strongType, look.text, true});
    canvas.text(area, text, {bodyType, look.muted, false, Qt::AlignHCenter | Qt::AlignTop});
}

} // namespace

DuelStartPage::DuelStartPage(Duel& duel, QWidget* parent) : View(duel, parent) {
    Box* steps = sideBySide(usualGap);
    const std::array<std::pair<QString, QString>, 3> words{
        {{tr("One of you decides"), tr("Say how you will win.\nNot sure? Bluff.")},
         {tr("The other answers"),
          tr("“I believe you” gives away 1 point.\n“Prove it!” plays for 2.")},
         {tr("Swap, for eight games"), tr("Most points wins.")}}};
    for (const auto& [title, text] : words) {
        steps->addWidget(makeStep(steps->count() + 1, title, text), 1);
    }
    aboutKind_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    Box* names = sideBySide(usualGap, {{cards_.alice, 1},
                                       stacked(0, {spareRoom, tally_, underTally_, spareRoom}),
                                       {cards_.bob, 1}});
    setLayout(stacked(usualGap,
                      {title_, names, {steps, 1}, stacked(tinyGap, {kindLine_, aboutKind_}), tray_})
                  ->asPage());
    setFocusProxy(kinds_);
    connect(kinds_, &Choices::chosen, this,
            [this](int index) { activity().chooseKind(static_cast<DuelState::Kind>(index)); });
}

QWidget* DuelStartPage::makeStep(Count number, const QString& title, const QString& text) {
    const auto paint = [=](Canvas& canvas, const QRectF& area) {
        paintStep(canvas, area, number, title, text);
    };
    auto* step = new Figure({}, paint, this);
    step->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    step->setAccessibleName(title);
    step->setAccessibleDescription(text);
    steps_ << title << text.split(u'\n');
    return step;
}

void DuelStartPage::readState() {
    if (activity().screen() != Screen::DuelStart) {
        return;
    }
    const DuelState& duel = activity().state();
    const Tally& tally = duel.tally;
    tally_->display(fill("%1 – %2", tally.won.alice, tally.won.bob));
    underTally_->display(tally.drawn == 0 ? tr("duels won")
                                          : fill(tr("duels won, %1 drawn"), tally.drawn));
    const QStringList about{tr("Always 75s and 10s, from small piles up to huge ones"),
                            tr("From the classic game up to four ways to take"),
                            tr("A choice of ways from the first game, and new coins at the end")};
    const auto kind = static_cast<int>(duel.kind);
    kinds_->setOptions(tr("Coins"), {tr("Classic"), tr("Mixed"), tr("Hard")}, kind);
    aboutKind_->display(about[kind]);
    describe(title_->text(), about[kind]);
}

void DuelStartPage::showEvent(QShowEvent* event) {
    View::showEvent(event);
    // Later, or the change of focus would cut it off.
    QTimer::singleShot(0, this, [this] {
        const Prompt::Tray& tray = prompt().tray;
        announce(this, paragraph(QStringList{activity().notice().text, title_->text()} + steps_ +
                                 QStringList{tray.title, tray.detail}));
    });
}

void DuelStartPage::keyPressEvent(QKeyEvent* event) {
    event->setAccepted(tray_->press(*event));
}

} // namespace coin
