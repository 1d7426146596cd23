#include <cstdio>
#include <fcntl.h>
#include <initializer_list>
#include <io.h>
#include <windows.h>

namespace {

/// While the program runs, its output is as on other systems: UTF-8, with plain line ends.
class Utf8Output {
public:
    Utf8Output() {
        SetConsoleOutputCP(CP_UTF8);
        for (std::FILE* stream : {stdout, stderr}) {
            // Started from an icon, the program has no streams.
            if (_fileno(stream) >= 0) {
                _setmode(_fileno(stream), _O_BINARY);
                // A console garbles a character that reaches it a byte at a time.
                std::setvbuf(stream, nullptr, _IOFBF, 1 << 16);
            }
        }
    }
    ~Utf8Output() { SetConsoleOutputCP(usual_); }

private:
    UINT usual_ = GetConsoleOutputCP();
};

const Utf8Output utf8Output;

} // namespace
