#pragma once

namespace coin {

class CommandLine;
class MainWindow;

/// Turns to the game or the page that the arguments ask for. What was open before is kept.
void openAsAsked(const CommandLine& line, MainWindow& window);

} // namespace coin
