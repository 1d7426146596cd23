#pragma once

#include "ui/view/teacher/worksheet.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;

namespace coin {

class RulesFields;

class WorksheetDialog : public QDialog {
    Q_OBJECT

public:
    /// `rules` are those to start from. `set`, where it has positions, is offered beside the dealt
    /// problems.
    WorksheetDialog(const Rules& rules, const std::optional<PositionSet>& set, QWidget* parent);

    /// Does nothing if no set is offered.
    void chooseSet();
    [[nodiscard]] const Worksheet& worksheet() const { return worksheet_; }

private:
    [[nodiscard]] bool printsSet() const;
    /// Sets the other fields to what suits the set, or dealt problems.
    void suitSource();
    /// Throws BadInput.
    void read();
    [[nodiscard]] QString description() const;

    Worksheet worksheet_;
    std::optional<PositionSet> set_;
    QComboBox* source_;
    RulesFields* rules_;
    QLineEdit* problems_;
    QLineEdit* number_;
    QComboBox* versions_;
    QComboBox* paper_;
    QCheckBox* example_;
    QCheckBox* investigation_;
    QCheckBox* separateKey_;
};

} // namespace coin
