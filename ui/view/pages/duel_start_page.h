#pragma once

#include "ui/model/contests/duel.h"
#include "ui/view/controls/choices.h"
#include "ui/view/controls/form.h"
#include "ui/view/controls/view.h"
#include "ui/view/table/player_card.h"
#include "ui/view/table/tray.h"

namespace coin {

/// Before a duel: the two names with their tally, the rule in three steps, and the coins.
class DuelStartPage : public View<Duel> {
    Q_OBJECT

public:
    DuelStartPage(Duel& duel, QWidget* parent);

private:
    void readState() override;
    void showEvent(QShowEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    [[nodiscard]] QWidget* makeStep(Count number, const QString& title, const QString& text);

    Label* title_ = new Label({.size = largeType, .bold = true}, this, tr("A duel for two"));
    // In the order of the Tab key.
    PerPlayer<PlayerCard*> cards_{new PlayerCard(activity(), Player::Alice, this),
                                  new PlayerCard(activity(), Player::Bob, this)};
    Label* tally_ = new Label({.size = headingType, .bold = true, .align = Qt::AlignCenter}, this);
    Label* underTally_ = new Label({smallType, Ink::Muted, false, Qt::AlignCenter}, this);
    FormLine* kindLine_ = new FormLine(tr("Coins"), this);
    Choices* kinds_ = kindLine_->add(new Choices(3, kindLine_, strongType));
    Label* aboutKind_ = new Label({.ink = Ink::Muted, .align = Qt::AlignCenter}, this);
    Tray* tray_ = new Tray(activity(), {.holdsStill = false}, this);
    QStringList steps_; ///< For a screen reader.
};

} // namespace coin
