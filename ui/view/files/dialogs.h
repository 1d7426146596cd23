#pragma once

#include <QCoreApplication>

#include <optional>

class QWidget;

namespace coin {

/// The window's small dialogs. Their text is always plain.
class Dialogs {
    Q_DECLARE_TR_FUNCTIONS(Dialogs)

public:
    static void complain(QWidget* over, const QString& message);
    /// Cancel is the default. `yes` is the label of the other button, which says what will happen.
    [[nodiscard]] static bool confirm(QWidget* over, const QString& question, const QString& yes);
    /// The same with several answers. Gives the index of the one that was chosen.
    [[nodiscard]] static std::optional<std::size_t> choose(QWidget* over, const QString& question,
                                                           const QStringList& answers);
    static void about(QWidget* over);

    /// Asks where to save. The path has the extension of `offered`. If a file is there, the user
    /// has agreed to replace it. Empty if the user cancels.
    [[nodiscard]] static QString savePath(QWidget* over, const QString& title,
                                          const QString& filter, const QString& offered);
    [[nodiscard]] static bool mayWrite(QWidget* over, const QString& path);
};

} // namespace coin
