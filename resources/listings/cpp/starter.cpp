std::string winningPlayer(int64_t x, int64_t y) {
    // Who wins? Return "Alice" or "Bob".
    return "Alice";
}
