#pragma once

#include "ui/model/puzzles/puzzles.h"
#include "ui/view/controls/view.h"

namespace coin {

class Button;
class Field;
class Grid;
class Label;

/// Asks who is playing a teacher's set, and offers the names already used.
class PupilPage : public View<Puzzles> {
    Q_OBJECT

public:
    PupilPage(Puzzles& puzzles, QWidget* parent);

private:
    void showEvent(QShowEvent* event) override;
    void readState() override;
    void keyPressEvent(QKeyEvent* event) override;

    Label* set_;
    Label* question_;
    Label* notice_;
    // In the order of the Tab key.
    Field* name_;
    Button* start_;
    QList<Button*> known_;
    Grid* grid_;
    Button* back_ = nullptr;
};

} // namespace coin
