#pragma once

#include "ui/files/game_file.h"
#include "ui/files/json_field.h"
#include "ui/files/set_file.h"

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
