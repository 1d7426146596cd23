std::string winningPlayer(int64_t x, int64_t y) {
    int64_t rounds = std::min(x / 2, y / 8);
    x -= 2 * rounds;
    y -= 8 * rounds;
    bool turnLeft = x >= 1 && y >= 4;
    return turnLeft ? "Alice" : "Bob";
}
