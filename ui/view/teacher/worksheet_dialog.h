#pragma once

#include "ui/view/teacher/handout.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace coin {

class RulesPicker;

class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    /// For the set if there is one, else for problems dealt by `rules`, which can be changed.
    WorksheetDialog(const Rules& rules, const std::optional<PositionSet>& set, QWidget* parent);

    [[nodiscard]] const Handout& worksheet() const { return worksheet_; }

private:
    /// Throws BadInput.
    void read();
    [[nodiscard]] QString description() const;

    Handout worksheet_;
    QComboBox* difficulty_;
    RulesPicker* rules_;
    QLineEdit* problems_;
    QLineEdit* number_;
    QComboBox* versions_;
    QComboBox* paper_;
    QCheckBox* example_;
    QCheckBox* investigation_;
    QCheckBox* separateKey_;
};

} // namespace coin
