#include "app/input_text.h"

#include "app/console.h"
#include "ui/model/files/files.h"
#include "ui/model/sets/rows/row_reader.h"

#include <cstdio>

namespace coin {

InputText InputText::read(const QString& path) {
    if (path != "-") {
        return {path, RowReader::decode(Files::read(path))};
    }
    readInputAsItIs();
    const QString name = tr("standard input");
    return {name, RowReader::decode(Files::read(stdin, name))};
}

} // namespace coin
