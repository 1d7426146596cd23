#pragma once

#include "ui/model/sets/set_draft.h"

#include <QWidget>

class QComboBox;
class QSpinBox;

namespace coin {

/// A line of labelled fields that name a set of rules and change it.
class RulesFields : public QWidget {
    Q_OBJECT

public:
    RulesFields();

    [[nodiscard]] DraftRules rules() const;
    void display(const DraftRules& rules);

signals:
    /// Not sent by `display`.
    void edited();

private:
    QComboBox* name_;
    QSpinBox* first_;
    QSpinBox* second_;
    QSpinBox* target_;
    QComboBox* ending_;
};

} // namespace coin
