class CoinGame {
  static String winner(long x, long y) {
    long turns = y / 4;
    return turns % 2 == 1 ? "Alice" : "Bob";
  }
}
