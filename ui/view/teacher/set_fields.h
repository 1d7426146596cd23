#pragma once

#include "ui/model/sets/set_draft.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QSpinBox;

namespace coin {

/// The fields above a set's rows: its title, rules and task.
class SetFields : public QWidget {
    Q_OBJECT

public:
    explicit SetFields(QWidget* parent);

    /// With no rows.
    [[nodiscard]] SetDraft draft() const;
    void display(const SetDraft& draft);
    void setRules(const Rules& rules);

signals:
    /// Not sent by `display`.
    void edited();

private:
    void showCoins(Coins values, Count target);

    QLineEdit* title_;
    QComboBox* task_;
    QComboBox* preset_;
    QComboBox* ending_;
    QSpinBox* first_;
    QSpinBox* second_;
    QSpinBox* target_;
};

} // namespace coin
