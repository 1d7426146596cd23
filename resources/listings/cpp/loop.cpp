std::string winningPlayer(int64_t x, int64_t y) {
    int64_t turns = 0;
    while (x >= 1 && y >= 4) {
        x -= 1;
        y -= 4;
        turns += 1;
    }
    return turns % 2 == 1 ? "Alice" : "Bob";
}
