#include "ui/sets/draft_keeper.h"

#include "ui/files/json_field.h"
#include "ui/text/fill.h"
#include "ui/text/sentences.h"

#include <QDir>

namespace coin {

DraftKeeper::DraftKeeper(QString path) : path_(std::move(path)) {
    writer_.setMaxThreadCount(1);
}

std::optional<SetDraft> DraftKeeper::recover() {
    if (!QFile::exists(path_)) {
        return std::nullopt;
    }
    try {
        return JsonField::load(path_, SetDraft::read);
    } catch (const BadInput& error) {
        QString aside = path_ + ".unread";
        for (int copy = 2; QFile::exists(aside); ++copy) {
            aside = path_ + ".unread-" + QString::number(copy);
        }
        const QString kept = QFile::rename(path_, aside)
                                 ? fill(tr("It is kept as “%1”."), QFileInfo(aside).fileName())
                                 : QString();
        emit failed(Sentences::join({error.message(), kept}));
        return std::nullopt;
    }
}

void DraftKeeper::keep(const SetDraft& draft) {
    writer_.clear(); // An older draft that still waits its turn.
    writer_.start([this, bytes = draft.text()] {
        try {
            QDir().mkpath(QFileInfo(path_).path());
            Files::write(path_, bytes);
        } catch (const Failure& failure) {
            emit failed(
                Sentences::join({failure.message(),
                                 tr("Save the set, or your changes will end with the program.")}));
        }
    });
}

} // namespace coin
