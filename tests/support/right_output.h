#pragma once

#include <QString>

/// What the finished starter prints.
inline QString rightLetters() {
    QString output;
    for (int x = 1; x <= 100; ++x) {
        output += QString("%1 ").arg(x, 3);
        for (int y = 1; y <= 100; ++y) {
            output += std::min(x, y / 4) % 2 == 1 ? u'A' : u'B';
        }
        output += u'\n';
    }
    return output;
}
