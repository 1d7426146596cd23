#pragma once

#include <QCoreApplication>

namespace coin {

/// The text of a file that a command was given.
struct InputText {
    Q_DECLARE_TR_FUNCTIONS(InputText)

public:
    /// `-` is standard input. Throws BadInput.
    [[nodiscard]] static InputText read(const QString& path);

    QString name; ///< For messages.
    QString text;
};

} // namespace coin
