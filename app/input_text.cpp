#include "app/input_text.h"

#include "app/console.h"
#include "ui/model/files/files.h"

#include <cstdio>

namespace coin {

InputText InputText::read(const QString& path) {
    if (path != "-") {
        return {path, Files::decode(Files::read(path))};
    }
    readInputAsItIs();
    const QString name = tr("standard input");
    return {name, Files::decode(Files::read(stdin, name))};
}

} // namespace coin
