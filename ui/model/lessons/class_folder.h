#pragma once

#include "engine/coins.h"

#include <QCoreApplication>

namespace coin {

/// The files that a class has handed in, in one folder and the folders inside it.
struct ClassFolder {
    Q_DECLARE_TR_FUNCTIONS(ClassFolder)

public:
    struct File {
        QString path;
        QString obstacle{}; ///< Why it cannot be marked, if that is known without reading it.
    };

    static constexpr Count mostFiles = 1'000;

    /// Text files and documents, in the order of their paths. Hidden files and all others are
    /// passed over. Throws BadInput if there is none, or there are too many.
    [[nodiscard]] static QList<File> filesIn(const QString& folder);
};

} // namespace coin
