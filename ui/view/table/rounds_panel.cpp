#include "ui/view/table/rounds_panel.h"

#include "ui/model/text/coin_marks.h"
#include "ui/model/text/sentences.h"
#include "ui/view/controls/layouts.h"

namespace coin {

RoundsPanel::RoundsPanel(Activity& activity, QWidget* parent)
    : View(activity, parent), title_(new Label({.size = strongType, .bold = true}, this)),
      count_(new Stepper(0, 0, this)), lines_(new TextTable(this, smallGap)),
      note_(new Label({.size = smallType, .ink = Ink::Muted, .lines = 0}, this)) {
    setOutline(Qt::DashLine);
    setLayout(
        column(smallGap, {title_, count_, lines_, spareRoom, note_})->padded(usualGap, usualGap));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    connect(count_, &Stepper::counted, this,
            [&activity](Count rounds) { activity.send(intent::SetAside{rounds}); });
    connect(count_, &Stepper::done, this, [this] { returnFocus(); });
    connect(count_, &Stepper::refusalChanged, this, [&activity](const QString& reason) {
        activity.send(Notice{reason, !reason.isEmpty()});
    });
}

void RoundsPanel::readState() {
    const bool steps = activity().allows(Right::SetAside);
    const Count rounds = activity().roundsAside();
    title_->display(steps ? tr("Set rounds aside") : tr("One round"));
    setMinimumWidth(
        qCeil(widthOf(markedWay(rules(), rules().round()), look().type(bodyType), true)) +
        2 * look().space(usualGap));
    count_->setVisible(steps);
    count_->setMost(timesFits(rules().round(), match().piles() - hand()));
    count_->setNames(tr("Rounds set aside"), tr("Put a round back"), tr("Set a round aside"));
    count_->display(rounds);

    // Each round has a line while there is room, and then one line stands for all.
    const QString round = markedWay(rules(), rules().round());
    const qreal line = heightOf(round, 0, look().type(bodyType)) + look().space(smallGap);
    const Count room = qFloor((height() - 4.2 * look().row(bodyType)) / line);
    QStringList lines = prompt().roundLines;
    if (steps && rounds > 0) {
        lines = rounds <= room ? QStringList(rounds, round)
                               : QStringList(markedWay(rules(), rounds * rules().round()));
    }
    QList<QList<TextTable::Cell>> cells;
    for (const QString& each : lines) {
        cells.append({{each, {.bold = true, .align = Qt::AlignCenter}}});
    }
    lines_->display(cells);

    const QString note =
        rounds == 0 ? fill(tr("A round takes %1."), Sentences::wayInFull(rules(), rules().round()))
                    : tr("Only to help you think: they are still in the game.");
    const qreal noteHeight =
        heightOf(note, width() - 2 * look().space(usualGap), look().type(smallType));
    note_->display(
        steps && noteHeight <= static_cast<qreal>(room - lines.size()) * line ? note : QString());
    describe(title_->text(), steps ? note : withoutMarks(lines.join(u'\n')));
}

} // namespace coin
