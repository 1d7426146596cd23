#pragma once

#include "ui/view/teacher/worksheet.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace coin {

class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    /// `set`, where it has positions, is offered beside the dealt problems.
    WorksheetDialog(const Rules& rules, const std::optional<PositionSet>& set, QWidget* parent);

    /// Does nothing if no set is offered.
    void chooseSet();
    [[nodiscard]] const Worksheet& worksheet() const { return worksheet_; }

private:
    /// Throws BadInput.
    void read();
    [[nodiscard]] QString description() const;

    Worksheet worksheet_;
    std::optional<PositionSet> set_;
    QComboBox* source_;
    QLineEdit* problems_;
    QLineEdit* number_;
    QComboBox* versions_;
    QComboBox* paper_;
    QCheckBox* separateKey_;
};

} // namespace coin
