std::string winningPlayer(int64_t x, int64_t y) {
    int64_t money = 75 * x + 10 * y;
    int64_t turns = money / 115;
    return turns % 2 == 1 ? "Alice" : "Bob";
}
