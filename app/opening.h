#pragma once

namespace coin {

class Activities;
class CommandLine;

/// Turns to the game or the page that the arguments ask for. Whatever was there before waits.
void openAsAsked(const CommandLine& line, Activities& activities);

} // namespace coin
