#pragma once

#include "ui/model/sets/set_file.h"
#include "ui/model/storage/game_file.h"
#include "ui/model/storage/json_field.h"

#include <variant>

namespace coin {

/// Whatever a user can open.
using Document = std::variant<Game, PositionSet>;

/// Goes by the content, since a name may have lost its extension. Throws BadInput.
[[nodiscard]] inline Document loadDocument(const QString& path) {
    return JsonField::load(path, [](const JsonField& file) {
        return SetFile::isSet(file) ? Document(SetFile::read(file))
                                    : Document(GameFile::read(file));
    });
}

} // namespace coin
