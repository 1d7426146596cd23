#pragma once

#include "ui/model/files/files.h"
#include "ui/model/files/game_file.h"
#include "ui/model/files/json_field.h"
#include "ui/model/sets/set_file.h"
#include "ui/model/text/fill.h"

#include <QDir>

#include <variant>

namespace coin {

/// A file of rows. They can be read only once the rules are known.
struct RowsFile {
    QString path;
    QString text;
};

/// Whatever a user can open.
using Document = std::variant<Game, PositionSet, RowsFile>;

/// What a set is opened for.
enum class Use { AsSaved, Show, Puzzles, Print, Edit };

/// Goes by the content, since a name may have lost its extension. Throws BadInput.
[[nodiscard]] inline Document loadDocument(const QString& path) {
    const QByteArray bytes = Files::read(path);
    const QString text = Files::decode(bytes);
    const bool looksLikeJson = QStringView(text).trimmed().startsWith(u'{');
    const bool hasOwnExtension = QFileInfo(path).suffix().startsWith("coin", Qt::CaseInsensitive);
    if (!looksLikeJson && !hasOwnExtension) {
        return RowsFile{path, text};
    }
    try {
        const JsonField file = JsonField::parse(bytes);
        if (SetFile::isSet(file)) {
            return SetFile::read(file);
        }
        return GameFile::read(file);
    } catch (const BadInput& error) {
        throw BadInput(fill(QCoreApplication::translate("coin::Document", "Cannot open “%1”. %2"),
                            QDir::toNativeSeparators(path), error.message()));
    }
}

} // namespace coin
