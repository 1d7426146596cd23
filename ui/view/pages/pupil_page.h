#pragma once

#include "ui/model/puzzles/puzzles.h"
#include "ui/view/controls/field.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/layouts.h"
#include "ui/view/controls/view.h"

namespace coin {

/// Asks who is playing a teacher's set, and offers the names already used.
class PupilPage : public View<Puzzles> {
    Q_OBJECT

public:
    PupilPage(Puzzles& puzzles, QWidget* parent);

private:
    void showEvent(QShowEvent* event) override;
    void readState() override;
    void keyPressEvent(QKeyEvent* event) override;
    void start() { activity().send(intent::NamePupil{name_->text()}); }

    Label* set_ = new Label({strongType, Ink::Muted, true, Qt::AlignCenter}, this);
    Label* notice_ = new Label({.align = Qt::AlignCenter, .lines = 2}, this);
    Field* name_ = new Field(this);
    QList<Button*> known_;
    Grid* grid_ = new Grid(smallGap, smallGap);
};

} // namespace coin
