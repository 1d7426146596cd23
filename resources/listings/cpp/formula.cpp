std::string winningPlayer(int64_t x, int64_t y) {
    int64_t turns = std::min(x, y / 4);
    return turns % 2 == 1 ? "Alice" : "Bob";
}
