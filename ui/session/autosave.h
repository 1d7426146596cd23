#pragma once

#include "ui/session/session.h"

namespace coin {

class JsonField;

/// Restores a session from a folder, then saves it there as it changes, since a killed program
/// gets no chance to save on exit. Files are replaced whole: of two windows, the later change wins.
class Autosave : public QObject {
    Q_OBJECT

public:
    Autosave(Session& session, QString folder);
    ~Autosave() override;
    Q_DISABLE_COPY_MOVE(Autosave)

    [[nodiscard]] static QString standardFolder();
    /// Tells the player, through the session on show, of any file that had to be set aside.
    void reportDamage(Session& shown);

signals:
    /// Once for each run of failures.
    void failed(const QString& message);

private:
    void load(const QString& name, const std::function<void(const JsonField&)>& read);
    void save();

    Session& session_;
    QString folder_;
    Progress savedProgress_;
    Preferences savedPreferences_;
    std::vector<std::pair<QString, QString>> setAside_; ///< Each file's old and new name.
    bool failing_ = false;
    QTimer soon_;
};

} // namespace coin
