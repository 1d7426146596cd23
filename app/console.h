#pragma once

#include <cstdio>
#include <string_view>

namespace coin {

/// Writes UTF-8 to standard output or standard error, and flushes it. False if that fails.
bool writeText(std::FILE* stream, std::string_view text);
/// So that no byte of standard input is changed, or taken for its end.
void readInputAsItIs();

} // namespace coin
