#include "ui/view/why/why_view.h"

#include "ui/model/session/why_text.h"
#include "ui/model/text/coin_marks.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/why/map_view.h"

namespace coin {

WhyView::WhyView(Activity& activity, QWidget* parent)
    : View(activity, parent), title_(new Label({.size = strongType, .bold = true}, this)),
      methods_(new Choices(2, this, smallType)), lead_(new Label({.lines = 0}, this)),
      box_(new Panel(this)), boxed_(new TextTable(box_)), rows_(new TextTable(this)),
      conclusion_(new Label({.lines = 0}, this)) {
    setFocusPolicy(Qt::TabFocus); // So that a screen reader can be made to read it.
    box_->setOutline(Qt::SolidLine);
    box_->setLayout(column(0, {boxed_})->padded(tinyGap, smallGap));
    setLayout(column(smallGap, {title_, methods_, lead_, box_, rows_, conclusion_, spareRoom})
                  ->padded(smallGap, smallGap));
    connect(methods_, &Choices::chosen, this, [&activity](int index) {
        activity.settings().set(&Preferences::method, static_cast<Method>(index));
    });
}

void WhyView::readState() {
    const WhyText text(activity());
    const Label::Style sentences{.size = text.rows.empty() ? bodyType : smallType, .lines = 0};
    title_->display(text.title);
    methods_->setOptions(tr("Method"),
                         {Explanation::title(Method::Turns), Explanation::title(Method::Rounds)},
                         static_cast<int>(activity().preferences().method));
    methods_->setVisible(text.offersMethods);
    lead_->display(text.lead, sentences);
    conclusion_->display(text.conclusion, sentences);

    QList<QList<TextTable::Cell>> cells;
    for (const QString& line : text.boxed) {
        cells.append(
            {{line, {sentences.size, Ink::Text, !line.contains(u'&'), Qt::AlignCenter, 0}}});
    }
    boxed_->display(cells);
    box_->setHidden(cells.isEmpty());

    cells.clear();
    const auto addRow = [&](const QString& label, const auto& cellOf, bool bold) {
        const Label::Style number{smallType, Ink::Text, bold, flushRight};
        cells.append({{label, {smallType, Ink::Text, bold}},
                      {cellOf(Pile::First), number},
                      {cellOf(Pile::Second), number}});
    };
    for (const Explanation::Row& each : text.rows) {
        const bool first = &each == &text.rows.front();
        const bool last = &each == &text.rows.back();
        if (first) {
            addRow(
                {}, [&](Pile pile) { return markedCoin(rules(), pile); }, false);
        }
        // A dash: fonts that lack the minus sign would start a slow search.
        const QString sign = first || last ? "" : "– ";
        addRow(
            each.label, [&](Pile pile) { return sign + asText(each.coins[pile]); }, last);
    }
    rows_->display(cells);
    describe(text.title, text.spoken);
}

void WhyView::paintEvent(QPaintEvent* /*event*/) {
    if (hasFocus()) {
        Canvas(this, look()).focusRing(rect());
    }
}

SidePanel::SidePanel(Activity& activity, QWidget* parent)
    : View(activity, parent), card_(new Panel(this)), why_(new WhyView(activity, card_)),
      map_(new MapView(activity, smallType, card_)) {
    card_->setLayout(column(0, {why_, {map_, 1}})->padded(smallGap, smallGap));
    setLayout(row(0, {card_})->padded(0, usualGap, largeGap));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
}

void SidePanel::readState() {
    // The map keeps its size from turn to turn, unless the working needs more.
    why_->refresh();
    why_->layout()->activate();
    const int working = std::max(qRound(height() * (rules().forced() ? 0.42 : 0.5)),
                                 why_->heightForWidth(width() - look().space(largeGap + usualGap)));
    map_->setMaximumHeight(std::max(height() - working - 3 * look().space(usualGap), 0));
    map_->setVisible(reveals().map && map_->maximumHeight() > 9 * look().row(smallType));
}

} // namespace coin
