#include "app/console.h"

#include <QString>

#ifdef Q_OS_WIN
#include <fcntl.h>
#include <io.h>
#include <qt_windows.h>
#endif

namespace coin {

bool writeText(std::FILE* stream, std::string_view text) {
#ifdef Q_OS_WIN
    // Started from an icon, the program has no streams.
    if (const int file = _fileno(stream); file >= 0) {
        // A console takes UTF-16 whatever its code page, which is shared and so must stay as it is.
        auto* const handle = reinterpret_cast<HANDLE>(_get_osfhandle(file));
        if (DWORD count = 0; GetConsoleMode(handle, &count) != 0) {
            const QString wide = QString::fromUtf8(text.data(), std::ssize(text));
            return WriteConsoleW(handle, wide.utf16(), static_cast<DWORD>(wide.size()), &count,
                                 nullptr) != 0;
        }
        _setmode(file, _O_BINARY);
    }
#endif
    return std::fwrite(text.data(), 1, text.size(), stream) == text.size() &&
           std::fflush(stream) == 0;
}

void readInputAsItIs() {
#ifdef Q_OS_WIN
    // At a keyboard, Ctrl+Z must still end the input.
    if (const int file = _fileno(stdin); file >= 0 && _isatty(file) == 0) {
        _setmode(file, _O_BINARY);
    }
#endif
}

} // namespace coin
