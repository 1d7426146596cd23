#pragma once

#include "ui/model/sets/set_draft.h"
#include "ui/model/storage/writer.h"

namespace coin {

/// Keeps a draft on disk, from another thread so that a slow disk never holds up the typing.
/// The last draft given is written before the keeper is destroyed.
class DraftKeeper : public QObject {
    Q_OBJECT

public:
    explicit DraftKeeper(QString path) : path_(std::move(path)) {}

    /// Empty if none was kept. One that cannot be read is set aside, and `failed` says where.
    [[nodiscard]] std::optional<SetDraft> recover();
    void keep(const SetDraft& draft);

signals:
    void failed(const QString& message);

private:
    QString path_;
    Writer writer_;
};

} // namespace coin
