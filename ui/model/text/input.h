#pragma once

#include "engine/rules.h"
#include "ui/model/game.h"

#include <QCoreApplication>

namespace coin {

/// Reads values as people type them, for the window, the command line and files alike.
/// Each function throws BadInput, naming the value at fault and what is allowed.
class Input {
    Q_DECLARE_TR_FUNCTIONS(Input)

public:
    static constexpr int longestName = 40;

    [[nodiscard]] static Count count(const QString& typed, Count least, Count most);
    /// Two coin values with a comma between them.
    [[nodiscard]] static Coins coinValues(const QString& typed);
    /// The index of `typed` among `words`, in any letter case.
    [[nodiscard]] static int word(const QString& typed, const QStringList& words);
    /// One line of at most `longest` characters. Characters that hide or reorder text are taken
    /// out.
    [[nodiscard]] static QString text(const QString& typed, int longest);
    [[nodiscard]] static QString name(const QString& typed);
    /// The caller has checked that the numbers are within the limits.
    [[nodiscard]] static Rules rules(Coins values, Count target, Ending ending);

    /// The user's text, made short and safe for a one-line message.
    [[nodiscard]] static QString excerpt(const QString& typed);
};

} // namespace coin
