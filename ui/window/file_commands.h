#pragma once

#include "ui/session/session.h"

namespace coin {

/// The commands that read or write a file. A failure is shown, and changes nothing.
class FileCommands {
    Q_DECLARE_TR_FUNCTIONS(FileCommands)

public:
    explicit FileCommands(QWidget* window) : window_(window) {}

    [[nodiscard]] std::optional<Game> open();
    [[nodiscard]] std::optional<Game> open(const QString& path);
    void save(Session& session);
    void exportMap(Session& session);
    void makeWorksheet(const Rules& rules, Session& session);
    void complain(const QString& message);

private:
    void write(Session& session, const QString& title, const QString& filter, const QString& name,
               const std::function<QByteArray()>& content);

    QWidget* window_;
    QString folder_;
    QString gameName_ = "game.coingame";
};

} // namespace coin
