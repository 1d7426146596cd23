#pragma once

#include "ui/worksheet/worksheet.h"

#include <QDialog>

class QComboBox;
class QLineEdit;

namespace coin {

class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    WorksheetDialog(const Rules& rules, QWidget* parent);

    [[nodiscard]] const Worksheet& worksheet() const { return worksheet_; }

private:
    /// Gives the reason if a field is refused.
    QString read();

    Worksheet worksheet_;
    QLineEdit* problems_;
    QLineEdit* number_;
    QComboBox* paper_;
};

} // namespace coin
