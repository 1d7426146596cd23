#pragma once

#include "ui/model/position_set.h"

#include <QCoreApplication>
#include <QJsonValue>

namespace coin {

class JsonField;

/// The .coinset format.
class SetFile {
    Q_DECLARE_TR_FUNCTIONS(SetFile)

public:
    static constexpr int longestTitle = 40;
    static constexpr int longestQuestion = 200; ///< And the longest answer.
    static constexpr Count mostPositions = 200;

    /// Tells a set from a game by its content, even where it would then be refused.
    [[nodiscard]] static bool isSet(const JsonField& file);

    /// Throws BadInput with the cause and the place.
    [[nodiscard]] static PositionSet read(const JsonField& file);
    /// Reads a set as the autosave holds it: an object, or the text of one. Empty if it is not a
    /// valid set.
    [[nodiscard]] static std::optional<PositionSet> stored(const QJsonValue& set);

    /// One position to a line, so that a teacher can edit it. It writes version 1, which older
    /// games open too, unless the set has an answer or opens as puzzles.
    [[nodiscard]] static QByteArray text(const PositionSet& set);
};

} // namespace coin
