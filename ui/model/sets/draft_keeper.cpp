#include "ui/model/sets/draft_keeper.h"

#include "ui/model/storage/json_field.h"
#include "ui/model/text/fill.h"
#include "ui/model/text/sentences.h"

#include <QDir>

namespace coin {

std::optional<SetDraft> DraftKeeper::recover() {
    if (!QFile::exists(path_)) {
        return std::nullopt;
    }
    try {
        return JsonField::load(path_, SetDraft::read);
    } catch (const BadInput& error) {
        emit failed(Sentences::join(
            {error.message(), fill(tr("It is kept as “%1”."), Files::setAside(path_))}));
        return std::nullopt;
    }
}

void DraftKeeper::keep(const SetDraft& draft) {
    writer_.dropWaiting();
    writer_.run(
        [path = path_, bytes = draft.text()] {
            QDir().mkpath(QFileInfo(path).path());
            Files::write(path, bytes);
        },
        [this](const QString& failure) {
            if (!failure.isEmpty()) {
                emit failed(Sentences::join(
                    {failure, tr("Save the set, or your changes will end with the program.")}));
            }
        });
}

} // namespace coin
