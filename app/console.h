#pragma once

#include <cstdio>
#include <string_view>

namespace coin {

/// Writes UTF-8 to standard output or standard error, and flushes it. False if that fails.
bool writeText(std::FILE* stream, std::string_view text);
/// Stops Windows from changing the line ends of standard input, or ending it at a Ctrl+Z.
void readInputAsItIs();

} // namespace coin
