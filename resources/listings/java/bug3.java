static String winningPlayer(long x, long y) {
  long money = 75 * x + 10 * y;
  long turns = money / 115;
  return turns % 2 == 1 ? "Alice" : "Bob";
}
