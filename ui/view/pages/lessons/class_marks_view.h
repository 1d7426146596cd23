#pragma once

#include "ui/model/lessons/lessons.h"
#include "ui/view/controls/label.h"
#include "ui/view/controls/view.h"

class QTableWidget;

namespace coin {

/// A class's names, marks and smallest faults. The table can be copied, and a row can show why.
class ClassMarksView : public View<Lessons> {
    Q_OBJECT

public:
    ClassMarksView(Lessons& lessons, QWidget* parent);

private:
    void readState() override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    [[nodiscard]] const ClassMarks& marks() const { return activity().task().marks; }
    void restyle();
    void addNewRows();
    /// Of the chosen row, if they fit the table.
    [[nodiscard]] std::optional<Coins> wrongPiles() const;
    void showWhy();
    void copy();

    Label* summary_ = new Label({.size = strongType, .bold = true}, this);
    // In the order of the Tab key.
    QTableWidget* table_;
    Button* why_ = nullptr;
    Button* copy_ = nullptr;
};

} // namespace coin
