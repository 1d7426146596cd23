#include "ui/model/position_set.h"

#include <QRegularExpression>

namespace coin {

PositionSet PositionSet::forPupils() const {
    PositionSet set = *this;
    set.opensAsPuzzles = true;
    for (Position& position : set.positions) {
        position.answer.clear();
    }
    return set;
}

QString PositionSet::fileStem(const QString& otherwise) const {
    static const QRegularExpression forbidden(R"([\\/:*?"<>|]|^\.+|\.+$)");
    const QString stem = QString(title).replace(forbidden, " ").simplified();
    return stem.isEmpty() ? otherwise : stem;
}

} // namespace coin
