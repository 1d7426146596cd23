#pragma once

#include "ui/view/controls/rules_picker.h"
#include "ui/view/teacher/drop_down.h"
#include "ui/view/teacher/handout.h"

#include <QCheckBox>
#include <QDialog>
#include <QLineEdit>

namespace coin {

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
    bool numberIsTyped_ = false; ///< Until then, the game suggests one that suits the choices.
    QComboBox* difficulty_ = new DropDown({tr("Easier"), tr("Usual"), tr("Harder")});
    RulesPicker* rules_ = new RulesPicker(nullptr);
    QLineEdit* problems_ = new QLineEdit(QString::number(worksheet_.problems));
    QLineEdit* number_ = new QLineEdit;
    QComboBox* versions_ = new DropDown({"1", "2", "3", "4"});
    QComboBox* paper_ = new DropDown({"A4", tr("Letter")});
    QCheckBox* example_ = new QCheckBox(tr("Start with a &worked example"));
    QCheckBox* investigation_ = new QCheckBox(tr("Add a pattern to find and two &open questions"));
    QCheckBox* separateKey_ = new QCheckBox(tr("Put the answer &key in a file of its own"));
};

} // namespace coin
