#pragma once

#include "ui/model/sets/rows/row_reader.h"

#include <QDialog>

#include <functional>

class QComboBox;

namespace coin {

/// Shows the first lines of a table whose heading is unknown, and asks which column holds each
/// pile. Nothing is chosen beforehand, since a guess would be accepted unread.
class ColumnDialog : public QDialog {
    Q_OBJECT

public:
    using Read = std::function<void(std::optional<PileColumns>)>;

    /// Calls `read`. If that meets an unknown heading, asks, and calls it again with the answer.
    /// `values` are those of the coins that the rows are read for.
    static void readAsking(QWidget* over, Coins values, const Read& read);

private:
    ColumnDialog(const UnknownHeading::Details& heading, Coins values, QWidget* parent);

    [[nodiscard]] PileColumns chosen() const;

    QComboBox* first_;
    QComboBox* second_;
};

} // namespace coin
